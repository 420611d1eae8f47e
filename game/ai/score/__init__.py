"""What an ending is worth, what the score asks of a hand, and the clock."""
