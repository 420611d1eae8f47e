"""The ways of playing."""
