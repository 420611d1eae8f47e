"""What each bid is likely to be worth, by finishing the bidding and playing imagined deals out."""

import math
from collections.abc import Mapping
from functools import partial

from game.ai.bids.heuristic_bids import team_tricks, value_of_made_books
from game.ai.decision import Decision
from game.ai.encoding import bid_playout_for, bids_of
from game.ai.kernel.auction import Bids
from game.ai.kernel.masks import of_seat
from game.ai.kernel.playout import SampledDeal, ValueCache
from game.ai.levels import Player
from game.ai.race import FEWEST_DEALS, Estimate, decided, race, usual_unless_beaten
from game.ai.reading.allowing import auction_knowing
from game.ai.reading.deal_sampling import DealSampler
from game.ai.score.clock import is_last_hand, with_clock_foreseen
from game.ai.score.evaluation import Evaluator
from game.rules.actions import NIL, ZERO, Answer, Bid, Look, PlaceBid
from game.rules.scoring import DIME
from game.rules.seats import opposite
from game.rules.state import View


class BidTrial:
    """Plays out what follows a bid. None stands for making no bid now."""

    def __init__(self, view: View, player: Player) -> None:
        self.view, self.player, self.sampler = view, player, DealSampler(view, player)
        self.playout = bid_playout_for(view.rules, view.table.dealer, view.discards)
        self.playout.auction = auction_knowing(view, player.knows)
        self.deals = player.effort * player.row.bid_deals
        self.evaluators = {blind: Evaluator(view, blind << view.seat) for blind in (False, True)}
        self.caches = {blind: ValueCache(evaluator.value) for blind, evaluator in self.evaluators.items()}

    def _bids_with(self, bid: Bid | None) -> Bids:
        view, bids = self.view, bids_of(self.view.table)
        if bid is None:
            return bids
        if bid.blind and bid.tricks:
            return bids.then_team(view.seat, bid.tricks, bid.tricks // 2)
        if bid == ZERO:
            return bids.then_zero(view.seat)
        if view.rules.bidding != "team" or bid.is_nil or view.table.is_nil(opposite(view.seat)):
            return bids.then(view.seat, bid.tricks)
        mine = self.playout.auction.hand_value.tricks(view.rules.pack.mask(view.hand))
        share = round(bid.tricks * mine / max(1.0, team_tricks(view, self.player)))
        return bids.then_team(view.seat, bid.tricks, max(0, min(bid.tricks, share)))

    def run(self, bid: Bid | None, batch: list[SampledDeal], cache: ValueCache | None = None) -> list[float]:
        blind = bool(bid and bid.blind)
        seats = self.evaluators[blind].blind
        return self.playout.values(
            self._bids_with(bid), seats, batch, self.sampler.learned, cache or self.caches[blind]
        )


def plausible_bids(view: View, player: Player, usual: Bid, acceptable: list[Bid]) -> list[Bid]:
    """The bids worth the time: those near the hand's worth, and further afield when the game may end."""
    table, rules, auction = with_clock_foreseen(view).table, view.rules, auction_knowing(view, player.knows)
    hand, bids = rules.pack.mask(view.hand), bids_of(table)
    numbers = [bid for bid in acceptable if not bid.is_nil]
    ending = is_last_hand(table) or max(table.scores) >= rules.target - 130
    if rules.bidding == "team" and not table.is_nil(opposite(view.seat)):
        aim, reach = team_tricks(view, player) - 1.0, 2.0
    else:
        aim, reach = auction.aim(auction.hand_value.tricks(hand), view.seat, bids) + 0.1, 1.6
    near = [bid for bid in numbers if abs(bid.tricks - aim) <= reach + 2 * ending]
    near = near or sorted(numbers, key=lambda bid: abs(bid.tricks - aim))[:1]
    if rules.dime or rules.first_hand_dime_wins:
        near += [bid for bid in numbers if bid.tricks + table.contract(view.side) == DIME and bid.tricks < aim + 3.5]
    chance = auction.nil_chance(hand, view.seat, bids) if NIL in acceptable else 0.0
    if chance > (0.25 if rules.bidding in ("individual", "team") and not ending else 0.02):
        near.append(NIL)
    return sorted({usual, *near})


def searched_blind(view: View, player: Player) -> Decision:
    """Whether to bid unseen. It must be clearly better than looking, and far better for the side that is ahead."""
    margin = 30 if view.table.scores[view.side] > view.table.scores[1 - view.side] else 3
    trial, bids = BidTrial(view, player), [None, *view.legal_bids[:3]]

    def choose(found: Mapping[Bid | None, Estimate]) -> Bid | None:
        best = max(found, key=found.__getitem__)
        doubt = max(found[best].error, found[None].error)
        return best if found[best].value > found[None].value + margin + doubt else None

    found = race(bids, trial.sampler.draw, trial.run, trial.deals / 2, choose)
    return decided(choose(found), "likely", found, lambda bid: [PlaceBid(view.seat, bid) if bid else Look(view.seat)])


def searched_answer(view: View, player: Player) -> Decision:
    trial = BidTrial(view, player)
    made = value_of_made_books(view, trial.evaluators[False])

    def run(agree: bool, batch: list[SampledDeal]) -> list[float]:
        return [made] * len(batch) if agree else trial.run(None, batch)

    choose = partial(usual_unless_beaten, True, 0.5)
    found = race([True, False], trial.sampler.draw, run, trial.deals / 2, choose)
    return decided(choose(found), "likely", found, lambda agree: [Answer(view.seat, agree)])


def chances_of_bids(view: View, player: Player) -> dict[Bid, float]:
    trial, bids = BidTrial(view, player), view.legal_bids
    batch = trial.sampler.draw(max(FEWEST_DEALS, int(trial.deals * min(1.0, 3 / len(bids)))))
    evaluator = trial.evaluators[False]

    def made(nil: bool, bids: int, nils: int, taken: int) -> float:
        failed = of_seat(taken, view.seat) if nil else evaluator.scores(bids, nils, taken)[view.side].was_set
        return 0.0 if failed else 1.0

    chances, ceiling = {}, 1.0
    for bid in bids:
        chances[bid] = math.fsum(trial.run(bid, batch, ValueCache(partial(made, bid.is_nil)))) / len(batch)
        if not bid.is_nil:  # luck in the sample must not make a higher bid look safer
            chances[bid] = ceiling = min(ceiling, chances[bid])
    return chances
