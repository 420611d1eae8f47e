"""The ideas that good players use. Each is declared once, and serves hints, reviews, puzzles and the Learn screen."""
