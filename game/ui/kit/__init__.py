"""A small toolkit that scales with the window and works by keyboard."""
