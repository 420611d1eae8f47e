"""The coach's one opinion of a position. Hints, warnings, grades and lessons all take theirs from here."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean

from game.ai.outcomes import outcomes
from game.ai.player import Decision, Player, Weighed, decide
from game.ai.tendencies import STRANGERS, Knowledge
from game.club.acquaintance import as_player_knows
from game.coach.reasons.explain import explain
from game.coach.reasons.mistakes import explain_mistake
from game.coach.reasons.reason import Reason
from game.rules import Action, Count, Look, Pass, PlaceBid, Play, View
from game.rules.seats import SEAT_NAMES
from game.storage.games.record import Record
from game.text.players import Names

MISTAKE, BLUNDER = 3.0, 20.0  # points given away
_TRIFLE = 1.0  # points; a choice that Expert found so close is not weighed again
_BEYOND_NOISE = 2.0  # standard errors
_ALIKE = 1.25  # one sampled deal grows out of the last, so they vary less than independent ones would
_FAIR_COUNT = 1.0  # tricks either side of Expert's, with a possible as half of one
# The best of several noisy figures flatters itself, so choices are weighed on other deals than the choosing used.
_CHOOSING, _WEIGHING, _COMPARING = 1, 2, 3


@dataclass(frozen=True)
class Coach:
    """All that the opinion depends on, besides the view."""

    names: Names = SEAT_NAMES
    effort: float = 1.0
    conventions: tuple[str, ...] = ()
    knows: Knowledge = STRANGERS

    def in_hand(self, record: Record, hand: int) -> "Coach":
        """Allowing for what partner is doing about the player in that hand."""
        return replace(self, knows=as_player_knows(record, hand))

    def expert(self, seed: int) -> Player:
        return Player("expert", seed, effort=self.effort, conventions=frozenset(self.conventions), knows=self.knows)


@dataclass(frozen=True)
class Rating:
    verdict: str  # best, sound, mistake or blunder
    loss: float = 0.0  # in points; 0 unless it is a mistake or a blunder
    gap: float = field(default=0.0, compare=False)  # behind Expert's choice as measured, noise and all
    error: float = field(default=0.0, compare=False)  # the gap's standard error

    @property
    def behind(self) -> float:
        """The points by which it is surely worse than Expert's choice, though they may be too few for a mistake."""
        return self.loss or (self.gap if self.gap > _BEYOND_NOISE * self.error else 0.0)

    @property
    def slip(self) -> float:
        """What it counts for in "played like". One great blunder says less about a player than several slips."""
        return math.log1p(self.behind)


@dataclass(frozen=True)
class Grade:
    verdict: str
    loss: float
    better: Action  # the hint
    reason: Reason  # after a mistake, what was wrong; otherwise the reason for the choice made

    @property
    def is_mistake(self) -> bool:
        return self.loss > 0


def verdict_on(loss: float) -> str:
    return "blunder" if loss >= BLUNDER else "mistake"


def rating_for(gap: float, error: float) -> Rating:
    if gap < max(MISTAKE, _BEYOND_NOISE * error):
        return Rating("sound", 0.0, gap, error)
    return Rating(verdict_on(gap), gap, gap, error)


def _kin(view: View, action: Action) -> object:
    """What choices that come to the same thing have in common: for cards, that nobody holds one between them."""
    if isinstance(action, Pass):
        return frozenset(action.cards)
    if not isinstance(action, Play):
        return action
    pack, place = view.rules.pack, view.rules.pack.place[action.card]
    harmless = {*view.hand, *view.discards, *(card for trick in view.table.tricks for card in trick.cards)}
    while pack.card_at.get(place + 1) in harmless and (place + 1) % 16:
        place += 1
    return place


class Assessment:
    """Expert's choice, and how any other compares. Nothing is searched until it is asked for."""

    def __init__(self, view: View, coach: Coach) -> None:
        # A review cannot know what the game clock showed, so no opinion may depend on it.
        self.view, self.coach = replace(view, seconds_left=None), coach
        options: list[Action] = [Play(view.seat, card) for card in view.proper_cards]
        options = options or [PlaceBid(view.seat, bid) for bid in view.legal_bids]
        self.options = tuple(options) if view.hand and len(options) > 1 else ()  # every proper card or open bid
        self._values: dict[object, list[float]] = {}  # on each deal

    @cached_property
    def decision(self) -> Decision:
        return decide(self.view, self.coach.expert(_CHOOSING))

    @property
    def best(self) -> Action:
        return self.decision.action

    @property
    def matters(self) -> bool:
        """False when all the cards that may be played are equals."""
        return len({_kin(self.view, each) for each in self.options}) != 1

    def _played_out(self, actions: Sequence[Action]) -> list[list[float]]:
        """The deals are always the same, so a choice's value does not depend on which others were asked about."""
        stands_for = {_kin(self.view, each): each for each in self.options}
        wanted = {
            kin: stands_for.get(kin, each) for each in actions if (kin := _kin(self.view, each)) not in self._values
        }
        if wanted:
            found = outcomes(self.view, list(wanted.values()), self.coach.expert(_WEIGHING))
            self._values |= {kin: [deal.value for deal in deals] for kin, deals in zip(wanted, found, strict=True)}
        return [self._values[_kin(self.view, each)] for each in actions]

    @cached_property
    def weighed(self) -> dict[Action, Weighed]:
        """Every option, best first."""
        values = dict(zip(self.options, self._played_out(self.options), strict=True))
        order = sorted(values, key=lambda each: -fmean(values[each]))
        return {each: Weighed(each, fmean(values[each]), _gap(values[order[0]], values[each])[1]) for each in order}

    def _as_bid(self, action: Action) -> Action:
        """A count is weighed as the team bid that it would lead to, if partner took it at its word."""
        if not isinstance(action, Count):
            return action
        numbers = {each.bid.tricks: each for each in self.weighed if isinstance(each, PlaceBid) and not each.bid.is_nil}
        aim = next(iter(numbers)) + self._miscount(action)
        return numbers[min(numbers, key=lambda tricks: abs(tricks - aim))]

    def _miscount(self, count: Count) -> float:
        if not isinstance(self.best, Count):
            return 0
        error = count.sure - self.best.sure + (count.possible - self.best.possible) / 2
        return error if abs(error) > _FAIR_COUNT else 0

    def _is_best(self, action: Action) -> bool:
        return not self.matters or _kin(self.view, action) == _kin(self.view, self.best)

    def _searched_gap(self, action: Action) -> float:
        """How far behind Expert's own search put it, on other deals and with the endings solved."""
        searched = {each.action: each.value for each in self.decision.weighed}
        return searched[self.best] - searched[action] if action in searched and self.best in searched else math.inf

    def rate(self, action: Action) -> Rating:
        if self._is_best(action):
            return Rating("best")
        if self._searched_gap(action) < _TRIFLE:
            return Rating("sound")
        if isinstance(action, Count) and isinstance(self.best, Count) and not self._miscount(action):
            return Rating("sound")
        if isinstance(action, Look) and self.view.rules.partner_of(self.view.seat) in self.view.table.blind_nil_open:
            return Rating("sound")  # the blind nil is left to partner, not lost
        gap, error = _gap(*self._played_out((self._as_bid(self.best), self._as_bid(action))))
        return rating_for(min(gap, self._searched_gap(action)), error)  # only what both have found is charged

    def rate_each(self, actions: Sequence[Action]) -> list[Rating]:
        """Quicker than one at a time, since the deals are drawn once."""
        others = [each for each in actions if each in self.options and not self._is_best(each)]
        others = [each for each in others if self._searched_gap(each) >= _TRIFLE]
        if others and self.best in self.options:
            self._played_out([self.best, *others])
        return [self.rate(each) for each in actions]

    def reason(self, action: Action) -> Reason:
        decision = self.decision if action == self.best else Decision(action)
        return explain(self.view, decision, self.coach.names, self.coach.expert(_COMPARING))

    def grade(self, action: Action) -> Grade:
        rating, coach = self.rate(action), self.coach
        if rating.loss:
            reason = explain_mistake(self.view, action, self.best, coach.expert(_COMPARING), coach.names)
        else:
            reason = self.reason(action)
        return Grade(rating.verdict, rating.loss, self.best, reason)


def _gap(better: Sequence[float], worse: Sequence[float]) -> tuple[float, float]:
    """The mean difference, deal by deal, and its standard error."""
    gaps = [one - other for one, other in zip(better, worse, strict=True)]
    mean = fmean(gaps)
    return mean, _ALIKE * math.sqrt(math.fsum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))


def is_graded(view: View, action: Action) -> bool:
    """Whether there was a choice to judge. Reneges, made books and the two-player draw are left alone."""
    if isinstance(action, Play):
        return len(view.proper_cards) > 1 and action.card in view.proper_cards
    if isinstance(action, PlaceBid | Count):
        return len(view.legal_bids) > 1 or not view.hand
    return isinstance(action, Look | Pass)
