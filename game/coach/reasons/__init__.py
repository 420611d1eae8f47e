"""Putting a choice into a player's words, from facts checked in the position."""
