"""What the club knows of the player: learned from their games, and written into a game's record as it is played."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any

from game.ai.levels import Player
from game.ai.reading.allowing import making_up
from game.ai.reading.learning import REMEMBERED_HANDS, Impression, Observation, observe
from game.ai.tendencies import STRANGERS, USUAL, Knowledge, Tendencies
from game.rules import Rules, apply, new_game
from game.rules.seats import NORTH, SOUTH, put
from game.storage.games.record import Known, Record
from game.storage.games.record_files import peek_record

# A file may hold any value, but the players can reckon only with these.
_LEAST, _MOST = Tendencies(-3, 0.3, -100, 0.05, 0.01), Tendencies(3, 2, 100, 0.95, 0.9)


def observations(record: Record, after: int = 0) -> list[Observation]:
    """What the player's own hands show, leaving out the first `after` results."""
    state, seen = new_game(record.rules), []
    for action in record.actions:
        before, (state, _) = state.table, apply(state, action)
        is_new = len(state.table.results) > max(after, len(before.results))
        if is_new and record.is_own(before.hand_number):
            seen.append(observe(before, SOUTH, record.conventions if record.rules.partners else ()))
    return seen


def impression_from(newest_first: Sequence[Path], unfinished: Record | None = None) -> Impression:
    """From as many of these games as it takes to fill the memory. One that cannot be read is passed over."""
    seen = observations(unfinished) if unfinished else []
    for path in newest_first:
        if len(seen) < REMEMBERED_HANDS and (found := peek_record(path)):
            seen[:0] = observations(found[0])
    return reduce(Impression.after, seen[-REMEMBERED_HANDS:], Impression())


def tendencies_from(values: Iterable[tuple[str, float]]) -> Tendencies:
    """The last value given for each."""
    return Tendencies(*map(max, _LEAST, map(min, _MOST, USUAL._replace(**dict(values)))))


def known_in(record: Record, hand: int) -> Tendencies:
    return tendencies_from((each.tendency, each.value) for each in record.known if each.hand <= hand)


def with_known(record: Record, hand: int, noticed: Tendencies) -> Record:
    """The record, with this allowed for from `hand` on."""
    kept = replace(record, known=tuple(each for each in record.known if each.hand < hand))
    values: dict[Any, float] = noticed._asdict()
    before = known_in(kept, hand)._asdict()
    news = (Known(hand, name, value) for name, value in values.items() if value != before[name])
    return replace(record, known=(*kept.known, *news))


def partner_allows(rules: Rules, levels: Sequence[str]) -> bool:
    """Whether the player has a partner, and one who is good enough to allow for them."""
    return rules.partners and Player(levels[NORTH], knows=(_MOST,) * 4).knows != STRANGERS


def as_player_knows(record: Record, hand: int) -> Knowledge:
    """What the coach goes by: that partner is making up for the player, who must not then do so again."""
    south = known_in(record, hand)
    if south == USUAL or not partner_allows(record.rules, record.levels):
        return STRANGERS
    return put(STRANGERS, NORTH, Tendencies(overbid=making_up(south)))


def knowing(player: Player, record: Record, hand: int) -> Player:
    """A computer player in one hand of a game. The opponents have heard what partner is doing about the player."""
    if not record.known:
        return player
    return replace(player, knows=put(as_player_knows(record, hand), SOUTH, known_in(record, hand)))
