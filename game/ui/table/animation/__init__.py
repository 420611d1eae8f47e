"""Turns what happened into motion, sound and words."""
