"""Round the trick: who led, who is winning, and the place that waits for the player's card."""

from pygame import FRect

from game.rules import Phase, Table
from game.rules.cards import SUIT_NAMES
from game.rules.seats import EAST, NORTH, SOUTH, WEST, Seat
from game.rules.tricks import suit_led
from game.text.grammar import capital
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Layout, Spot
from game.ui.table.stage import Piece, Stage
from game.ui.table.state import Question, TableState


def ask_words(state: TableState) -> str:
    """What the player must play; empty when they are not asked for a card."""
    if state.question is not Question.CARD:
        return ""
    if not (led := suit_led(state.shown.table)):
        return "Your lead"
    return f"Follow {SUIT_NAMES[led]}" if state.shown.rules.pack.of_suit(state.shown.hand, led) else "Play any card"


def _landed(stage: Stage, table: Table) -> list[tuple[Seat, Piece]]:
    plays = ((seat, stage.pieces.get(card)) for seat, card in (table.trick.plays if table.trick else ()))
    return [(seat, piece) for seat, piece in plays if piece and not piece.origin]


def light(stage: Stage, table: Table) -> None:
    """Before the cards are drawn: the one that is winning glows."""
    for seat, piece in _landed(stage, table):
        assert table.trick
        piece.dim, piece.glow = False, seat == table.trick.winner and len(table.trick.cards) > 1


def marks(ui: Canvas, stage: Stage, state: TableState) -> None:
    table = state.shown.table
    for seat, piece in _landed(stage, table):
        pose = stage.layout.pose(piece.spot)
        edge = pose.height * ui.art.aspect / 2
        if stage.layout.large:  # there is no room for words
            if piece.glow:
                ui.disc((pose.x + edge - 4, pose.y - 72), 17, ink.GILT, ink.INK)
                ui.icon("crown", (pose.x + edge - 4, pose.y - 72), 22, ink.INK)
            continue
        beside = edge + 60
        x, y = {NORTH: (beside, -56), EAST: (0, 104), SOUTH: (-beside, 58), WEST: (0, 104)}[seat]
        if seat != SOUTH and table.rules.players == 3:
            x, y = (34 if seat == EAST else -34), 104
        if piece.glow:
            widgets.badge(ui, (pose.x + x, pose.y + y), "Wins" if table.phase is Phase.GATHER else "Winning", "crown")
        elif table.trick and seat == table.trick.leader:
            words = f"{capital(state.company.who(seat))} led"
            ui.text(words, FRect(pose.x + x - 48, pose.y + y - 11, 96, 22), 14, ink.IVORY, align="centre")


def empty_place(ui: Canvas, layout: Layout, state: TableState) -> None:
    if not (ask := ask_words(state)):
        return
    slot = FRect(0, 0, 114, 158)
    slot.center = layout.pose(Spot("trick", SOUTH))[:2]
    ui.dashed(slot, ink.BRASS)
    if layout.large:  # the player's plate has the words
        ui.tell("Your turn", slot)
        ui.tell(ask, slot)
        return
    ui.text("Your turn", FRect(slot.x + 6, slot.centery - 22, 102, 24), 18, ink.GILT, "sans-semibold", "centre")
    ui.text(ask, FRect(slot.x + 9, slot.centery + 6, 96, 44), 15, align="centre", wrap=True, top=True)
