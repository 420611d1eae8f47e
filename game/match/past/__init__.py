"""What the club remembers: all that is worked out from the player's files, away from the window's frames."""
