"""What the history shows of the player, worked out in the background."""

from pathlib import Path

from game.ai.reading.learning import REMEMBERED_HANDS, Impression
from game.club.acquaintance import (
    impression_from,
)
from game.match.past.background import Task, Tell
from game.match.thinkers import Thinkers
from game.storage.games.record import Record
from game.storage.store import Store
from game.workers.worker import Job


class Recollection:
    """What the games begun `since` show of the player. A thread lists them, and the background worker replays them."""

    def __init__(self, store: Store, thinkers: Thinkers, since: str, playing: Record | None = None) -> None:
        """A game that is being played is left out. With none, the saved game is taken in."""
        unfinished = None if playing else store.load_game()
        but = record.id if (record := playing or unfinished) else ""

        def paths(tell: Tell) -> list[Path]:
            games = (game for game in store.summaries(tell) if game.started >= since and game.id != but and game.hands)
            own = [game for game in games if game.handover or not (game.helped or game.autoplayed)]
            return [store.past_path(game.id) for game in own[:REMEMBERED_HANDS]]

        self._worker, self._listing = thinkers.background, Task(paths, thinkers.inline)
        self._unfinished = unfinished if unfinished and unfinished.started >= since else None
        self._job: Job | None = None
        self.impression: Impression | None = None
        self._listing.start()

    def poll(self) -> bool:
        """True at the moment when the impression is ready."""
        if self.impression or self._listing.busy:
            return False
        if self._job is None and (self._listing.value or self._unfinished):
            self._job = self._worker.submit(impression_from, self._listing.value or [], self._unfinished)
        if self._job is None or self._job.done:
            self.impression = (self._job and self._job.result) or Impression()
        return self.impression is not None

    def close(self) -> None:
        self._listing.stop()
        if self._job:
            self._job.cancel()
