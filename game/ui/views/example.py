"""An idea's example in cards: the bids, the trick so far, and the hand with the right card raised."""

from pygame import FRect

from game.coach.ideas.example import Example
from game.rules import Pass, Play, View
from game.rules.cards import Card
from game.rules.seats import SEAT_NAMES, SOUTH, Seat
from game.storage.preferences.settings import Settings
from game.text.actions import count_words, headline
from game.text.grammar import listed
from game.text.scores import figure
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.views.sorting import in_order


def _who(view: View, seat: Seat) -> str:
    return "You" if seat == SOUTH else "Partner" if seat == view.rules.partner_of(SOUTH) else SEAT_NAMES[seat]


def _standing(view: View) -> str:
    table = view.table
    said = [f"{_who(view, count.seat)} {count_words(count)}" for count in table.counts if not table.bids]
    bids = [f"{_who(view, seat)} {bid}" for seat, bid in table.bids]
    parts = [f"Bids: {listed(bids)}." if bids else f"Counts: {listed(said)}." if said else "Nobody has bid."]
    if table.tricks:
        parts.append(f"Tricks: {table.won(view.side)} to {len(table.tricks) - table.won(view.side)}.")
    if any(table.scores):
        parts.append(f"Score: {figure(table.scores[0])} to {figure(table.scores[1])}.")
    if any(table.bags):
        parts.append(f"Bags: {table.bags[0]} to {table.bags[1]}.")
    return " ".join(parts)


def draw_example(ui: Canvas, rect: FRect, example: Example, settings: Settings) -> None:
    """Needs 420 x 400."""
    with ui.picture(rect):
        _draw(ui, rect, example, settings)


def _draw(ui: Canvas, rect: FRect, example: Example, settings: Settings) -> None:
    view, action = example.view, example.action
    ui.use_deck(view.rules)
    ui.blit(ui.art.felt((ui.px(rect.w), ui.px(rect.h)), settings.theme), rect.center)
    ui.box(rect.inflate(14, 14), edge=ink.NIGHT, width=7, radius=21)
    ui.box(rect, edge=ink.BRONZE_EDGE, radius=14)
    ui.text(_standing(view), FRect(rect.x + 20, rect.y + 12, rect.w - 40, 46), 16, align="centre", wrap=True)
    # With nothing led yet, the last trick is what the idea goes by.
    trick = view.table.trick
    shown = trick if trick and trick.cards else view.table.tricks[-1] if view.table.tricks else None
    plays = [(_who(view, seat), card) for seat, card in shown.plays] if shown else []
    plays += [("On offer", view.offered)] if view.offered else []
    middle = rect.y + 60 + (rect.h - 250) / 2
    for place, (name, card) in enumerate(plays):
        x = rect.centerx + (place - (len(plays) - 1) / 2) * 92
        ui.text(name, FRect(x - 44, middle - 74, 88, 22), 15, ink.GILT, "sans-semibold", "centre")
        ui.card(card, (x, middle + 6), 104, dim=shown is not trick)
    if shown and shown is not trick:
        widgets.badge(ui, (rect.centerx, middle + 58), "Last trick", size=13)
    chosen = action.cards if isinstance(action, Pass) else (action.card,) if isinstance(action, Play) else ()
    cards: list[Card | None] = [*in_order(view.hand, view.rules.pack, settings)]
    cards += [None] * view.rules.hand_size * (not cards and not view.offered)  # face down, for a blind bid
    height = min(120, (rect.w - 40) / max(1, len(cards)) / ui.art.aspect) if ui.art.deck.tiles else 120
    step = min(height * ui.art.aspect * (1 if ui.art.deck.tiles else 0.55), (rect.w - 40 - height * 0.7) / 12)
    for place, held in enumerate(cards):
        centre = rect.centerx + (place - (len(cards) - 1) / 2) * step, rect.bottom - 108 - 20 * (held in chosen)
        ui.card(held, centre, height, glow=held in chosen)
    widgets.badge(ui, (rect.centerx, rect.bottom - 24), headline(view, action), "check")
