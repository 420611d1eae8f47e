"""Choosing the cards to pass, to or from a nil, by playing sampled deals out."""

from dataclasses import replace

from game.ai.encoding import bid_playout_for, bids_of
from game.ai.kernel.masks import bottom, places_in, run_of, top
from game.ai.kernel.passing import cards_from_nil, cards_to_nil
from game.ai.kernel.playout import SampledDeal, ValueCache
from game.ai.levels import Decision, Player, Weighed
from game.ai.race import race
from game.ai.reading.deal_sampling import DealSampler
from game.ai.score.evaluation import Evaluator
from game.rules.actions import Pass
from game.rules.bidding import cards_to_pass, passes_due
from game.rules.state import View

_USUAL = 1.5  # points of head start for the rule of thumb


def usual_pass(view: View) -> int:
    """By rule of thumb, as a bit set."""
    pack, count = view.rules.pack, cards_to_pass(view.table)
    if view.table.is_nil(view.seat):
        return cards_from_nil(pack.mask(view.hand), pack.mask(pack.cards), count)
    return cards_to_nil(pack.mask(view.hand), count)


class PassTrial:
    """Plays out what follows a pass. Any passes still to come go by rule of thumb."""

    def __init__(self, view: View, sampler: DealSampler) -> None:
        self.view, self.sampler = view, sampler
        self.playout = bid_playout_for(replace(view.rules, nil_pass=0), view.table.dealer)
        self.cache = ValueCache(Evaluator(view).value)
        to_come = passes_due(view.table)[view.table.passes_made + 1 :]
        self._other_nils = [(seat, count) for seat, count in to_come if view.table.is_nil(seat)]

    def _passed(self, cards: int, deal: SampledDeal) -> SampledDeal:
        view = self.view
        team = view.rules.team_of(view.seat)
        if view.table.is_nil(view.seat):
            partners_hand = sum(deal.hand(seat) for seat in team if seat != view.seat)
            cards ^= cards_to_nil(partners_hand | cards, cards.bit_count())
        north, east, south, west = (deal.hand(seat) ^ (cards if seat in team else 0) for seat in view.rules.seats)
        deal = SampledDeal(north, east, south, west, deal.learned_seats)
        for seat, count in self._other_nils:
            deal = deal.after_passing(seat, count, self.playout.blank.pack)
        return deal

    def run(self, cards: int, batch: list[SampledDeal], cache: ValueCache | None = None) -> list[float]:
        deals = [self._passed(cards, deal) for deal in batch]
        return self.playout.values(bids_of(self.view.table), 0, deals, self.sampler.learned, cache or self.cache)


def _variations(view: View, usual: int) -> set[int]:
    """The usual pass with one card changed, and any pass that empties a side suit."""
    hand, nil = view.rules.pack.mask(view.hand), view.table.is_nil(view.seat)
    count, passes = usual.bit_count(), set()
    for suit in range(4):
        if kept := run_of(hand & ~usual, suit):
            other = 1 << 16 * suit + (top(kept) if nil else bottom(kept))
            passes |= {usual ^ 1 << place | other for place in places_in(usual)}
        whole = int(run_of(hand, suit)) << 16 * suit
        if suit and 0 < whole.bit_count() <= count:
            filling = places_in(usual & ~whole)[: count - whole.bit_count()]
            passes.add(whole | sum(1 << place for place in filling))
    return passes


def searched_pass(view: View, player: Player) -> Decision:
    trial, usual = PassTrial(view, DealSampler(view, player)), usual_pass(view)
    starts = dict.fromkeys(sorted(_variations(view, usual)), 0.0) | {usual: _USUAL}
    deals = int(trial.sampler.share * trial.sampler.budget.bid_deals * min(1.0, 4 / len(starts)))
    results = race(starts, trial.sampler.draw, trial.run, deals)
    best = max(results, key=lambda each: each.value + starts[each.candidate] * (1 + results[1].error))
    cards_in = view.rules.pack.cards_in
    weighed = tuple(Weighed(Pass(view.seat, cards_in(each.candidate)), each.value, each.error) for each in results)
    return Decision(Pass(view.seat, cards_in(best.candidate)), False, weighed)
