"""The report on a game: how the chance of winning went, what was given away, and where."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from game.coach.opinion import verdict_on
from game.coach.review.hands import Game, PlayedHand
from game.coach.review.skill import played_like, slips_a_hand
from game.coach.review.winning import win_chance
from game.rules import Action, Count, Look, Pass, PlaceBid, Play, new_game
from game.rules.seats import SOUTH
from game.storage.files.text import BadFile
from game.storage.games import action_log
from game.storage.games.record import Graded, Mistake

_TURN = 0.15  # of the chance of winning; a hand that moves it less is no turning point
_MOST_TURNS = 3


@dataclass(frozen=True)
class Fault:
    """One of the player's mistakes, with its place in the game."""

    hand: int
    step: int  # among the hand's actions
    trick: int  # 0 before the play
    chose: Action
    better: Action
    cost: float
    why: str

    @property
    def verdict(self) -> str:
        return verdict_on(self.cost)


@dataclass(frozen=True)
class GivenAway:
    """Points a hand."""

    bidding: float
    play: float

    @property
    def in_all(self) -> float:
        return self.bidding + self.play


@dataclass(frozen=True)
class Report:
    """Of the hands graded so far. Without any, the figures are None."""

    by_hand: dict[int, float]  # the points that the player gave away
    own: GivenAway | None
    partners: GivenAway | None
    played_like: int | None
    faults: tuple[Fault, ...]  # in the order made

    def costliest(self, most: int = 3) -> list[Fault]:
        return sorted(self.faults, key=lambda fault: -fault.cost)[:most]


def _fault(hand: PlayedHand, mistake: Mistake) -> Fault | None:
    """None if it does not fit the hand, as in a file that has been edited."""
    step = mistake.step - hand.first
    with suppress(BadFile):
        better = action_log.decode(mistake.better)
        if 0 <= step < len(hand.actions):
            view, chose = hand.states[step].view(SOUTH), hand.actions[step]
            cards = (better.card,) if isinstance(better, Play) else better.cards if isinstance(better, Pass) else ()
            kinds = Play | PlaceBid | Count | Pass | Look
            if all(isinstance(each, kinds) and each.seat == SOUTH for each in (chose, better)) and {*cards} <= {
                *view.hand
            }:
                trick = len(view.table.tricks) + 1 if isinstance(chose, Play) else 0
                return Fault(hand.number, step, trick, chose, better, mistake.cost, mistake.why)
    return None


def kept_grades(game: Game) -> dict[int, Graded]:
    """By hand, those in the game's record that fit it."""
    return {
        each.hand: each
        for each in game.record.graded
        if 1 <= each.hand <= len(game.hands) and all(_fault(game.hand(each.hand), one) for one in each.mistakes)
    }


def to_grade(game: Game) -> list[int]:
    """A hand thrown in before the bids is no hand to measure by."""
    return [hand.number for hand in game.hands if hand.result.scored]


def report(game: Game, grades: dict[int, Graded]) -> Report:
    hands = [grades[number] for number in sorted(grades)]
    if not hands:
        return Report({}, None, None, None, ())
    partners = GivenAway(fmean(each.partner_bidding for each in hands), fmean(each.partner_play for each in hands))
    faults = (_fault(game.hand(each.hand), mistake) for each in hands for mistake in each.mistakes)
    return Report(
        {each.hand: each.bidding + each.play for each in hands},
        GivenAway(fmean(each.bidding for each in hands), fmean(each.play for each in hands)),
        partners if game.record.rules.partners else None,
        played_like(slips_a_hand(hands, len(hands))),
        tuple(filter(None, faults)),
    )


def win_chances(game: Game) -> list[float]:
    """The player's side's, before each hand and after the last. A game forfeited in mid-hand has that hand too."""
    tables = [new_game(game.record.rules).table, *(hand.states[-1].table for hand in game.hands)]
    if game.last.table.ending and not tables[-1].ending:
        tables.append(game.last.table)
    return [win_chance(table, table.rules.side_of(SOUTH)) for table in tables]


def turning_points(chances: list[float]) -> list[int]:
    """The hands that moved the chance most, in order."""
    moves = {hand: abs(after - before) for hand, (before, after) in enumerate(pairwise(chances), 1)}
    return sorted(hand for hand in sorted(moves, key=lambda hand: -moves[hand])[:_MOST_TURNS] if moves[hand] >= _TURN)
