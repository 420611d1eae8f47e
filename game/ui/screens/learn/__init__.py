"""Learn: the lessons, the ideas, the puzzles and the drills."""
