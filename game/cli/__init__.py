"""The command line, the engine protocol and the arena."""
