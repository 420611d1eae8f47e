"""What the choices in a finished hand gave away, judged by what each player could see at the time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from game.ai.player import decide
from game.club.acquaintance import knowing
from game.coach.opinion import Assessment, Coach, Rating, is_graded
from game.coach.review.hands import PlayedHand, split
from game.coach.review.skill import YARDSTICKS
from game.rules import Play
from game.rules.seats import SOUTH, Seat
from game.storage.games import action_log
from game.storage.games.record import Graded, Mistake, Record

_FOR_PARTNER = 0.5  # of the effort: only the sum of her choices is shown


def choices(hand: PlayedHand, seat: Seat = SOUTH) -> tuple[int, ...]:
    """The steps at which a player had something to decide."""
    own = (step for step, action in enumerate(hand.actions) if getattr(action, "seat", None) == seat)
    return tuple(step for step in own if is_graded(hand.states[step].view(seat), hand.actions[step]))


def rated(
    hand: PlayedHand, seat: Seat, coach: Coach, beside: Sequence[str] = ()
) -> Iterator[tuple[int, Assessment, list[Rating]]]:
    """Each choice's step and assessment, with its rating and then those of what these levels would have chosen."""
    for step in choices(hand, seat):
        found = Assessment(hand.states[step].view(seat), coach)
        theirs = [decide(found.view, replace(coach.expert(0), level=level)).action for level in beside]
        yield step, found, found.rate_each([hand.actions[step], *theirs])


def grade_hand(record: Record, number: int, coach: Coach) -> Graded:
    """The player's choices and partner's. Raises ValueError for a hand that has not been finished."""
    hand, partner = split(record).hand(number), record.rules.partner_of(SOUTH)
    own = list(rated(hand, SOUTH, coach.in_hand(record, number), YARDSTICKS))
    knows = knowing(coach.expert(0), record, number).knows
    as_partner = replace(coach, effort=_FOR_PARTNER * coach.effort, knows=knows)
    partners = [] if partner is None else list(rated(hand, partner, as_partner))
    figures = [
        round(sum(rs[0].loss for step, _, rs in each if isinstance(hand.actions[step], Play) == in_play), 1)
        for each in (own, partners)
        for in_play in (False, True)
    ]
    grades = {step: found.grade(hand.actions[step]) for step, found, ratings in own if ratings[0].loss}
    mistakes = tuple(
        Mistake(
            hand.first + step, round(grade.loss, 1), action_log.encode(grade.better), grade.reason.principle or "",
            grade.reason.text,
        )
        for step, grade in grades.items()
    )  # fmt: skip
    slips, medium, easy = (round(float(sum(ratings[at].slip for _, _, ratings in own)), 2) for at in range(3))
    return Graded(number, figures[0], figures[1], figures[2], figures[3], slips, mistakes, medium, easy)


_remembered = lru_cache(maxsize=4)(grade_hand)


def grade_hand_once(record: Record, number: int, coach: Coach) -> Graded:
    """For the background worker. A report opened at a game's end asks for the last hand just after the table has."""
    return _remembered(replace(record, graded=(), seconds=0.0), number, coach)


def with_grades(record: Record, graded: Graded) -> Record:
    others = (each for each in record.graded if each.hand != graded.hand)
    return replace(record, graded=tuple(sorted((*others, graded), key=lambda each: each.hand)))
