"""Looking back on a game: its hands, their grades, luck and skill, and statistics."""
