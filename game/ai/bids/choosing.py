"""How every level chooses a bid: what is certain, what is likely best, and what is the habit."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.ai.bids.bid_limits import agreed_bids, sound_bids
from game.ai.bids.bid_search import BidTrial, plausible_bids
from game.ai.bids.counting import hand_tricks
from game.ai.bids.heuristic_bids import side_tricks, usual_bid
from game.ai.bids.last_hand_bids import by_the_score
from game.ai.decision import Decision
from game.ai.levels import STEADY, Player
from game.ai.race import Estimate, close_to_best, decided, race, usual_unless_beaten
from game.ai.score.goals import game_may_end
from game.rules.actions import NIL, Action, Bid, PlaceBid
from game.rules.errors import IllegalAction
from game.rules.seats import SEAT_NAMES
from game.rules.state import View

_CLOSE = 0.3  # points by which the search cannot be trusted to tell two bids apart
_TRUSTED = 2000  # deals. A bid's result swings far more than a card's, and the usual bid is seldom far wrong.
_BOLD_POINTS = 3.0  # what a style will pay to have its way
_NIL_POINTS = 8.0


def choose_bid(view: View, player: Player) -> Decision:
    """Under team bids this is the team's, even before the partners have both counted aloud."""
    if not view.legal_bids:
        raise IllegalAction(f"it is not {SEAT_NAMES[view.seat]}'s turn to bid")
    bids, expected = agreed_bids(view, player), side_tricks(view, player)

    def placed(bid: Bid) -> list[Action]:
        return [PlaceBid(view.seat, bid)]

    # 1. What is certain.
    if counts_out := player.now(view, player.row.counts_out, "counts out"):
        bids = sound_bids(view, bids, expected)
    if len(bids) == 1:
        return decided(bids[0], "forced" if len(view.legal_bids) == 1 else "certain", {}, placed)

    # 2. What is likely best: on imagined deals, or without a search by the score alone.
    searches = player.searches_now(view)
    usual = usual_bid(view, replace(player, style=STEADY, nil_readiness="normally") if searches else player, bids)
    choose = partial(usual_unless_beaten, usual, _CLOSE)
    found: dict[Bid, Estimate] = {}
    if searches and len(tried := plausible_bids(view, player, usual, bids)) > 1:
        trial = BidTrial(view, player)
        found = race(tried, trial.sampler.draw, trial.run, trial.deals * min(1.0, 3.5 / len(tried)), choose, _TRUSTED)
    elif counts_out and not searches and game_may_end(view):
        found = by_the_score(view, usual, bids, hand_tricks(view, player), expected)
    best = choose(found)

    # 3. What is the habit: the usual bid unless another is clearly better, or a close second that suits the player.
    if searches and found and (liked := _in_style(best, found, player)) != best:
        return decided(liked, "habit", found, placed, "style")
    if best != usual or close_to_best(found, found, _CLOSE) == [best]:
        return decided(best, "likely", found, placed)
    return decided(best, "habit", found, placed, "usual-bid")


def _in_style(best: Bid, found: Mapping[Bid, Estimate], player: Player) -> Bid:
    values = {bid: estimate.value for bid, estimate in found.items()}
    liked, price = best, _NIL_POINTS * abs(player.love_of_nil)
    if player.love_of_nil > 0:
        liked = NIL
    elif player.love_of_nil < 0 and best == NIL:
        liked = max(values.keys() - {NIL}, key=lambda bid: (values[bid], bid))
    if values.get(liked, -math.inf) + price > values[best]:
        best = liked
    bolder = Bid(max(1, best.tricks + player.style.boldness))
    return bolder if best.tricks and values.get(bolder, -math.inf) + _BOLD_POINTS > values[best] else best
