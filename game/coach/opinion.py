"""The coach's one opinion of a position. Hints, warnings, grades and lessons all take theirs from here."""

from dataclasses import dataclass, field, replace
from statistics import fmean, stdev

from game.ai.advice import bid_chances, weigh
from game.ai.outcomes import outcomes
from game.ai.player import Decision, Player, Weighed, decide
from game.coach.reasons.explain import explain
from game.coach.reasons.mistakes import explain_mistake
from game.coach.reasons.reason import Reason
from game.rules import Action, Bid, Count, Look, Pass, Phase, PlaceBid, Play, View
from game.rules.seats import SEAT_NAMES
from game.text.players import Names

MISTAKE, BLUNDER = 3.0, 20.0  # points given away
_BEYOND_NOISE = 2.0  # standard errors
_FAIR_COUNT = 1.0  # tricks either side of Expert's, with a possible as half of one
# The best of several noisy figures flatters itself, so choices are weighed on other deals than the choosing used.
_CHOOSING, _WEIGHING, _COMPARING = 1, 2, 3


@dataclass(frozen=True)
class Coach:
    """All that the opinion depends on, besides the view."""

    names: Names = SEAT_NAMES
    effort: float = 1.0
    conventions: tuple[str, ...] = ()

    def expert(self, seed: int) -> Player:
        return Player("expert", seed, effort=self.effort, conventions=frozenset(self.conventions))


@dataclass(frozen=True)
class Rating:
    verdict: str  # best, sound, mistake or blunder
    loss: float = 0.0  # in points; 0 unless it is a mistake or a blunder


@dataclass(frozen=True)
class Grade:
    verdict: str
    loss: float
    better: Action  # the hint
    reason: Reason  # after a mistake, what was wrong; otherwise the reason for the choice made

    @property
    def is_mistake(self) -> bool:
        return self.loss > 0


@dataclass(frozen=True)
class Hint:
    action: Action
    reason: Reason
    ratings: dict[Action, Rating] = field(default_factory=dict)  # of every proper card or open bid
    chances: dict[Bid, float] = field(default_factory=dict)  # of making each bid


def _rating(loss: float, error: float) -> Rating:
    if loss < max(MISTAKE, _BEYOND_NOISE * error):
        return Rating("sound")
    return Rating("blunder" if loss >= BLUNDER else "mistake", loss)


def _is_same(action: Action, other: Action) -> bool:
    if isinstance(action, Pass) and isinstance(other, Pass):
        return set(action.cards) == set(other.cards)
    return action == other


class Assessment:
    """Expert's choice, and how any other compares."""

    def __init__(self, view: View, coach: Coach) -> None:
        # A review cannot know what the game clock showed, so no opinion may depend on it.
        self.view, self.coach = replace(view, seconds_left=None), coach
        self.best = decide(self.view, coach.expert(_CHOOSING)).action
        is_open = bool(view.hand) and len(view.proper_cards or view.legal_bids) > 1
        weighed = weigh(self.view, _WEIGHING, coach.effort, coach.conventions) if is_open else ()
        self.weighed = {each.action: each for each in weighed}

    def _as_bid(self, action: Action) -> Weighed:
        """A count is weighed as the team bid that it would lead to, if partner took it at its word."""
        if not isinstance(action, Count):
            return self.weighed[action]
        numbers = {a.bid.tricks: w for a, w in self.weighed.items() if isinstance(a, PlaceBid) and not a.bid.is_nil}
        aim = float(max(numbers, key=lambda tricks: numbers[tricks].value))
        if isinstance(self.best, Count):
            error = action.sure - self.best.sure + (action.possible - self.best.possible) / 2
            aim += error if abs(error) > _FAIR_COUNT else 0
        return numbers[min(numbers, key=lambda tricks: abs(tricks - aim))]

    def rate(self, action: Action) -> Rating:
        if _is_same(action, self.best):
            return Rating("best")
        if self.weighed:
            best, chosen = self._as_bid(self.best), self._as_bid(action)
            is_equal = isinstance(action, Play) and (best.value, best.error) == (chosen.value, chosen.error)
            return Rating("best") if is_equal else _rating(best.value - chosen.value, best.error + chosen.error)
        ours, theirs = outcomes(self.view, (self.best, action), self.coach.expert(_WEIGHING))
        losses = [one.value - other.value for one, other in zip(ours, theirs, strict=True)]
        return _rating(fmean(losses), 2 * stdev(losses) / len(losses) ** 0.5)

    def reason(self, action: Action) -> Reason:
        """A choice is compared only with those that would be graded as mistakes."""
        worse = tuple(each for other, each in self.weighed.items() if other == action or self.rate(other).loss)
        decision = Decision(action, False, worse if action == self.best else ())
        return explain(self.view, decision, self.coach.names, self.coach.expert(_COMPARING))

    def grade(self, action: Action) -> Grade:
        rating, coach = self.rate(action), self.coach
        if rating.loss:
            reason = explain_mistake(self.view, action, self.best, coach.expert(_COMPARING), coach.names)
        else:
            reason = self.reason(action)
        return Grade(rating.verdict, rating.loss, self.best, reason)


def is_graded(view: View, action: Action) -> bool:
    """Whether there was a choice to judge. Reneges, made books and the two-player draw are left alone."""
    if isinstance(action, Play):
        return len(view.proper_cards) > 1 and action.card in view.proper_cards
    if isinstance(action, PlaceBid | Count):
        return len(view.legal_bids) > 1 or not view.hand
    return isinstance(action, Look | Pass)


def grade(view: View, action: Action, coach: Coach) -> Grade:
    return Assessment(view, coach).grade(action)


def hint(view: View, coach: Coach) -> Hint:
    """Expert's choice for a seat that the table is waiting for."""
    found = Assessment(view, coach)
    is_bidding = view.table.phase in (Phase.COUNT, Phase.BID)
    chances = bid_chances(found.view, _WEIGHING, coach.effort, coach.conventions) if is_bidding else {}
    return Hint(found.best, found.reason(found.best), {each: found.rate(each) for each in found.weighed}, chances)


def blunders(view: View, coach: Coach) -> dict[Action, Reason]:
    """The bids or cards that a review would call blunders, each with what is wrong."""
    found = Assessment(view, coach)
    bad = [action for action in found.weighed if found.rate(action).verdict == "blunder"]
    return {action: explain_mistake(found.view, action, found.best, None, coach.names) for action in bad}
