"""What a game that has just ended did for the player: the rating, the ladder, and new feats."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.club.characters import CAST
from game.club.counted import Rated
from game.club.feats import Earned
from game.club.ladder import ladder, own_place
from game.club.rating import Change
from game.text.grammar import listed
from game.text.players import YOU
from game.text.scores import signed

_UNRATED = {
    Rated.CALLED_OFF: "no hand was scored",
    Rated.AIDED: "there was help from the first hand",
    Rated.REPEAT: "you have played this number before",
}


@dataclass(frozen=True)
class News:
    rating_line: str
    ladder_line: str  # empty unless the player's place has changed
    feats: tuple[Earned, ...]

    @property
    def lines(self) -> list[str]:
        feats = (f"New feat{', with help' * feat.helped}: {feat.title}. {feat.line}" for feat in self.feats)
        return [f"{line}." for line in (self.rating_line, self.ladder_line) if line] + list(feats)


def nth(place: int) -> str:
    """Up to 20th."""
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}"


def _rating_line(change: Change) -> str:
    game, rated = change.counted
    if rated in _UNRATED:
        why = "the computer played for you" if game.autoplayed and rated is Rated.AIDED else _UNRATED[rated]
        return f"Not rated: {why}"
    line = f"Rating {round(change.after)} ({signed(change.points) if change.points else 'no change'})"
    if rated is Rated.PARTLY and game.handover:
        line += f", up to {'help' if game.handover.to == 'help' else 'autoplay'} in hand {game.handover.scored + 1}"
    return line


def _ladder_line(change: Change) -> str:
    before, after = own_place(change.before), own_place(change.after)
    if before == after:
        return ""
    between = ladder(change.after)[min(before, after) - 1 : max(before, after)]
    names = listed([CAST[rung.who].name for rung in between if rung.who != YOU])
    way, relation = ("Up", "past") if after < before else ("Down", "behind")
    return f"{way} to {nth(after)} on the ladder, {relation} {names}"


def news_of(change: Change, before: Mapping[str, Earned], after: Mapping[str, Earned]) -> News:
    """A feat is news again when it is first won without help."""
    fresh = tuple(feat for title, feat in after.items() if title not in before or before[title].helped > feat.helped)
    return News(_rating_line(change), _ladder_line(change), fresh)
