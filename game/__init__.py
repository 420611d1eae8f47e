"""Spades for the desktop."""

__version__ = "2.0.0"
