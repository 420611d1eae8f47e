"""Learning a player's tendencies from finished hands, in which everyone has seen every card.

Each tendency has some values that it might take, and a chance for each. A hand weighs those chances by the same
likelihood that reads the player's cards, so a bid is judged by the cards held, not by the tricks that came.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.ai.kernel.likelihood import SeatEvidence, team_bid_fit
from game.ai.learned_tables import learned_policy
from game.ai.reading.conventions import agreed_bits
from game.ai.reading.evidence import COUNT_SHORTFALL, evidence_by_seat
from game.ai.score.clock import is_last_hand
from game.ai.tendencies import USUAL, Tendencies
from game.rules.bidding import passes_due
from game.rules.seats import Seat
from game.rules.state import View
from game.rules.table import Table

REMEMBERED_HANDS = 200
_CHANGES = 0.01  # the chance, in each hand, that a player has changed; this is what fades old hands
_SURE, _DOUBTFUL = 0.92, 0.35  # a tendency is allowed for once it is this likely, and until it is no more than that
_GOING_OUT = 130  # points; so near the target, a bid says more of the score than of the player

Weights = tuple[float, ...]
Observation = tuple[Weights, ...]  # for each question, how well each answer fits one hand; empty if it says nothing


def _bidders() -> dict[Tendencies, float]:
    """Most players bid near the usual, and some far from it."""
    return {
        Tendencies(quarters / 4, spread): share * (math.exp(-(quarters**2)) + 0.08 * math.exp(-(quarters**2) / 30))
        for quarters in range(-8, 9)
        for spread, share in ((0.35, 30), (0.6, 50), (0.9, 12), (1.3, 8))
    }


# Four questions about a player, each with its possible answers and how common they are.
_QUESTIONS: tuple[dict[Tendencies, float], ...] = (
    _bidders(),
    {Tendencies(nil=nil): share for nil, share in ((-80, 4), (-40, 5), (0, 62), (20, 18), (50, 7), (90, 4))},
    {Tendencies(signals=kept): share for kept, share in ((0.05, 15), (0.35, 10), (0.65, 35), (0.95, 40))},
    {Tendencies(strays=odd): share for odd, share in ((0.02, 42), (0.07, 28), (0.14, 14), (0.22, 9), (0.4, 7))},
)
# For each tendency: its question, the values between which it is not worth allowing for, and the step it is told in.
_ORDINARY = {
    "overbid": (0, -0.4, 0.4, 0.25),
    "spread": (0, 0.0, 0.8, 0.3),
    "nil": (1, -30.0, 30.0, 20.0),
    "signals": (2, 0.4, 1.0, 0.1),
    "strays": (3, 0.0, 0.1, 0.05),
}


def _shares(weights: Iterable[float]) -> Weights:
    weights = tuple(weights)
    total = math.fsum(weights)
    return tuple(weight / total for weight in weights)


_AT_FIRST = tuple(_shares(answers.values()) for answers in _QUESTIONS)


class Estimate(NamedTuple):
    value: float
    error: float  # one standard deviation
    hands: int  # that were evidence


class Impression(NamedTuple):
    """What finished hands have shown of one player."""

    chances: tuple[Weights, ...] = _AT_FIRST
    hands: tuple[int, ...] = (0,) * len(_QUESTIONS)
    noticed: Tendencies = USUAL  # the usual but for what is clear enough to be allowed for

    def _values(self, name: str) -> list[tuple[float, float]]:
        question = _ORDINARY[name][0]
        return list(zip((getattr(each, name) for each in _QUESTIONS[question]), self.chances[question], strict=True))

    def estimate(self, name: str) -> Estimate:
        values = self._values(name)
        mean = math.fsum(value * chance for value, chance in values)
        variance = math.fsum((value - mean) ** 2 * chance for value, chance in values)
        return Estimate(mean, math.sqrt(variance), self.hands[_ORDINARY[name][0]])

    def is_in_doubt(self, name: str) -> bool:
        """Whether a tendency that has not been noticed may well be there."""
        _, low, high, _ = _ORDINARY[name]
        return sum(chance for value, chance in self._values(name) if not low <= value <= high) > _DOUBTFUL

    def _noticed(self, name: str) -> float:
        (_, low, high, step), values = _ORDINARY[name], self._values(name)
        before, usual = getattr(self.noticed, name), getattr(USUAL, name)
        under = sum(chance for value, chance in values if value < low) > (_DOUBTFUL if before < usual else _SURE)
        over = sum(chance for value, chance in values if value > high) > (_DOUBTFUL if before > usual else _SURE)
        if not (under or over):
            return float(usual)
        beyond = [(value, chance) for value, chance in values if (value < low if under else value > high)]
        mean = sum(value * chance for value, chance in beyond) / sum(chance for _, chance in beyond)
        return round(round(mean / step) * step, 2)

    def after(self, observation: Observation) -> "Impression":
        chances = tuple(
            _shares(fit * (old + _CHANGES * (first - old)) for fit, old, first in zip(fits, *both, strict=True))
            if fits
            else both[0]
            for fits, *both in zip(observation, self.chances, _AT_FIRST, strict=True)
        )
        hands = tuple(count + bool(fits) for count, fits in zip(self.hands, observation, strict=True))
        wiser = Impression(chances, hands, self.noticed)
        return wiser._replace(noticed=Tendencies(*map(wiser._noticed, Tendencies._fields)))


def _among(said: float, choices: Sequence[float], fit: Callable[[float], float]) -> float:
    return fit(said) / sum(map(fit, choices))


def _number_chance(table: Table, seats: list[SeatEvidence], seat: Seat) -> float:
    """Of what the seat counted aloud, or else of its own bid, or else of its team's."""
    rules, evidence, auction = table.rules, seats[seat], seats[seat].auction
    tricks, numbers = auction.hand_value.tricks(evidence.played), range(auction.least, rules.hand_size + 1)
    if evidence.count >= 0:
        counts = [halves / 2 + COUNT_SHORTFALL for halves in range(2 * rules.hand_size)]
        return _among(evidence.count, counts, lambda count: evidence.count_fit(tricks, count))
    if (own := int(evidence.bid)) > 0 and rules.bidding not in ("whiz", "mirror"):
        numbers = range(auction.number(0.0, seat, evidence.before), numbers.stop)
        return _among(own, numbers or [own], lambda bid: evidence.number_fit(tricks, int(bid)))
    team = table.team_bid(rules.side_of(seat))
    if not team or team.blind or evidence.bid == 0:
        return 1.0
    both = sum(auction.claimed(auction.hand_value.tricks(seats[each].played), seat) for each in rules.team_of(seat))
    return _among(team.tricks, numbers[max(0, rules.board - 1) :], lambda bid: team_bid_fit(auction, int(bid), both))


def observe(table: Table, seat: Seat, conventions: Iterable[str] = ()) -> Observation:
    """What one hand shows of a seat. The table is as it stood after the last card, before the hand was scored."""
    rules = table.rules
    if len(table.plays) < rules.players * rules.hand_size:
        return ((),) * len(_QUESTIONS)
    seats = evidence_by_seat(View(table, rules.left_of(seat), ()), True, frozenset())
    evidence, auction, learned = seats[seat], seats[seat].auction, learned_policy(rules.players)
    evidence.agreed, evidence.nil_shyness = agreed_bits(rules, tuple(conventions)), 0.15
    passed = seat in dict(passes_due(table))  # then the cards played are not quite those that were bid
    if passed:
        auction.passed = 0
    blind = table.bids_itself or any(bid.blind and seat in rules.team_of(bidder) for bidder, bid in table.bids)
    on_merit = not (blind or is_last_hand(table) or max(table.scores) >= rules.target - _GOING_OUT)
    chose_nil = on_merit and evidence.may_choose_nil(evidence.played) and (evidence.bid == 0 or not passed)
    tests: tuple[Callable[[], float], ...] = (
        lambda: _number_chance(table, seats, seat) if on_merit and not passed else 1.0,
        lambda: evidence.nil_fit(evidence.played, auction.hand_value.tricks(evidence.played)) if chose_nil else 1.0,
        lambda: evidence.play_fit(0, learned) if evidence.agreed else 1.0,
        lambda: evidence.play_fit(0, learned),
    )

    def fit(test: Callable[[], float], answer: Tendencies) -> float:
        auction.overbids[seat], auction.nil_likings[seat] = answer.overbid, float(answer.nil)
        evidence.spread, evidence.signals, evidence.strays = answer.spread, answer.signals, answer.strays
        return test()

    fits = (tuple(fit(test, answer) for answer in answers) for test, answers in zip(tests, _QUESTIONS, strict=True))
    return tuple(each if max(each) > 1.05 * min(each) else () for each in fits)
