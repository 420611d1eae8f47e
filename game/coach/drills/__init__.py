"""Two endless drills on random deals: bidding a hand, and counting the cards."""
