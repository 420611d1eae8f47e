"""The player's choices against Expert's, judged only on what could be known at the time."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.ai.advice import weigh
from game.ai.player import Decision, Player, Weighed, decide
from game.coach.reasons.explain import Reason, explain
from game.coach.review.hands import PlayedHand
from game.rules import Action, PlaceBid, Play, View
from game.rules.seats import SOUTH
from game.text.players import Names

MISTAKE, BLUNDER = 3.0, 20.0  # points given away
_BEYOND_NOISE = 2.0  # standard errors


@dataclass(frozen=True)
class Grade:
    verdict: str  # best, sound, mistake or blunder
    loss: float  # in points; 0 unless it is a mistake or a blunder
    better: Action  # Expert's choice after a mistake, and otherwise the player's own
    reason: Reason  # for that choice

    @property
    def is_mistake(self) -> bool:
        return self.loss > 0


def choices(hand: PlayedHand) -> tuple[int, ...]:
    """The steps at which the player chose among proper cards, or among bids with the cards in sight."""

    def is_choice(view: View, action: Action) -> bool:
        if isinstance(action, Play) and action.seat == SOUTH:
            return len(view.proper_cards) > 1 and action.card in view.proper_cards
        return isinstance(action, PlaceBid) and action.seat == SOUTH and bool(view.hand) and len(view.legal_bids) > 1

    return tuple(step for step, action in enumerate(hand.actions) if is_choice(hand.states[step].view(SOUTH), action))


def _clear_loss(weighed: tuple[Weighed, ...], better: Action, chosen: Action) -> float:
    by_action = {each.action: each for each in weighed}
    loss = by_action[better].value - by_action[chosen].value
    noise = by_action[better].error + by_action[chosen].error
    return loss if loss >= max(MISTAKE, _BEYOND_NOISE * noise) else 0.0


def grade(view: View, action: Action, names: Names, effort: float = 1.0) -> Grade:
    weighed = weigh(view, 1, effort)
    if _clear_loss(weighed, weighed[0].action, action):
        # The best of several noisy figures flatters itself, so the charge must be proved again on fresh deals,
        # and against the move that Expert would really make.
        better = decide(view, Player("expert", 2, effort=effort)).action
        weighed = weigh(view, 3, effort)
        if loss := _clear_loss(weighed, better, action):
            pair = tuple(each for each in weighed if each.action in (better, action))
            reason = explain(view, Decision(better, False, pair), names)
            return Grade("blunder" if loss >= BLUNDER else "mistake", loss, better, reason)
    is_best = next(each.value for each in weighed if each.action == action) >= weighed[0].value
    return Grade("best" if is_best else "sound", 0.0, action, explain(view, Decision(action, False, weighed), names))


def costliest(grades: Iterable[tuple[int, Grade]], most: int = 3) -> list[tuple[int, Grade]]:
    return sorted((each for each in grades if each[1].is_mistake), key=lambda each: -each[1].loss)[:most]


def quick_account(view: View, action: Action, names: Names) -> Reason:
    """The reason that the position alone gives for what a seat did."""
    return explain(view, Decision(action, False), names)


def searched_account(view: View, action: Action, player: Player, names: Names) -> Reason:
    """A computer player's reason, with its search run again."""
    return explain(view, replace(decide(view, player), action=action), names)
