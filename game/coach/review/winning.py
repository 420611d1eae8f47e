"""A side's chance of winning the game, from what everyone at the table knows, between equal players."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from game.ai.score.clock import SECONDS_A_HAND
from game.rules import Bid, Phase, Rules, State, Table
from game.rules.outcomes import finish_hand
from game.rules.seats import SEATS, Side


class Fit(NamedTuple):
    """From `python -m build.bench.winning fit`."""

    swing: float = 59  # points by which one hand moves a lead, without nils
    nil_swing: float = 0.46  # and more for each point that a nil is worth
    bag_swing: float = 0.35  # and for each point of the bag penalty
    forced_swing: float = 1.3  # times this where the rules choose the bids
    lone_swing: float = 1  # without partners, times this over the number of players
    pace: float = 121  # points that the leader gains in a hand
    lone_pace: float = 2  # as for the swing
    mirror_pace: float = 0.3  # times this where everyone bids their spades, and is so often set
    upsets: float = 0.43  # how much likelier a great comeback is than small ones would suggest
    last_hand: float = 0.88  # hands still to come when the leader is all but home
    bag: float = 0.47  # of its share of the penalty, that a bag costs early in a game
    scatter: float = 0.12  # the variance of a side's tricks, for each trick still to be played
    catching_up: float = 0.41  # how far a side that is behind its bid makes up for it
    nil_risk: float = 0.39  # that a nil fails, before the first card


FITTED = Fit()


def _between_hands(table: Table, fit: Fit) -> list[float]:
    rules = table.rules
    pace = fit.pace * (1 if rules.partners else fit.lone_pace / rules.players)
    pace *= fit.mirror_pace if rules.bidding == "mirror" else 1
    hands = fit.last_hand + max(0, rules.target - max(table.scores)) / pace
    if limit := min(filter(None, (rules.hands, rules.minutes * 60 // SECONDS_A_HAND)), default=0):
        hands = min(hands, max(1, limit - table.hands_played))
    hands = min(hands, 1) if table.time_up else hands
    swing = fit.swing + fit.nil_swing * rules.nil + fit.bag_swing * rules.bag_penalty * bool(rules.bag_limit)
    swing *= 1 if rules.partners else fit.lone_swing / rules.players
    swing *= 1 if rules.bidding in ("individual", "team") else fit.forced_swing
    worth = [table.scores[side] - _debts(table, side, hands, fit) for side in rules.sides]
    behind = [1.65 * (max(worth) - each) / (swing * math.sqrt(hands)) for each in worth]
    odds = [math.exp(-math.asinh(fit.upsets * each) / fit.upsets) for each in behind]
    return [each / sum(odds) for each in odds]


def _debts(table: Table, side: Side, hands: float, fit: Fit) -> float:
    """The points that a side's bags and sets are likely to cost it."""
    rules, debt = table.rules, 0.0
    if rules.bag_limit:
        reach = min(1.0, (table.bags[side] + 1.3 * hands) / rules.bag_limit)
        debt += fit.bag * rules.bag_penalty * table.bags[side] / rules.bag_limit * reach**2
    for count, limit in ((table.sets[side], rules.sets_to_lose), (table.sets_in_a_row[side], rules.sets_in_a_row)):
        debt += 50 * hands * (count / limit) ** 2 / limit if limit else 0
    return debt


def _usual_bid(rules: Rules, seats: Sequence[int]) -> Bid:
    return Bid(round(0.85 * rules.hand_size * len(seats) / rules.players))


def _endings(table: Table, fit: Fit) -> Iterator[tuple[float, list[int]]]:
    """The ways that the tricks may end up, by seat, each with a weight. Partners who both bid tricks count as one."""
    rules, size, left = table.rules, table.rules.hand_size, table.rules.hand_size - sum(table.taken)
    nils = [seat for seat in rules.seats if table.is_nil(seat)]
    takers = {side: [seat for seat in rules.seats_of(side) if seat not in nils] for side in rules.sides}
    takers = {side: seats for side, seats in takers.items() if seats} or {0: [nils.pop()]}
    spare = (size - sum(map(table.contract, takers))) / len(takers)
    due = {side: table.contract(side) + spare for side in takers}
    behind = {side: due[side] * (1 - left / size) - table.towards_contract(side) for side in takers}
    means = [max(0.0, due[side] * left / size + fit.catching_up * behind[side]) for side in takers]
    risk, reach = fit.nil_risk * left / size, 6 - len(takers)
    for by_nils in product((0, 1), repeat=len(nils)):
        chance = math.prod(risk if each else 1 - risk for each in by_nils)
        rest = left - sum(by_nils)
        aims = [(mean + 0.01) * rest / (sum(means) + 0.01 * len(means)) for mean in means]
        near = [range(max(0, round(aim) - reach), round(aim) + reach + 1) for aim in aims[:-1]]
        shares = [(*some, rest - sum(some)) for some in product(*near) if sum(some) <= rest]
        misses = {each: math.dist(each, aims) ** 2 / len(aims) for each in shares}
        least, variance = min(misses.values(), default=0), fit.scatter * max(1, left)
        weights = {each: math.exp((least - miss) / 2 / variance) for each, miss in misses.items()}
        total = sum(weights.values())
        for share, weight in weights.items():
            more = dict(zip([*nils, *(seats[0] for seats in takers.values())], [*by_nils, *share], strict=True))
            if chance and weight > 0.004 * total:
                yield chance * weight / total, [table.taken[seat] + more.get(seat, 0) for seat in SEATS]


def win_chance(table: Table, side: Side, fit: Fit = FITTED) -> float:
    """At any moment of a game. Whoever has yet to bid is given the usual bid."""
    rules = table.rules
    if table.ending:
        return float(table.ending.winner == side)
    if table.phase is Phase.HAND_OVER or not (table.bids or table.plays):
        return _between_hands(table, fit)[side]
    for each in rules.sides:
        if silent := [seat for seat in rules.seats_of(each) if not table.has_bid(seat)]:
            table = replace(table, bids=(*table.bids, (silent[0], _usual_bid(rules, silent))))
    ends = [(weight, replace(table, taken=tuple(taken))) for weight, taken in _endings(table, fit)]
    scored = [(weight, finish_hand(State(end), end, "played")[0].table) for weight, end in ends]
    return sum(weight * win_chance(end, side, fit) for weight, end in scored) / sum(weight for weight, _ in ends)
