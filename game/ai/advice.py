"""Expert's view of every choice, for hints and reviews."""

from collections.abc import Collection

from game.ai.bids.bid_search import chances_of_bids, weigh_bids
from game.ai.cards.card_search import weigh_cards
from game.ai.levels import Player, Weighed
from game.rules.actions import Bid
from game.rules.state import View


def weigh(view: View, seed: int = 0, effort: float = 1.0, conventions: Collection[str] = ()) -> tuple[Weighed, ...]:
    """Every legal bid or proper card, best first, all tried on the same deals. Empty when the seat has neither."""
    player = Player("expert", seed, effort=effort, conventions=frozenset(conventions))
    if view.proper_cards:
        return weigh_cards(view, player)
    return weigh_bids(view, player) if view.legal_bids else ()


def bid_chances(view: View, seed: int = 0, effort: float = 1.0, conventions: Collection[str] = ()) -> dict[Bid, float]:
    """For each legal bid, the chance that the side makes its contract, or for nil that this seat takes no trick."""
    return (
        chances_of_bids(view, Player("expert", seed, effort=effort, conventions=frozenset(conventions)))
        if view.legal_bids
        else {}
    )
