"""Cards, bids, sides and events as words."""
