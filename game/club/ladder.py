"""The club ladder: everyone by rating with the player among them, and the player's record with and against each."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.club.characters import CAST
from game.club.counted import counts
from game.rules.seats import NORTH, SEATS_FOR, SOUTH
from game.storage.games.summary import Summary
from game.text.players import YOU


class Rung(NamedTuple):
    place: int
    who: str
    rating: int


def ladder(rating: float) -> list[Rung]:
    """Best first. The player has to pass a member, and not just draw level."""
    ratings = {key: each.rating for key, each in CAST.items()} | {YOU: round(rating)}
    order = sorted(ratings, key=lambda who: (-ratings[who], who == YOU))
    return [Rung(place, who, ratings[who]) for place, who in enumerate(order, 1)]


def own_place(rating: float) -> int:
    return next(rung.place for rung in ladder(rating) if rung.who == YOU)


class Meetings(NamedTuple):
    """The player's games beside one member, or against them."""

    games: int
    won: int
    hands: int
    lead: int  # the player's points less the other side's, in all
    run: int  # the latest wins in a row, or below zero losses
    last: Summary

    @property
    def points_a_hand(self) -> float:
        return self.lead / max(1, self.hands)


class Pairing(NamedTuple):
    who: str
    as_partner: bool


def _pairings(game: Summary) -> Iterator[tuple[Pairing, int]]:
    """Each member who sat at the table, with the player's lead as it concerns them."""
    for side, seat in enumerate(SEATS_FOR[game.players] if game.characters else ()):
        if seat != SOUTH and game.characters[seat] in CAST:
            lead = game.lead if game.partners else game.scores[game.side] - game.scores[side]
            yield Pairing(game.characters[seat], game.partners and seat == NORTH), lead


def meetings(oldest_first: Iterable[Summary]) -> dict[Pairing, Meetings]:
    found: dict[Pairing, Meetings] = {}
    for game in filter(counts, oldest_first):
        for pairing, lead in _pairings(game):
            games, won, hands, total, run, _ = found.get(pairing) or (0, 0, 0, 0, 0, game)
            run = max(run, 0) + 1 if game.won else min(run, 0) - 1
            found[pairing] = Meetings(games + 1, won + bool(game.won), hands + game.hands, total + lead, run, game)
    return found
