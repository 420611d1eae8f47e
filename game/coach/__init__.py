"""The coach: reasons, hints, grades, review, statistics and lessons. It draws nothing."""
