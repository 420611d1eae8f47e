"""Composes the table from a seat's view: which cards lie where, and what is drawn over what."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules import Phase, View
from game.rules.bidding import passes_due
from game.rules.cards import SUIT_NAMES, Card
from game.rules.seats import EAST, NORTH, SEATS, SOUTH, WEST, opposite
from game.rules.table import IN_HAND
from game.rules.tricks import suit_led
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.table import corner, hud
from game.ui.table.layout import IN_HAND as HAND_LAYER
from game.ui.table.layout import Spot
from game.ui.table.notes import side_note
from game.ui.table.prompts import ConfirmRenege

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene

_PLATE_LAYER = 50


def pieces(view: View, hand: dict[Card, Spot]) -> dict[Hashable, tuple[Card | None, Spot]]:
    table = view.table
    if table.phase not in IN_HAND:
        return {}
    wanted: dict[Hashable, tuple[Card | None, Spot]] = {card: (card, spot) for card, spot in hand.items()}
    gone = Counter(seat for seat, _ in table.plays)
    for seat, count in passes_due(table)[: table.passes_made]:
        gone.update({seat: count, opposite(seat): -count})
    for seat in SEATS:
        if seat != SOUTH or not table.has_looked(SOUTH):
            held, place = 13 - gone[seat], "hand" if seat == SOUTH else "fan"
            wanted |= {(seat, index): (None, Spot(place, seat, index, held)) for index in range(held)}
    for order, (seat, card) in enumerate(table.trick.plays if table.trick else ()):
        wanted[card] = card, Spot("trick", seat, order)
    for side in table.rules.sides if table.rules.reneges else ():
        won = table.won(side)
        wanted |= {("book", side, index): (None, Spot("rack", side, index, won)) for index in range(won)}
    return wanted


def _scores(scene: TableScene, ui: Canvas) -> None:
    layout, table = scene.stage.layout, scene.shown.table
    title = scene.guide.title if scene.guide else scene.match.record.rules_name
    ui.add(Control("scoreboard", layout.scoreboard, scene.toolbar.score_pad, focusable=False))
    hud.scoreboard(ui, layout, scene.company, table, title, scene.scores)
    if table.rules.table_talk or table.rules.reneges:
        hud.referee(ui, layout, table)


def _corner(scene: TableScene, ui: Canvas) -> None:
    layout, table, company = scene.stage.layout, scene.shown.table, scene.company
    if table.phase is not Phase.DRAW:
        ui.blit(ui.art.dealer_chip(ui.px(36)), layout.dealer_chip(table.dealer))
    if table.rules.reneges and table.phase in (Phase.PLAY, Phase.GATHER, Phase.SCORE):
        rect = corner.racks(ui, layout, company, table)
        widgets.button(
            ui, rect, "Challenge", scene.toolbar.challenge, icon="whistle", enabled=scene.toolbar.may_interrupt
        )
    elif scene.tracking:
        corner.tracker(ui, layout, company, table)


def _furniture(scene: TableScene, ui: Canvas) -> None:
    """The cards change in every frame, but most of this only once a trick."""
    layout, table, seconds_left = scene.stage.layout, scene.shown.table, scene.match.seconds_left
    between_cards = (table.deal_number, table.tricks, table.bids, table.offences, table.rulings)
    settled = between_cards if table.phase is Phase.PLAY else table
    ui.part("scores", (settled, scene.scores), partial(_scores, scene, ui))
    if table.rules.minutes:
        ui.part("clock", (table.time_up, math.ceil(seconds_left)), partial(hud.clock, ui, layout, table, seconds_left))
    turn = SOUTH if scene.asking else NORTH if table.phase is Phase.COUNT and NORTH in table.actors else table.turn
    for seat in SEATS:
        on_turn = seat == turn and not scene.dealing and table.phase is not Phase.CUT
        plate = partial(hud.plate, ui, layout, scene.company, table, seat, on_turn)
        ui.part(f"plate {seat}", (settled, on_turn), plate)
    ui.part("corner", (table, scene.toolbar.may_interrupt), partial(_corner, scene, ui))


def _trick_marks(scene: TableScene, ui: Canvas) -> None:
    layout, table = scene.stage.layout, scene.shown.table
    trick = table.trick
    if trick is None or scene.sweeping or table.phase not in (Phase.PLAY, Phase.GATHER):
        return
    for seat, card in () if isinstance(scene.prompt, ConfirmRenege) else trick.plays:
        if (piece := scene.stage.pieces.get(card)) is None or piece.origin:
            continue
        pose = layout.pose(piece.spot)
        piece.dim, piece.glow = False, seat == trick.winner and len(trick.cards) > 1
        beside = pose.height * ui.art.aspect / 2 + 60
        under = -104 if scene.advice.showing else 104  # the hint takes the room below
        x, y = {NORTH: (beside, -56), EAST: (0, under), SOUTH: (-beside, 58), WEST: (0, under)}[seat]
        if piece.glow:
            widgets.badge(ui, (pose.x + x, pose.y + y), "Wins" if len(trick.cards) == 4 else "Winning", "crown")
        elif seat == trick.leader:
            words = "You led" if seat == SOUTH else f"{scene.company.names[seat]} led"
            ui.text(words, FRect(pose.x + x - 48, pose.y + y - 11, 96, 22), 14, ink.IVORY, align="centre")
    if scene.picking:
        pose = layout.pose(Spot("trick", SOUTH))
        slot = FRect(0, 0, 114, 158)
        slot.center = pose.x, pose.y
        ui.dashed(slot, ink.BRASS)
        led, pack = suit_led(table), table.rules.pack
        ask = (
            "Your lead"
            if led is None
            else f"Follow {SUIT_NAMES[led]}"
            if pack.of_suit(scene.shown.hand, led)
            else "Play any card"
        )
        ui.text("Your turn", FRect(slot.x + 6, slot.centery - 22, 102, 24), 18, ink.GILT, "sans-semibold", "centre")
        ui.text(ask, FRect(slot.x + 9, slot.centery + 6, 96, 44), 15, align="centre", wrap=True, top=True)


def draw(scene: TableScene, ui: Canvas) -> None:
    stage = scene.stage
    ui.place(ui.art.felt(ui.surface.size, scene.app.settings.theme))
    scene.hand.dress(ui)
    cards = stage.ordered(ui)

    def draw_cards(below: float) -> None:
        while cards and cards[0][0].layer < below:
            stage.draw(ui, *cards.pop(0))

    draw_cards(_PLATE_LAYER)
    _furniture(scene, ui)
    _trick_marks(scene, ui)
    draw_cards(HAND_LAYER)
    if scene.prompt:
        scene.prompt.draw(ui)
    draw_cards(float("inf"))
    stage.work_ahead(ui)
    scene.hand.draw_marks(ui)
    scene.toolbar.draw(ui)
    if scene.guide and (note := scene.guide.note(scene.shown)):
        side_note(ui, stage.layout, scene.guide.title, note)
    if scene.pause:
        rect = FRect(stage.layout.centre[0] - 120, stage.layout.caption_y - 16, 240, 46)
        widgets.button(ui, rect, scene.pause, scene.proceed, style="gold", default=True)
    scene.advice.draw(ui)
    scene.notes.draw(ui, stage.layout, tips=not scene.advice.showing)
