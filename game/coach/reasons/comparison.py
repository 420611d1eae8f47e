"""What differs between two choices played out on the same deals: bids made, sets, nils, bags and the game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean

from game.ai.outcomes import DealOutcome, outcomes
from game.ai.player import Player
from game.coach.ideas.situation import name_of, overtricks_cost
from game.rules import Action, Bid, PlaceBid, View
from game.rules.scoring import contract_bid, stakes
from game.rules.tricks import suit_led
from game.text.actions import choice_words
from game.text.grammar import capital
from game.text.players import Names

_A_GAME, _A_CONTRACT = 400, 100  # rough worths in points, used only to pick the difference that matters most
_LEAST_SHARE, _LEAST_TRICKS = 0.015, 0.05


@dataclass(frozen=True)
class _Measure:
    words: str  # "you make your bid"; for an average, "you take {} bags"
    worth: float  # of one more; below zero for what is unwelcome
    of: Callable[[DealOutcome], float]

    @property
    def is_average(self) -> bool:
        return "{}" in self.words


def _nils(view: View, names: Names) -> Iterator[_Measure]:
    for seat in filter(view.table.is_nil, view.rules.seats):
        worth = 2 * view.rules.nil

        def lives(outcome: DealOutcome, seat: int = seat) -> float:
            return seat not in outcome.failed_nils

        if seat in view.rules.team_of(view.seat):
            yield _Measure(f"{'your' if seat == view.seat else 'partner’s'} nil lives", worth, lives)
        else:
            yield _Measure(f"{name_of(view, names, seat)}’s nil lives", -worth, lives)


def _of_side(view: View, names: Names, side: int) -> Iterator[_Measure]:
    rules, bid = view.rules, contract_bid(view.table, side)
    swing = stakes(rules, bid)[0] - stakes(rules, bid)[1] if bid else _A_CONTRACT
    bag = rules.overtrick - (rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0)
    if side == view.side:
        yield _Measure("you make your bid", swing, lambda each: not each.was_set[side])
        if overtricks_cost(view.table):
            yield _Measure("you take {} bags", bag, lambda each: each.overtricks[side])
        return
    them = "them" if rules.partners else name_of(view, names, rules.seats_of(side)[0])
    rivals = len(rules.sides) - 1
    yield _Measure(f"you set {them}", swing / rivals, lambda each: each.was_set[side])
    if overtricks_cost(view.table):
        yield _Measure(f"you give {them} {{}} bags", -bag / rivals, lambda each: each.overtricks[side])


def _measures(view: View, names: Names) -> Iterator[_Measure]:
    ours = view.side
    yield _Measure("you win the game this hand", _A_GAME, lambda each: each.winner == ours)
    yield _Measure("you lose the game this hand", -_A_GAME, lambda each: each.winner not in (None, ours))
    yield from _nils(view, names)
    for side in view.rules.sides:
        yield from _of_side(view, names, side)
    if not overtricks_cost(view.table):
        worth = 10 if view.table.bids_itself else 1
        yield _Measure(f"you take {{}} {view.rules.trick_word}s", worth, lambda each: each.tricks[ours])


def times(share: float, scale: int = 10) -> str:
    """Such as "7 times in 10". A sample cannot show that something is certain."""
    count = round(share * scale)
    if count in (0, scale):
        return "almost always" if count else "almost never"
    return f"{'once' if count == 1 else f'{count} times'} in {scale}"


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


def _is_bolder(bid: Bid, other: Bid) -> bool:
    return bid.is_nil or bid.tricks > other.tricks


def _bolder(view: View, better: PlaceBid, worse: PlaceBid, ends: list[DealOutcome]) -> str:
    """A bid that scores more is right when it is made often enough, though a humbler one is made more often."""
    if better.bid.is_nil:
        lives = fmean(view.seat not in each.failed_nils for each in ends)
        return f"{capital(str(better.bid))} lives {times(lives)}, for {stakes(view.rules, better.bid)[0]} points."
    made = fmean(not each.was_set[view.side] for each in ends)
    return f"A bid of {better.bid} is made {times(made)}, and scores more than {worse.bid}."


def compared(view: View, better: Action, worse: Action, player: Player, names: Names) -> str | None:
    """The difference that does most for the better choice; None when the deals show none."""
    ours, theirs = outcomes(view, (better, worse), player)
    if isinstance(worse, PlaceBid) and worse.bid.is_nil:
        lives = fmean(view.seat not in each.failed_nils for each in theirs)
        return f"{capital(str(worse.bid))} {'lives' if lives < 0.05 else 'lives only'} {times(lives)}."
    if isinstance(better, PlaceBid) and isinstance(worse, PlaceBid) and _is_bolder(better.bid, worse.bid):
        return _bolder(view, better, worse, ours)
    best_gain, words, led = 0.0, None, suit_led(view.table)
    for measure in _measures(view, names):
        first, second = fmean(map(measure.of, ours)), fmean(map(measure.of, theirs))
        gain = (first - second) * measure.worth
        if gain > best_gain and abs(first - second) >= (_LEAST_TRICKS if measure.is_average else _LEAST_SHARE):
            best_gain = gain
            words = _worded(measure, first, second, choice_words(better, led), choice_words(worse, led))
    return words
