"""History: past games, the player's own habits, the rating and the trophy shelf."""
