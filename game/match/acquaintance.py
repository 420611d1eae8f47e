"""Getting to know the player from each hand of the game in progress, on top of what the history shows."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import reduce
from math import isfinite
from typing import Any, Protocol

from game.ai.reading.learning import Impression, Observation
from game.ai.tendencies import STRANGERS, USUAL, Tendencies
from game.club.acquaintance import (
    knowing,
    known_in,
    observations,
    partner_allows,
    tendencies_from,
    with_known,
)
from game.club.impressions import announcement, matters
from game.coach.allowances import last_allowances
from game.match.match import Match
from game.match.recollection import Recollection
from game.rules import Action
from game.rules.seats import NORTH
from game.rules.table import IN_HAND, Phase
from game.storage.games.record import Record
from game.storage.preferences.settings import Settings
from game.workers.worker import Job


def _stored(said: Tendencies) -> tuple[str, ...]:
    return tuple(f"{name} {value:g}" for name, value in said._asdict().items() if value != getattr(USUAL, name))


def _said(settings: Settings) -> Tendencies:
    values = []
    for name, _, value in (entry.partition(" ") for entry in settings.partner_allows):
        with suppress(ValueError):
            values += [(name, float(value))] if name in USUAL._fields and isfinite(float(value)) else []
    return tendencies_from(values)


class Preferences(Protocol):
    settings: Settings

    def change(self, **settings: Any) -> None: ...


class Acquaintance:
    """Keeps a match's record of what is known up to date. That never changes while a hand is under way."""

    def __init__(
        self, match: Match, learns: bool, prefs: Preferences, recall: Callable[[Record], Recollection]
    ) -> None:
        self._match, self._learns, self._prefs, self._recall = match, learns and not match.autoplay, prefs, recall
        # A numbered game starts from nothing, and leaves alone what partner has said in other games.
        self._remembers = not match.record.numbered
        forgotten = self._remembers and match.record.started < prefs.settings.known_since
        self._studied = len(match.table.results) if forgotten else 0
        self._seen: list[Observation] = []
        self._past: Recollection | None = None
        self._job: Job | None = None
        self._said = _said(prefs.settings) if self._remembers else known_in(match.record, match.table.hand_number)
        self._noticed = self._said  # until the history has been read

    @property
    def _is_on(self) -> bool:
        return self._learns and self._prefs.settings.learns_you

    @property
    def _is_between_hands(self) -> bool:
        return self._match.table.phase not in IN_HAND and not self._match.table.ending

    def _learn(self) -> None:
        match = self._match
        if self._remembers and self._past is None:
            self._past = self._recall(match.record)
        if self._job is None and len(match.table.results) > self._studied:
            self._job = match.thinker.submit(observations, match.record, self._studied)
            self._studied = len(match.table.results)
        is_wiser = bool(self._past and self._past.poll())
        if self._job and self._job.done:
            self._seen += self._job.result or []
            self._job, is_wiser = None, True
        if is_wiser and not self._job and (before := self._past.impression if self._past else Impression()):
            self._noticed = reduce(Impression.after, self._seen, before).noticed

    def settle(self) -> bool:
        """Take in what has been learned. False while the next deal must wait a moment for the last hand's lesson."""
        match = self._match
        if self._is_on:
            self._learn()
        if not self._is_between_hands:
            return True
        coming = match.table.hand_number + (match.table.phase is Phase.HAND_OVER)
        match.record = with_known(match.record, coming, self._noticed if self._is_on else USUAL)
        return not (self._is_on and self._job)

    def news(self) -> str:
        """What partner has to say before the next hand. She says it once."""
        record, rules, said = self._match.record, self._match.record.rules, self._said
        if not (self._is_on and self._is_between_hands and partner_allows(rules, record.levels)):
            return ""
        telling = (name for name in USUAL._fields if matters(name, rules, record.conventions))
        self._said = said._replace(**{name: getattr(self._noticed, name) for name in telling})
        if self._remembers and self._said != said:
            self._prefs.change(partner_allows=_stored(self._said))
        return announcement(said, self._said, rules)

    def ask_why(self, then: Callable[[Mapping[Action, str]], object]) -> None:
        """For a sentence on each of partner's last choices that was changed by what she knows, if there are any."""
        match, record = self._match, self._match.record
        partner = knowing(match.players[NORTH], record, match.table.hand_number)
        if record.rules.partners and partner.knows != STRANGERS:
            match.thinker.submit(last_allowances, record, partner, then=lambda job: job.result and then(job.result))

    def close(self) -> None:
        if self._past:
            self._past.close()
