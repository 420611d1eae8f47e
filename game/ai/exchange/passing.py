"""Choosing the cards to pass, to or from a nil."""

from dataclasses import replace
from functools import partial

from game.ai.decision import Decision, Step
from game.ai.encoding import bid_playout_for, bids_of
from game.ai.kernel.masks import places_in
from game.ai.kernel.packing import set_of, suit_of
from game.ai.kernel.passing import cards_from_nil, cards_to_nil
from game.ai.kernel.playout import SampledDeal, ValueCache
from game.ai.levels import Player
from game.ai.race import decided, race, usual_unless_beaten
from game.ai.reading.deal_sampling import DealSampler
from game.ai.score.evaluation import Evaluator
from game.rules.actions import Pass
from game.rules.bidding import cards_to_pass, passes_due
from game.rules.bits import suit_mask
from game.rules.state import View

_USUAL = 1.5  # points that the search must find against the rule of thumb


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
    """The usual pass with a card of another suit, and any that empties a side suit. A nil gives its highest cards."""
    hand, nil = view.rules.pack.mask(view.hand), view.table.is_nil(view.seat)
    suits = [places_in(hand & suit_mask(suit))[:: -1 if nil else 1] for suit in range(4)]
    given = [suit_of(place) for place in places_in(usual)]
    passes = [[*given[:index], suit, *given[index + 1 :]] for index in range(len(given)) for suit in range(4)]
    for suit in (1, 2, 3):
        passes.append(([suit] * len(suits[suit]) + [other for other in given if other != suit])[: len(given)])
    cards = (set_of(place for suit in range(4) for place in suits[suit][: each.count(suit)]) for each in passes)
    return {each for each in cards if each.bit_count() == len(given)}


def choose_pass(view: View, player: Player) -> Decision:
    usual, found = usual_pass(view), {}
    choose = partial(usual_unless_beaten, usual, _USUAL)
    if player.searches_now(view) and len(passes := sorted(_variations(view, usual))) > 1:
        trial = PassTrial(view, DealSampler(view, player))
        deals = player.effort * player.row.bid_deals * min(1.0, 4 / len(passes))
        found = race(passes, trial.sampler.draw, trial.run, deals, choose)
    step: Step = "habit" if (cards := choose(found)) == usual else "likely"
    return decided(cards, step, found, lambda each: [Pass(view.seat, view.rules.pack.cards_in(each))])
