"""The feats on the trophy shelf. Each is declared once, with the test that the player's history has to pass."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.rules import Table
from game.rules.results import Item
from game.rules.scoring import DIME
from game.rules.seats import SOUTH
from game.storage.games.summary import Summary
from game.text.levels import rating_of

_EXPERTS = 1940  # the least rating of the club's experts


class Played(NamedTuple):
    """One game, from the player's side."""

    summary: Summary
    table: Table

    def items(self, kind: str, ours: bool = True) -> Iterator[Item]:
        for result in self.table.results:
            for side, score in enumerate(result.sides):
                if (side == self.summary.side) == ours:
                    yield from (item for item in score.items if item.kind == kind)

    def times(self, kind: str, ours: bool = True) -> int:
        return sum(1 for _ in self.items(kind, ours))

    @property
    def won_in_play(self) -> bool:
        return bool(self.summary.won) and self.summary.hands >= 4

    @property
    def most_behind(self) -> int:
        totals = ([side.total for side in result.sides] for result in self.table.results)
        return max((max(each) - each[self.summary.side] for each in totals), default=0)


class Career(NamedTuple):
    wins: Sequence[str | None]  # for each game that counts: the name of its rules if it was won
    daily_streak: int  # the longest
    best_daily: float  # per cent

    @property
    def longest_run(self) -> int:
        return max((len(list(run)) for won, run in groupby(self.wins, lambda win: win is not None) if won), default=0)


class Feat(NamedTuple):
    title: str
    line: str
    icon: str
    in_game: Callable[[Played], object] = lambda _: False
    in_career: Callable[[Career], object] = lambda _: False


def _beat_experts(game: Played) -> bool:
    summary, rules = game.summary, game.table.rules
    rivals = (summary.levels[seat] for seat in rules.seats if rules.side_of(seat) != summary.side)
    return bool(summary.won) and not summary.helped and min(map(rating_of, rivals)) >= _EXPERTS


def _shut_out(game: Played) -> bool:
    return game.won_in_play and sorted(game.summary.scores)[-2] <= 0


def _caught_renege(game: Played) -> bool:
    # Books also come from the other side's wrong challenge, but a computer player never makes one.
    return any(result.sides[game.summary.side].moved > 0 for result in game.table.results) or bool(
        game.summary.won and game.summary.ending == "renege"
    )


FEATS = (
    Feat("First win", "Win a game.", "trophy", lambda g: g.summary.won),
    Feat("Untouched", "Make a nil.", "eye", lambda g: g.summary.nils_made),
    Feat("Ghost", "Make three nils in one game.", "eye", lambda g: g.summary.nils_made >= 3),
    Feat(
        "Sight unseen", "Make a blind nil.", "eye", lambda g: any(i.blind and i.seat == SOUTH for i in g.items("nil"))
    ),
    Feat("Nil breaker", "Break an opponent’s nil.", "scissors", lambda g: g.times("failed-nil", ours=False)),
    Feat(
        "Dime",
        "Bid ten and make it.",
        "star",
        lambda g: g.times("dime") or any(i.count >= DIME for i in g.items("made")),
    ),
    Feat(
        "Dime stopper",
        "Set a bid of ten or more.",
        "scissors",
        lambda g: any(i.count >= DIME for i in g.items("set", False)),
    ),
    Feat(
        "Boston",
        "Take every trick of a hand.",
        "crown",
        lambda g: any(r.boston == g.summary.side for r in g.table.results),
    ),
    Feat("Blind faith", "Make a blind six.", "star", lambda g: any(item.blind for item in g.items("made"))),
    Feat("Hat trick", "Set them three times in a game.", "scissors", lambda g: g.times("set", ours=False) >= 3),
    Feat("Clean sheet", "Win without being set.", "check", lambda g: g.won_in_play and not g.summary.sets),
    Feat("Travelling light", "Win with five bags or fewer.", "bag", lambda g: g.won_in_play and g.summary.bags <= 5),
    Feat("Comeback", "Win from 200 behind.", "chart", lambda g: g.summary.won and g.most_behind >= 200),
    Feat("Shut-out", "Win with them on zero or less.", "crown", _shut_out),
    Feat("Eagle eye", "Catch a renege.", "whistle", _caught_renege),
    Feat("Giant killer", "Beat Experts with no help.", "crown", _beat_experts),
    Feat("On a roll", "Win five games in a row.", "chart", in_career=lambda c: c.longest_run >= 5),
    Feat(
        "Well travelled",
        "Win under five sets of rules.",
        "grid",
        in_career=lambda c: len({*c.wins} - {None}) >= 5,
    ),
    Feat("Regular", "Play a week of dailies.", "calendar", in_career=lambda c: c.daily_streak >= 7),
    Feat("Top of the field", "Score 75% in a daily.", "calendar", in_career=lambda c: c.best_daily >= 75),
)

# What has been kept about past games is worked out again when this changes.
EDITION = " ".join(feat.title for feat in FEATS)


def feats_in(game: Played) -> int:
    """A bit for each of FEATS."""
    return sum(1 << place for place, feat in enumerate(FEATS) if feat.in_game(game))


class Earned(NamedTuple):
    title: str
    line: str
    icon: str
    helped: bool  # it has never been won without help


def earned(games: Iterable[tuple[Summary, int]], daily_streak: int = 0, best_daily: float = 0) -> dict[str, Earned]:
    """By title. The games are those that count, in order, each with its `feats_in`."""
    games, found = list(games), {}
    for helped in (True, False):
        allowed = [(game, bits, helped or not game.helped) for game, bits in games]
        career = Career(
            [game.rules_name if game.won and ok else None for game, _, ok in allowed], daily_streak, best_daily
        )
        kinds = {bits for _, bits, ok in allowed if ok}
        for place, feat in enumerate(FEATS):
            if feat.in_career(career) or any(bits >> place & 1 for bits in kinds):
                found[feat.title] = Earned(feat.title, feat.line, feat.icon, helped)
    return found
