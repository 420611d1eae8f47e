"""Choosing a bid, counting aloud, and agreeing with partner."""
