"""A searching player's view of every choice, for hints and reviews."""

from game.ai.bids.bid_search import BidTrial
from game.ai.cards.card_search import CardSearch
from game.ai.cards.turn import Turn
from game.ai.decision import Weighed
from game.ai.levels import Player
from game.ai.race import race, weighed
from game.rules.actions import PlaceBid
from game.rules.state import View


def weigh_as(view: View, player: Player) -> tuple[Weighed, ...]:
    """Every legal bid or proper card, best first, all tried on the same deals. Empty when the seat has neither."""
    if view.proper_cards:
        turn = Turn(view, player)
        return weighed(CardSearch(turn).race(turn.candidates), turn.plays)
    if not (bids := list(view.legal_bids)):
        return ()
    trial = BidTrial(view, player)
    found = race(bids, trial.sampler.draw, trial.run, trial.deals * min(1.0, 4 / len(bids)))
    return weighed(found, lambda bid: [PlaceBid(view.seat, bid)])
