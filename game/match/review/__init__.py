"""Looking back on a game: its hands, their grades, luck and skill, and statistics."""

from game.match.review.skill import hand_skill

__all__ = ["hand_skill"]
