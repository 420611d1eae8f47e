"""The side panel of a review: the result, the mistakes, the reading of the cards and the fairness of the deal."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.coach.review.fairness import Share, follows_from_number
from game.coach.review.grading import Grading
from game.coach.review.hands import Game, PlayedHand
from game.coach.review.report import Fault
from game.coach.review.words import WORKING, place_of
from game.rules import Rules, Table
from game.rules.results import HandResult
from game.text.actions import choice_words
from game.text.grammar import capital, plural
from game.text.players import Company
from game.text.scores import figure, item_words, points, signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.views.sides import VERDICT_COLOURS, side_colour


def draw_result(ui: Canvas, rect: FRect, company: Company, result: HandResult) -> None:
    rules, sides = company.rules, company.sides
    for side, cell in zip(sides, widgets.columns(rect, len(sides), 12), strict=True):
        score = result.sides[side]
        name = company.side_name(side)
        items = score.items if rules.partners else score.items[:1]
        words = capital(", ".join(item_words(company, item) for item in items) or "no score")
        with ui.saying(f"{name}: {signed(score.points)}. {words}.", cell):
            colour, size = side_colour(rules, side), 32 if rules.partners else 26
            ui.text(name, FRect(cell.x, cell.y, cell.w, 20), 15, colour, "sans-semibold", shorten=True)
            ui.text(signed(score.points), FRect(cell.x, cell.y + 20, cell.w, 40), size, ink.IVORY, "serif-semibold")
            ui.text(words, FRect(cell.x, cell.y + 60, cell.w, 36), 14, ink.QUIET, wrap=True, top=True, shorten=True)


def draw_score(ui: Canvas, row: FRect, company: Company, table: Table) -> None:
    """As it stood at the deal, which is what many a choice turns on."""
    widgets.panel(ui, FRect(row.x, row.y, row.w, 40 + 22 * len(company.sides)), 12)
    row = FRect(row.x + 14, row.y + 10, row.w - 28, 20)
    widgets.caption(ui, "At the deal", row)
    for place, side in enumerate(company.sides, 1):
        line, colour = row.move(0, 22 * place - 1), side_colour(company.rules, side)
        bags = f" · {plural(table.bags[side], 'bag')}" if company.rules.bag_limit else ""
        score = ui.text_width(words := figure(table.scores[side]) + bags, 15, "sans-semibold")
        name = FRect(line.x, line.y, line.w - score - 4, line.h)
        ui.text(company.side_name(side), name, 15, colour, "sans-semibold", shorten=True)
        ui.text(words, line, 15, ink.IVORY, "sans-semibold", "right")


def draw_mistakes(
    ui: Canvas, rect: FRect, grading: Grading, hand: int, shown: Fault | None, go_to: Callable[[Fault], object]
) -> None:
    """Those of one hand, in the order made."""
    faults, head = [each for each in grading.report.faults if each.hand == hand], FRect(rect.x, rect.y, rect.w, 24)
    lost = grading.report.by_hand.get(hand)
    if lost is None:
        words = "This hand could not be graded" if hand in grading.failed else "There was nothing to grade"
        ui.text("Grading your choices…" if hand in grading.waiting else words, head, 15, ink.QUIET)
        return
    tally = f"{plural(len(faults), 'mistake')} gave away {points(lost)}" if faults else "No mistakes"
    ui.text(tally, head, 15, ink.IVORY, "sans-semibold")
    with ui.scrolling(f"mistakes:{hand}", FRect(rect.x - 6, rect.y + 28, rect.w + 12, rect.h - 28)):
        for place, fault in enumerate(faults):
            cell = FRect(rect.x, rect.y + 34 + place * 66, rect.w, 60)
            control = Control(f"mistake:{place}", cell, partial(go_to, fault))
            widgets.tile(ui, control, fault == shown, 12, tick=False)
            _mistake(ui, cell, grading.game.record.rules, fault)
    if not faults:
        ui.disc((rect.centerx, rect.y + 108), 30, ink.TILE, ink.BRASS)
        ui.icon("check", (rect.centerx, rect.y + 108), 32, ink.GILT)
        words = "On what you could see, Expert finds nothing clearly better."
        ui.text(words, FRect(rect.x + 30, rect.y + 152, rect.w - 60, 64), 16, ink.QUIET, align="centre", wrap=True)


def _mistake(ui: Canvas, cell: FRect, rules: Rules, fault: Fault) -> None:
    words = FRect(cell.x + 14, cell.y + 7, cell.w - 84, 24)
    what = f"{capital(place_of(rules, fault))}: {choice_words(fault.chose)}"
    ui.text(what, words, 16, ink.IVORY, "sans-semibold", shorten=True)
    ui.text(f"Better: {choice_words(fault.better)}", words.move(0, 22), 15, ink.QUIET, shorten=True)
    loss, colour = FRect(cell.right - 70, cell.y, 58, cell.h), VERDICT_COLOURS[fault.verdict]
    ui.text(signed(-fault.cost), loss, 23, colour, "serif-semibold", "right", spoken=f"cost {points(fault.cost)}")


def draw_paragraphs(ui: Canvas, rect: FRect, title: str, paragraphs: Sequence[str]) -> None:
    widgets.caption(ui, title, FRect(rect.x, rect.y, rect.w, 24))
    y = rect.y + 32
    with ui.scrolling("paragraphs", FRect(rect.x, y - 2, rect.w, rect.bottom - y)):
        for words in paragraphs:
            height = ui.text_height(words, rect.w, 16)
            with ui.aside(words == WORKING):
                ui.text(words, FRect(rect.x, y, rect.w, height + 1), 16, wrap=True, top=True)
            y += height + 16


def draw_deal(
    ui: Canvas, rect: FRect, game: Game, hand: PlayedHand, found: Sequence[Sequence[Share]], company: Company
) -> None:
    number = game.shown_number
    for place, title in enumerate(("This hand", f"All {len(game.hands)} hands")[: len(game.hands)]):
        _draw_shares(ui, rect.move(0, place * 148), title, found[place], company)
    words = "High cards are jacks and better. "
    if number is None:
        words += "The game’s number, from which every deal follows, is shown once the game is over."
    elif follows_from_number(hand, number):
        words += f"Checked: this is the deal that game number {number} gives. Anyone can type it in and see."
    else:
        words += f"This is not the deal that game number {number} gives."
    ui.text(words, FRect(rect.x, rect.y + 298, rect.w, 80), 14, ink.QUIET, wrap=True, top=True)


def _draw_shares(ui: Canvas, rect: FRect, title: str, shares: Sequence[Share], company: Company) -> None:
    """Each bar is split as the cards were; the marks stand where even shares would split it."""
    widgets.caption(ui, title, FRect(rect.x, rect.y, rect.w, 20))
    rules, sides = company.rules, company.sides
    for place, share in enumerate(shares):
        row = FRect(rect.x, rect.y + 24 + place * 62, rect.w, 22)
        ui.text(share.what, FRect(row.x, row.y, 110, row.h), 15, ink.IVORY, "sans-semibold")
        expected = f"{share.expected:g} expected, {share.usual[0]} to {share.usual[1]} usual"
        ui.text(expected, FRect(row.x + 112, row.y, row.w - 112, row.h), 14, ink.QUIET, align="right")
        # Every side keeps room for its figure, however few it was dealt.
        least = 64 if rules.partners else 30
        x, spare = row.x, row.w - least * len(sides)
        for side in sides:
            bar = FRect(x, row.y + 26, least + spare * share.dealt[side] / sum(share.dealt), 24)
            ui.box(bar.inflate(-2, 0), side_colour(rules, side), radius=6)
            label = f"{company.side_name(side)} {share.dealt[side]}"
            label = label if ui.text_width(label, 14, "sans-bold") < bar.w - 6 else str(share.dealt[side])
            ui.text(label, bar.inflate(-4, -2), 14, ink.INK, "sans-bold", "centre")
            x = bar.right
        for mark in range(1, len(sides)):
            x = row.x + row.w * mark / len(sides)
            ui.polygon([(x, row.y + 51), (x - 5, row.y + 58), (x + 5, row.y + 58)], ink.IVORY)
