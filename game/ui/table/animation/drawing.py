"""The scripts for two players drawing their hands from the stock."""

from collections.abc import Hashable

from game.rules import Phase, View
from game.rules.actions import Pick
from game.rules.cards import Card
from game.rules.seats import SOUTH
from game.ui.table.animation.dealing import shuffle
from game.ui.table.animation.director import Director, Steps
from game.ui.table.layout import Spot
from game.ui.table.pieces import pieces, stock_pieces

_TOP = Spot("stock", order=7)


def stocked(director: Director, view: View) -> Steps:
    yield from shuffle(director, range(len(view.rules.pack.cards)))
    for key in list(director.stage.pieces):
        director.stage.send(key, _TOP, leaving=True)
    director.explain("stock")
    yield from _offer(director, view)


def picked(director: Director, pick: Pick, view: View) -> Steps:
    """The top card goes where it was sent, and the next goes the other way."""
    stage, turns = director.stage, sum(each.seat == pick.seat for each in view.table.picks)
    places = stock_pieces(view) | pieces(view, director.prefs.settings)
    kept: Hashable = (pick.seat, turns - 1)
    discarded: Hashable = ("discard", turns - 1)
    if pick.seat == SOUTH:
        (kept,), discarded = set(view.hand) - set(director.shown.hand), view.discards[-1]
    for key in (kept, discarded) if pick.keep else (discarded, kept):
        face, spot = places[key]
        if key not in stage.pieces:
            _take_from_stock(director, key, face)
        stage.send(key, spot, 0.3)
        director.sound("deal")
        yield 0.22 if pick.seat == SOUTH else 0.12
    if view.table.phase is not Phase.PICK:
        yield 0.9  # the last discard must be seen before the piles are cleared away
    yield from _offer(director, view)


def _take_from_stock(director: Director, key: Hashable, face: Card | None) -> None:
    director.stage.put(key, None, _TOP)
    if face:
        director.stage.turn_up(key, face, 0.3)


def _offer(director: Director, view: View) -> Steps:
    if view.offered:
        _take_from_stock(director, view.offered, view.offered)
    director.lay_out(view, 0.3)
    yield 0.2 if view.offered else 0
