"""The director's scripts for the draw, the cut and the deal."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from game.rules import Cut, Phase, View
from game.rules.actions import Draw
from game.rules.cards import card_name
from game.rules.events import Dealt
from game.rules.seats import SOUTH, Seat, clockwise_from, left_of
from game.ui.table.layout import Spot

if TYPE_CHECKING:
    from game.ui.table.director import Director, Script

_BETWEEN_CARDS = 0.03


def draw(director: Director, event: Draw) -> Script:
    stage, company = director.stage, director.company
    director.scene.dealing = True
    if event.cutter is not None:
        director.scene.explain("first-diamond")
        director.notes.caption(f"The referee shuffles. {company.does(event.cutter, 'cut')}.", 9)
        director.sound("shuffle")
        yield from _split_deck(director)
    elif event.cards:
        director.notes.caption("Everyone draws, and the highest card deals", 9)
        yield 0.5
    turned: Counter[Seat] = Counter()
    for index, (seat, card) in enumerate(event.cards):
        if index == 4 and event.cutter is None:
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
    how = "" if not event.cards else "with the high card" if event.cutter is None else "with the first diamond"
    director.notes.caption(company.does(event.dealer, "deal", how), 9)
    yield 1.4
    director.notes.clear("caption")


def _split_deck(director: Director) -> Script:
    stage = director.stage
    for half in (0, 1):
        stage.put(("packet", half), None, Spot("deck", order=half * 20))
        stage.send(("packet", half), Spot("packet", half, half))
    yield 0.5
    for half in (0, 1):
        stage.send(("packet", half), Spot("deck", order=20 - half * 20), leaving=True)
    yield 0.35


def cut(director: Director, event: Cut) -> Script:
    director.notes.caption(director.company.does(event.seat, "cut"), 1.2)
    yield from _split_deck(director)


def deal(director: Director, event: Dealt, view: View) -> Script:
    stage, scene, tiles = director.stage, director.scene, director.stage.layout.tiles
    scene.dealing = True
    order = [
        (seat, index)
        for index in range(14)
        for seat in clockwise_from(left_of(event.dealer))
        if index < event.sizes[seat]
    ]
    stage.pieces.clear()
    director.sound("shuffle")
    for card in view.hand:
        stage.foresee(card, Spot("hand"))
    if tiles:
        for number, key in enumerate(order):
            stage.put(key, None, Spot("mix", 0, number))
        for stir in (1, 2):
            for number, key in enumerate(order):
                stage.send(key, Spot("mix", stir, number), 0.55)
            yield 0.55
    else:
        yield from _split_deck(director)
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
        owner = "you" if seat == SOUTH else director.company.names[seat]
        director.notes.caption(f"The {card_name(card)} flips over on its way to {owner}", 4)
        scene.explain("flip")
        yield 2.4
        del stage.pieces[card]
    if view.table.phase in (Phase.CUT, Phase.DEAL):  # a misdeal
        return
    if view.rules.misdeals and not event.flipped:
        director.notes.caption("Hands counted: 13 each", 1.3)
        scene.explain("counted")
    for index, card in enumerate(scene.hand.in_order(view.hand)):
        stage.turn_up((SOUTH, index), card, 0.3, index * 0.03)
    yield 0.7
