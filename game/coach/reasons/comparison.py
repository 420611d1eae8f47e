"""What differs between two choices played out on the same deals: bids made, sets, nils, bags and the game."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from game.ai.outcomes import DealOutcome
from game.coach.ideas.idea import Stake
from game.coach.ideas.situation import name_of, overtricks_cost
from game.rules import Action, PlaceBid, View
from game.rules.scoring import contract_bid, stakes
from game.rules.tricks import suit_led
from game.text.actions import choice_words
from game.text.grammar import capital
from game.text.players import Names

_A_GAME, _A_CONTRACT = 400, 100  # rough worths in points, used only to pick the difference that matters most
_LEAST_SHARE, _LEAST_TRICKS = 0.02, 0.08
_BEYOND_NOISE = 2.5  # standard errors

Deals = Sequence[DealOutcome]


@dataclass(frozen=True)
class Difference:
    stake: Stake | None  # None for the game itself, which is won or lost by way of one of the others
    gain: float  # to the better choice, in points
    words: str


@dataclass(frozen=True)
class _Measure:
    stake: Stake | None
    words: str  # "you make your bid"; for an average, "you take {} bags"
    worth: float  # of one more; below zero for what is unwelcome
    of: Callable[[DealOutcome], float]

    @property
    def is_average(self) -> bool:
        return "{}" in self.words


def _nils(view: View, names: Names) -> Iterator[_Measure]:
    for seat in filter(view.table.is_nil, view.rules.seats):
        worth = 2 * view.rules.nil

        def survives(outcome: DealOutcome, seat: int = seat) -> float:
            return seat not in outcome.failed_nils

        if seat == view.seat:
            yield _Measure(Stake.NIL, "your nil lives", worth, survives)
        elif seat in view.rules.team_of(view.seat):
            yield _Measure(Stake.COVER, "partner’s nil lives", worth, survives)
        else:
            yield _Measure(Stake.ATTACK, f"{name_of(view, names, seat)}’s nil lives", -worth, survives)


def _of_side(view: View, names: Names, side: int) -> Iterator[_Measure]:
    rules, bid = view.rules, contract_bid(view.table, side)
    swing = stakes(rules, bid)[0] - stakes(rules, bid)[1] if bid else _A_CONTRACT
    bag = rules.overtrick - (rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0)
    if side == view.side:
        yield _Measure(Stake.MAKE, "you make your bid", swing, lambda each: not each.was_set[side])
        if overtricks_cost(view.table):
            yield _Measure(Stake.BAGS, "you take {} bags", bag, lambda each: each.overtricks[side])
        return
    them = "them" if rules.partners else name_of(view, names, rules.seats_of(side)[0])
    rivals = len(rules.sides) - 1
    yield _Measure(Stake.SET, f"you set {them}", swing / rivals, lambda each: each.was_set[side])
    if overtricks_cost(view.table):
        yield _Measure(Stake.GIVE, f"you give {them} {{}} bags", -bag / rivals, lambda each: each.overtricks[side])


def _measures(view: View, names: Names) -> Iterator[_Measure]:
    ours = view.side
    yield _Measure(None, "you win the game this hand", _A_GAME, lambda each: each.winner == ours)
    yield _Measure(None, "you lose the game this hand", -_A_GAME, lambda each: each.winner not in (None, ours))
    yield from _nils(view, names)
    for side in view.rules.sides:
        yield from _of_side(view, names, side)
    if not overtricks_cost(view.table):
        worth, we = 10 if view.table.bids_itself else 1, "your side takes" if view.rules.partners else "you take"
        yield _Measure(Stake.TRICKS, f"{we} {{}} {view.rules.trick_word}s", worth, lambda each: each.tricks[ours])


def times(share: float, scale: int = 10) -> str:
    """Such as "7 times in 10". A sample cannot show that something is certain."""
    count = round(share * scale)
    if count in (0, scale):
        return "almost always" if count else "almost never"
    return f"{'once' if count == 1 else f'{count} times'} in {scale}"


def lives(share: float) -> str:
    """Of a nil."""
    often = times(share)
    return f"{often} lives" if often.startswith("almost") else f"lives {often}"


def _worded(measure: _Measure, first: float, second: float, better: str, worse: str) -> str:
    if measure.is_average:
        places = 1 if f"{first:.1f}" != f"{second:.1f}" else 2
        figure = measure.words.format(f"{first:.{places}f}")
        return f"On average {figure} with {better}, and {second:.{places}f} with {worse}."
    scale = 10 if abs(first - second) >= 0.1 and round(10 * first) != round(10 * second) else 100
    ours, theirs = times(first, scale), times(second, scale)
    if "almost" not in ours + theirs:
        theirs = theirs.replace(" times", "")
    return f"{capital(measure.words)} {ours} with {better}, and {theirs} with {worse}."


def differences(
    view: View, names: Names, better: tuple[Action, Deals], worse: tuple[Action, Deals]
) -> list[Difference]:
    """All that the better choice gains beyond noise, the most first."""
    found, led = [], suit_led(view.table)
    words = choice_words(better[0], led), choice_words(worse[0], led)
    for measure in _measures(view, names):
        ours, theirs = list(map(measure.of, better[1])), list(map(measure.of, worse[1]))
        first, second = fmean(ours), fmean(theirs)
        spread = fmean((one - other - first + second) ** 2 for one, other in zip(ours, theirs, strict=True))
        least = max(
            _BEYOND_NOISE * math.sqrt(spread / len(ours)), _LEAST_TRICKS if measure.is_average else _LEAST_SHARE
        )
        if (gain := (first - second) * measure.worth) > 0 and abs(first - second) >= least:
            found.append(Difference(measure.stake, gain, _worded(measure, first, second, *words)))
    return sorted(found, key=lambda each: -each.gain)


def bids_compared(view: View, names: Names, better: tuple[Action, Deals], worse: tuple[Action, Deals]) -> str:
    """Or passes, or a look at the cards. Empty when the deals show no difference."""
    (right, ours), (wrong, theirs) = better, worse
    if isinstance(wrong, PlaceBid) and wrong.bid.is_nil:
        return f"{capital(str(wrong.bid))} {lives(fmean(view.seat not in each.failed_nils for each in theirs))}."
    if isinstance(right, PlaceBid) and right.bid.is_nil:
        share = fmean(view.seat not in each.failed_nils for each in ours)
        return f"{capital(str(right.bid))} {lives(share)}, for {stakes(view.rules, right.bid)[0]} points."
    # A bid that scores more is right when it is made often enough, though a humbler one is made more often.
    if isinstance(right, PlaceBid) and isinstance(wrong, PlaceBid) and right.bid.tricks > wrong.bid.tricks:
        made = times(fmean(not each.was_set[view.side] for each in ours))
        who = "your side makes its bid" if view.rules.partners else "the bid is made"
        over, word = fmean(each.overtricks[view.side] for each in theirs), view.rules.trick_word
        waste = "bags" if overtricks_cost(view.table) else f"{word}s that score little"
        wasted = f"With {wrong.bid}, you average {over:.1f} {waste}. " * (not wrong.bid.blind and over > 0)
        return f"{wasted}With {right.bid}, {who} {made}, and scores more."
    return next((each.words for each in differences(view, names, better, worse)), "")
