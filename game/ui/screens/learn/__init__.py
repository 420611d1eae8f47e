"""Learn: the lessons, the ideas and the puzzles."""
