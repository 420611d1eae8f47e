"""What a seat can tell of the hidden cards, and the deals that it imagines from that."""
