"""Jobs in other processes. Nothing here knows of Spades."""
