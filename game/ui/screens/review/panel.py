"""The side panel of a review: the result, the grades, luck and skill, and the fairness of the deal."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.coach.opinion import Grade
from game.coach.review.fairness import Share
from game.coach.review.grades import costliest
from game.coach.review.study import Study
from game.rules.results import HandResult
from game.text.actions import choice_words
from game.text.grammar import capital, plural
from game.text.players import Company
from game.text.scores import item_words, signed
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
        ui.text(name, FRect(cell.x, cell.y, cell.w, 20), 15, side_colour(rules, side), "sans-semibold", shorten=True)
        size = 32 if rules.partners else 26
        ui.text(signed(score.points), FRect(cell.x, cell.y + 20, cell.w, 40), size, ink.IVORY, "serif-semibold")
        items = score.items if rules.partners else score.items[:1]
        words = capital(", ".join(item_words(company, item) for item in items) or "no score")
        ui.text(words, FRect(cell.x, cell.y + 60, cell.w, 36), 14, ink.QUIET, wrap=True, top=True, shorten=True)


def draw_grades(ui: Canvas, rect: FRect, study: Study, at: int, go_to: Callable[[int], object]) -> None:
    head = FRect(rect.x, rect.y, rect.w, 24)
    worst = costliest(study.grades.items())
    if study.progress < 1:
        ui.text(f"Grading your {plural(len(study.choices), 'choice')}…", head.move(0, -3), 15, ink.QUIET)
        widgets.progress(ui, FRect(rect.x, head.bottom - 1, rect.w, 5), study.progress)
    else:
        ui.text(_tally(study), head, 15, ink.IVORY, "sans-semibold")
    for place, (moment, grade) in enumerate(worst):
        cell = FRect(rect.x, rect.y + 36 + place * 74, rect.w, 66)
        widgets.tile(ui, Control(f"mistake:{place}", cell, partial(go_to, moment)), moment == at, 12, tick=False)
        _mistake(ui, cell, study, moment, grade)
    if study.progress == 1 and not worst and study.grades:
        ui.disc((rect.centerx, rect.y + 108), 30, ink.TILE, ink.BRASS)
        ui.icon("check", (rect.centerx, rect.y + 108), 32, ink.GILT)
        words = "On what you could see, Expert finds nothing clearly better."
        ui.text(words, FRect(rect.x + 30, rect.y + 152, rect.w - 60, 64), 16, ink.QUIET, align="centre", wrap=True)
    _luck_and_skill(ui, FRect(rect.x, rect.bottom - 124, rect.w, 124), study)


def _tally(study: Study) -> str:
    if study.failures:
        return f"{plural(study.failures, 'choice')} could not be graded"
    if not study.choices:
        return "You had no choice to make"
    mistakes = sum(grade.is_mistake for grade in study.grades.values())
    return f"{plural(len(study.choices), 'choice')}, {plural(mistakes, 'mistake') if mistakes else 'no mistakes'}"


def _mistake(ui: Canvas, cell: FRect, study: Study, at: int, grade: Grade) -> None:
    moment, colour = study.moments[at], VERDICT_COLOURS[grade.verdict]
    assert moment.action is not None and moment.view is not None
    where = f"{study.record.rules.trick_word.capitalize()} {moment.trick}" if moment.trick else "Before play"
    words = FRect(cell.x + 14, cell.y + 9, cell.w - 88, 24)
    ui.text(f"{where}: {choice_words(moment.action)}", words, 16, ink.IVORY, "sans-semibold", shorten=True)
    ui.text(f"Better: {choice_words(grade.better)}", words.move(0, 24), 15, ink.QUIET, shorten=True)
    loss = FRect(cell.right - 70, cell.y + 7, 58, 32)
    ui.text(signed(-grade.loss), loss, 23, colour, "serif-semibold", "right")
    ui.text("points", FRect(loss.x, loss.bottom, loss.w, 18), 13, ink.QUIET, align="right")


def _luck_and_skill(ui: Canvas, rect: FRect, study: Study) -> None:
    ui.fill(FRect(rect.x, rect.y, rect.w, 1), ink.EDGE)
    widgets.caption(ui, "Luck and skill", FRect(rect.x, rect.y + 10, rect.w, 20))
    body = FRect(rect.x, rect.y + 34, rect.w, 52)
    if study.skill is None:
        words = "Expert is playing your cards…" if study.is_measuring else "This hand could not be measured."
        ui.text(words, body, 15, ink.QUIET)
        return
    scored, expert = round(study.skill.scored), round(study.skill.expert)
    figures = {"Your margin": scored, "Expert’s": expert, "Difference": scored - expert}
    for (label, value), cell in zip(figures.items(), widgets.columns(body, 3, 8), strict=True):
        colour = ink.GILT if label == "Difference" else ink.IVORY
        ui.text(signed(value), FRect(cell.x, cell.y, cell.w, 32), 24, colour, "serif-semibold")
        ui.text(label, FRect(cell.x, cell.y + 32, cell.w, 19), 14, ink.QUIET)
    note = "Expert had your cards, partner and opponents."
    ui.text(note, FRect(rect.x, rect.y + 90, rect.w, 36), 13, ink.QUIET, wrap=True, top=True)


def draw_shares(ui: Canvas, rect: FRect, title: str, shares: Sequence[Share], company: Company) -> None:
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


def verdict_words(grade: Grade) -> tuple[str, str]:
    """What follows the move in bold, and the sentence under it."""
    if grade.is_mistake:
        return f"a {grade.verdict}. Better was {choice_words(grade.better)}", grade.reason.text
    if grade.verdict == "best":
        return "Expert’s choice too", grade.reason.text
    return f"sound, though Expert chose {choice_words(grade.better)}", grade.reason.text
