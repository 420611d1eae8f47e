"""Choosing a card."""
