"""Passing cards, and the two-handed draw."""
