"""Choosing a bid by finishing the bidding and playing imagined deals out."""

import math
from collections.abc import Iterable
from functools import partial

from game.ai.bids.bid_limits import acceptable_bids
from game.ai.bids.heuristic_bids import heuristic_bid, side_tricks, team_tricks, value_of_made_books
from game.ai.encoding import auction_for, bid_playout_for, bids_of
from game.ai.kernel.auction import Bids
from game.ai.kernel.playout import SampledDeal, ValueCache
from game.ai.levels import Decision, Player, Weighed
from game.ai.race import FEWEST_DEALS, RaceResult, race
from game.ai.reading.deal_sampling import DealSampler
from game.ai.score.clock import is_last_hand, with_clock_foreseen
from game.ai.score.evaluation import Evaluator
from game.rules.actions import NIL, ZERO, Action, Answer, Bid, Look, PlaceBid
from game.rules.scoring import DIME
from game.rules.seats import opposite
from game.rules.state import View

_BOLD_POINTS = 3.0  # what a style will pay to have its way
_NIL_POINTS = 8.0
_PRIOR_DEALS = 60  # with fewer deals than this, the rule of thumb counts for more than they do


class BidTrial:
    """Plays out what follows a bid. None stands for making no bid now."""

    def __init__(self, view: View, player: Player) -> None:
        self.view, self.sampler = view, DealSampler(view, player)
        self.playout = bid_playout_for(view.rules, view.table.dealer, view.discards)
        self.deals = int(self.sampler.share * self.sampler.budget.bid_deals)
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
        share = round(bid.tricks * mine / max(1.0, team_tricks(view, Player())))
        return bids.then_team(view.seat, bid.tricks, max(0, min(bid.tricks, share)))

    def run(self, bid: Bid | None, batch: list[SampledDeal], cache: ValueCache | None = None) -> list[float]:
        blind = bool(bid and bid.blind)
        seats = self.evaluators[blind].blind
        return self.playout.values(
            self._bids_with(bid), seats, batch, self.sampler.learned, cache or self.caches[blind]
        )


def _weighed(view: View, results: Iterable[RaceResult[Bid | None]]) -> tuple[Weighed, ...]:
    def action(bid: Bid | None) -> Action:
        return PlaceBid(view.seat, bid) if bid else Look(view.seat)

    return tuple(Weighed(action(result.candidate), result.value, result.error) for result in results)


def _plausible(view: View, usual: Bid, acceptable: list[Bid]) -> list[Bid]:
    """The bids worth the time: those near the hand's worth, and further afield when the game may end."""
    table, rules, auction = with_clock_foreseen(view).table, view.rules, auction_for(view.rules)
    hand, bids = rules.pack.mask(view.hand), bids_of(table)
    numbers = [bid for bid in acceptable if not bid.is_nil]
    ending = is_last_hand(table) or max(table.scores) >= rules.target - 130
    if rules.bidding == "team" and not table.is_nil(opposite(view.seat)):
        aim, reach = team_tricks(view, Player()) - 1.0, 2.0
    else:
        aim, reach = auction.aim(auction.hand_value.tricks(hand), view.seat, bids) + 0.1, 1.6
    near = [bid for bid in numbers if abs(bid.tricks - aim) <= reach + 2 * ending]
    near = near or sorted(numbers, key=lambda bid: abs(bid.tricks - aim))[:1]
    if rules.dime or rules.first_hand_dime_wins:
        near += [bid for bid in numbers if bid.tricks + table.contract(view.side) == DIME and bid.tricks < aim + 3.5]
    chance = auction.nil_chance(hand, view.seat, bids) if NIL in view.legal_bids else 0.0
    if chance > (0.25 if rules.bidding in ("individual", "team") and not ending else 0.02):
        near.append(NIL)
    return sorted({usual, *near})


def searched_bid(view: View, player: Player) -> Decision:
    steady = Player(conventions=player.conventions)
    usual = heuristic_bid(view, steady)
    bids = _plausible(view, usual, acceptable_bids(view, steady, side_tricks(view, steady)))
    if len(bids) == 1:
        return Decision(PlaceBid(view.seat, usual), False)
    trial = BidTrial(view, player)
    starts: dict[Bid | None, float] = {bid: 0.0 if bid == usual else -0.3 for bid in bids}
    results = race(starts, trial.sampler.draw, trial.run, int(trial.deals * min(1.0, 5 / len(bids))))
    doubt = _PRIOR_DEALS / (_PRIOR_DEALS + max(result.deals for result in results))

    def merit(result: RaceResult[Bid | None]) -> float:
        return result.value + (0.3 + 12 * doubt) * (result.candidate == usual)

    best = max(results, key=merit).candidate or usual
    values = {result.candidate: result.value for result in results if result.candidate}
    return Decision(PlaceBid(view.seat, _in_style(best, values, player)), False, _weighed(view, results))


def _in_style(best: Bid, values: dict[Bid, float], player: Player) -> Bid:
    """The best bid, or a close second that suits the player's temperament."""
    liked, price = best, _NIL_POINTS * abs(player.love_of_nil)
    if player.love_of_nil > 0:
        liked = NIL
    elif player.love_of_nil < 0 and best == NIL:
        liked = max(values.keys() - {NIL}, key=lambda bid: (values[bid], bid))
    if values.get(liked, -math.inf) + price > values[best]:
        best = liked
    bolder = Bid(max(1, best.tricks + player.boldness))
    return bolder if best.tricks and values.get(bolder, -math.inf) + _BOLD_POINTS > values[best] else best


def searched_blind(view: View, player: Player) -> Decision:
    """Whether to bid unseen. It must be clearly better than looking, and far better for the side that is ahead."""
    margin = 30 if view.table.scores[view.side] > view.table.scores[1 - view.side] else 3
    trial = BidTrial(view, player)
    starts: dict[Bid | None, float] = {None: float(margin)} | dict.fromkeys(view.legal_bids[:3], 0.0)
    results = race(starts, trial.sampler.draw, trial.run, trial.deals // 2)
    weighed = _weighed(view, results)
    look = next(each for each in weighed if isinstance(each.action, Look))
    return Decision(
        (weighed[0] if weighed[0].value > look.value + margin + look.error else look).action, False, weighed
    )


def searched_answer(view: View, player: Player) -> Decision:
    trial = BidTrial(view, player)
    made = value_of_made_books(view, trial.evaluators[False])

    def run(agree: bool, batch: list[SampledDeal]) -> list[float]:
        return [made] * len(batch) if agree else trial.run(None, batch)

    results = race({True: 0.5, False: 0.0}, trial.sampler.draw, run, trial.deals // 2)
    weighed = tuple(Weighed(Answer(view.seat, each.candidate), each.value, each.error) for each in results)
    return Decision(Answer(view.seat, weighed[0].value <= made + 0.5), False, weighed)


def weigh_bids(view: View, player: Player) -> tuple[Weighed, ...]:
    trial, bids = BidTrial(view, player), view.legal_bids
    starts: dict[Bid | None, float] = dict.fromkeys(bids, 0.0)
    return _weighed(view, race(starts, trial.sampler.draw, trial.run, int(trial.deals * min(1.0, 4 / len(bids))), True))


def chances_of_bids(view: View, player: Player) -> dict[Bid, float]:
    trial, bids = BidTrial(view, player), view.legal_bids
    batch = trial.sampler.draw(max(FEWEST_DEALS, int(trial.deals * min(1.0, 3 / len(bids)))))
    evaluator = trial.evaluators[False]

    def made(nil: bool, bids: int, nils: int, taken: int) -> float:
        failed = taken >> 8 * view.seat & 0xFF if nil else evaluator.scores(bids, nils, taken)[view.side].was_set
        return 0.0 if failed else 1.0

    chances, ceiling = {}, 1.0
    for bid in bids:
        chances[bid] = math.fsum(trial.run(bid, batch, ValueCache(partial(made, bid.is_nil)))) / len(batch)
        if not bid.is_nil:  # luck in the sample must not make a higher bid look safer
            chances[bid] = ceiling = min(ceiling, chances[bid])
    return chances
