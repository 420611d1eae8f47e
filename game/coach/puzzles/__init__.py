"""Positions to solve: those that are shipped, and the player's own blunders."""
