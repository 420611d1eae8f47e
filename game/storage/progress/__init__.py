"""Brackets, challenges and puzzles."""
