"""The scripts for the draw, the cut and the deal."""

from collections import Counter
from collections.abc import Hashable, Sequence

from game.rules import Phase, View
from game.rules.actions import Draw
from game.rules.events import Dealt
from game.rules.seats import SOUTH, Seat
from game.ui.table.animation.director import Director, Steps
from game.ui.table.layout import Spot
from game.ui.views.sorting import in_order

_BETWEEN_CARDS = 0.03


def draw(director: Director, event: Draw, words: str) -> Steps:
    stage, company = director.stage, director.company()
    director.dealing = True
    if event.cutter is not None:
        director.explain("first-diamond")
        director.notes.caption(f"The referee shuffles. {company.does(event.cutter, 'cut')}.", 9)
        director.sound("shuffle")
        yield from split_deck(director)
    elif event.cards:
        director.notes.caption("Everyone draws, and the highest card deals", 9)
        yield 0.5
    turned: Counter[Seat] = Counter()
    for index, (seat, card) in enumerate(event.cards):
        if index == company.rules.players and event.cutter is None:
            director.notes.caption("A tie: they draw again", 9)
            yield 0.8
        stage.foresee(card, Spot("drawn"))
        stage.put(("drawn", index), None, Spot("deck"))
        stage.turn_up(("drawn", index), card)
        stage.send(card, Spot("drawn", seat, turned[seat]))
        turned[seat] += 1
        director.sound("deal")
        yield 0.35
    if event.cards:
        stage.pieces[next(card for seat, card in reversed(event.cards) if seat == event.dealer)].glow = True
    director.notes.caption(words, 9)
    yield 1.4
    director.notes.clear("caption")


def split_deck(director: Director) -> Steps:
    stage = director.stage
    for half in (0, 1):
        stage.put(("packet", half), None, Spot("deck", order=half * 20))
        stage.send(("packet", half), Spot("packet", half, half))
    yield 0.5
    for half in (0, 1):
        stage.send(("packet", half), Spot("deck", order=20 - half * 20), leaving=True)
    yield 0.35


def shuffle(director: Director, keys: Sequence[Hashable]) -> Steps:
    """Cards are split and squared up. Tiles are mixed, and left lying under these keys."""
    stage, director.dealing = director.stage, True
    stage.pieces.clear()
    director.sound("shuffle")
    if not stage.layout.tiles:
        yield from split_deck(director)
        return
    for number, key in enumerate(keys):
        stage.put(key, None, Spot("mix", 0, number))
    for stir in (1, 2):
        for number, key in enumerate(keys):
            stage.send(key, Spot("mix", stir, number), 0.55)
        yield 0.55


def deal(director: Director, event: Dealt, view: View, words: str) -> Steps:
    stage, tiles = director.stage, director.stage.layout.tiles
    order = [
        (seat, index)
        for index in range(max(event.sizes))
        for seat in view.rules.clockwise_from(view.rules.left_of(event.dealer))
        if index < event.sizes[seat]
    ]
    for card in view.hand:
        stage.foresee(card, Spot("hand"))
    yield from shuffle(director, order)
    if not tiles:
        stage.put("deck", None, Spot("deck", order=8))
    for number, (seat, index) in enumerate(order):
        if not tiles:
            stage.put((seat, index), None, Spot("deck"))
        if number == len(order) - 1:
            stage.pieces.pop("deck", None)
        stage.send((seat, index), Spot("hand" if seat == SOUTH else "fan", seat, index, event.sizes[seat]))
        if number % 4 == 0:
            director.sound("deal")
        yield _BETWEEN_CARDS
    yield 0.3
    if event.flipped:
        seat, card = event.flipped
        stage.put(card, card, Spot("trick", seat))
        director.notes.caption(words, 4)
        director.explain("flip")
        yield 2.4
        del stage.pieces[card]
    if view.table.phase in (Phase.CUT, Phase.DEAL):  # a misdeal
        return
    if view.rules.misdeals and not event.flipped:
        director.notes.caption(words, 1.3)
        director.explain("counted")
    for index, card in enumerate(in_order(view.hand, view.rules.pack, director.prefs.settings)):
        stage.turn_up((SOUTH, index), card, 0.3, index * 0.03)
    yield 0.7
