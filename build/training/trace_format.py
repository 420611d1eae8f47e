"""What self-play notes for the fit, as one list of small numbers.

Each choice is its situation and the position's features, then each card's features with what it gained, then NEXT.
"""

from typing import Final

END: Final = -1  # of a list of features
NEXT: Final = -2
QUARTERS: Final = 4.0  # a gain is in quarters of a point
