"""What leaving a game will cost, in words: it is counted as if it had been left, so the dialog cannot be wrong."""

from collections.abc import Sequence
from dataclasses import replace

from game.club.counted import Rated
from game.club.rating import Change, change_by
from game.rules import Concede
from game.rules.seats import SOUTH
from game.storage.games.record import Record
from game.storage.games.summary import Summary, summary_of


def _words(change: Change) -> str:
    game, rated = change.counted
    if rated is Rated.CALLED_OFF:
        return "No hand has been scored, so it does not count."
    rating = f"goes from {change.before:.0f} to {change.after:.0f}" if change.points else f"stays at {change.after:.0f}"
    aid = "help was first taken" if game.handover and game.handover.to == "help" else "the computer took over"
    why = {
        Rated.PARTLY: f", by your chances when {aid}",
        Rated.AIDED: ", since the computer played for you" if game.autoplayed else ", since you had help",
        Rated.REPEAT: ", since you have played this game number before",
    }
    return f"It counts as a loss. Your rating {rating}{why.get(rated, '')}."


def of_conceding(record: Record, newest_first: Sequence[Summary]) -> str:
    return _words(change_by(summary_of(replace(record, actions=(*record.actions, Concede(SOUTH)))), newest_first))


def of_replacing(record: Record, newest_first: Sequence[Summary]) -> str:
    return _words(change_by(summary_of(record), newest_first))
