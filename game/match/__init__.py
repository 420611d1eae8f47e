"""A running game: its log, undo, the clock, and thinking away from the window."""
