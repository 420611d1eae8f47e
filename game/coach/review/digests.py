"""What only a replay can tell of each past game. It is worked out a game at a time, and kept in the cache."""

import json
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from game.club.feats import FEATS, Played
from game.rules import Table
from game.rules.seats import SOUTH
from game.storage.files.file_notes import FileNotes
from game.storage.games.replays import state_after
from game.storage.games.summary import Summary
from game.storage.store import Store

_NAME = Path("history", "digests")
_EDITION = " ".join(feat.title for feat in FEATS).encode()  # a new feat has every game looked at again


class Digest(NamedTuple):
    feats: list[str]
    bids: list[list[int]]  # the player's own numbers, each with the tricks then taken


def _bids(table: Table) -> list[list[int]]:
    if table.rules.bidding != "individual":
        return []
    played = (result for result in table.results if result.how == "played")
    return [
        [b.tricks, each.taken[SOUTH]]
        for each in played
        for s, b in each.bids
        if s == SOUTH and b.tricks and not b.blind
    ]


class Digests:
    def __init__(self, store: Store, summaries: list[Summary]) -> None:
        self._store, self._notes = store, FileNotes(store.cache / "digests")
        self.games = [game for game in summaries if game.won is not None and not game.autoplayed]
        kept = json.loads(self._notes.get(_NAME, _EDITION) or "{}")
        self._known = {key: Digest(*kept[key]) for key in map(self._key, self.games) if key in kept}
        self._waiting = [game for game in self.games if self._key(game) not in self._known]

    @staticmethod
    def _key(game: Summary) -> str:
        return f"{game.id} {game.hands} {game.ending}"  # an unfinished game may be taken up again

    @property
    def progress(self) -> float:
        return 1 - len(self._waiting) / max(1, len(self.games))

    def work(self) -> bool:
        """Replay one more game; False when there was none."""
        if not self._waiting:
            return False
        game = self._waiting.pop()
        if record := self._store.load_past(game.id):
            played = Played(game, state_after(record.rules, record.actions).table)
            self._known[self._key(game)] = Digest([f.title for f in FEATS if f.in_game(played)], _bids(played.table))
        if not len(self._waiting) % 200:
            self._notes.put(_NAME, _EDITION, json.dumps(self._known))
        return True

    def feats(self) -> set[str]:
        return {title for digest in self._known.values() for title in digest.feats}

    def tricks_by_bid(self, most: int) -> dict[int, list[int]]:
        """For each bid, how many over or under it each hand came. Bids above `most` go with it."""
        found: dict[int, list[int]] = {}
        for bid, taken in (each for digest in self._known.values() for each in digest.bids):
            found.setdefault(min(bid, most), []).append(taken - bid)
        return dict(sorted(found.items()))


_PER_BID = 32  # more than a hand has tricks


def bids_in(table: Table) -> tuple[int, ...]:
    """A number for each hand in which the player bid tricks of their own: the bid, and the tricks then taken."""
    if table.rules.bidding != "individual":
        return ()
    bids = ((bid, each) for each in table.results if each.how == "played" for seat, bid in each.bids if seat == SOUTH)
    return tuple(_PER_BID * bid.tricks + each.taken[SOUTH] for bid, each in bids if bid.tricks and not bid.blind)


def tricks_by_bid(games: Iterable[Iterable[int]], most: int) -> dict[int, Counter[int]]:
    """For each bid, how many hands came so many tricks over or under it. Bids above `most` go with it."""
    found: dict[int, Counter[int]] = {}
    for number, hands in sorted(Counter(chain.from_iterable(games)).items()):
        bid, taken = divmod(number, _PER_BID)
        found.setdefault(min(bid, most), Counter())[taken - bid] += hands
    return found
