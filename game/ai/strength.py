"""How well a computer player plays. A level is one row of data, and a rating between two rows mixes them."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.ai.kernel import COMPILED
from game.text.levels import NAMED_LEVELS, rating_of


class Level(NamedTuple):
    """Up to `reneges`, each is a share from 0 to 1: of the cards or of the choices. The defaults are Medium's."""

    rating: float = NAMED_LEVELS["medium"]
    forgets_small: float = 0  # cards under the jack, once the next trick is over
    forgets_high: float = 0
    forgets_voids: float = 0  # and any signals
    misjudges: float = 0  # counts a hand by its high cards, with no thought for its shape
    ignores_bids: float = 0  # bids as if alone at the table, fears nil, and overlooks the other side's
    ignores_bags: float = 0
    grabs: float = 0  # goes up with its highest card, whoever is still to play
    counts_out: float = 1  # looks for what is certain, and plays for the score
    searches: float = 0  # tries its choices on imagined deals
    reads_cards: float = 0  # weighs those deals by each card played, and plays them out by the learned policy
    notices: float = 0.6  # a renege, once it shows
    owns_up: float = 0.3  # to its own
    reneges: float = 1  # where it may, of once in 15 hands for a pair
    card_deals: float = 300  # the most that a search imagines
    bid_deals: float = 400
    pick_deals: float = 150
    solved_tricks: float = 4  # with so few left, imagined deals are solved as well as played out
    solver_cards: float = 100_000  # about the most that the solver may try for them
    layouts: float = 10_000  # the most that are tried, of those that can be counted


_MEDIUM = Level()
_CASUAL = _MEDIUM._replace(
    rating=1300, forgets_small=0.8, forgets_high=0.1, misjudges=0.5, ignores_bids=0.5, ignores_bags=0.5, grabs=0.25,
    counts_out=0.3, notices=0.45, owns_up=0.2,
)  # fmt: skip
_EASY = _CASUAL._replace(
    rating=NAMED_LEVELS["easy"], forgets_high=0.5, forgets_voids=1, misjudges=1, ignores_bids=1, ignores_bags=1,
    grabs=0.5, counts_out=0, notices=0.3, owns_up=0.15,
)  # fmt: skip
_HARD = _MEDIUM._replace(rating=NAMED_LEVELS["hard"], searches=1, notices=0.9, owns_up=1, reneges=0)
_EXPERT = _HARD._replace(
    rating=NAMED_LEVELS["expert"], reads_cards=1, notices=1, card_deals=2200, bid_deals=2300, pick_deals=1500,
    solved_tricks=6, solver_cards=1_500_000,
)  # fmt: skip
# The best that the interpreter can do without keeping the table waiting. Its rating is measured.
_SLOWED = _EXPERT._replace(rating=1700, card_deals=56, bid_deals=60, pick_deals=47, solver_cards=47_000, layouts=200)

ROWS = (_EASY, _CASUAL, _MEDIUM, _HARD, _EXPERT)
INTERPRETED_ROWS = (*(row._replace(layouts=_SLOWED.layouts) for row in ROWS[:3]), _SLOWED)


@cache
def level_at(rating: int, compiled: bool) -> Level:
    rows = ROWS if compiled else INTERPRETED_ROWS
    low, high = next((pair for pair in pairwise(rows) if rating <= pair[1].rating), rows[-2:])
    part = min(1.0, max(0.0, (rating - low.rating) / (high.rating - low.rating)))
    return Level(*((1 - part) * below + part * above for below, above in zip(low, high, strict=True)))


def within_reach(level: str, compiled: bool = COMPILED) -> str:
    """The level that is really played when this one is asked for."""
    return level if compiled or rating_of(level) <= _SLOWED.rating else str(_SLOWED.rating)
