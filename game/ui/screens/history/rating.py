"""The player's rating, its chart, and whom to play next."""

from pygame import FRect

from game.club.characters import ANYONE, CAST, usually
from game.club.rating import LEVEL_RATINGS, even_match, ratings
from game.rules.shuffle import Chance
from game.storage.games.summary import Summary
from game.storage.preferences.settings import LEVELS
from game.text.grammar import plural
from game.text.scores import signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.shell.preferences import Preferences

_MOST_POINTS = 120


def _draw_chart(ui: Canvas, rect: FRect, run: list[float]) -> None:
    values = (*run, *LEVEL_RATINGS.values())
    low, high = min(values) - 60, max(values) + 60
    plot = FRect(rect.x + 116, rect.y + 30, rect.w - 124, rect.h - 60)

    def height(value: float) -> float:
        return plot.bottom - plot.h * (value - low) / (high - low)

    widgets.caption(ui, "Your rating, game by game", FRect(rect.x, rect.y, rect.w, 20))
    for level, value in LEVEL_RATINGS.items():
        ui.fill(FRect(plot.x, height(value), plot.w, 1), ink.EDGE)
        ui.text(f"{LEVELS[level]} {value}", FRect(rect.x, height(value) - 10, 108, 20), 14, ink.QUIET, align="right")
    shown = run[:: -(1 + len(run) // _MOST_POINTS)][::-1]
    points = [(plot.x + plot.w * place / max(1, len(shown) - 1), height(value)) for place, value in enumerate(shown)]
    ui.lines(points, ink.GILT, 2.5)
    ui.disc(points[-1], 6, ink.GILT)
    words = "Games with a hint, an undo or the tracker are not rated."
    ui.text(words, FRect(plot.x, rect.bottom - 20, plot.w, 20), 14, ink.QUIET, align="centre")


def draw_rating(ui: Canvas, area: FRect, summaries: list[Summary], prefs: Preferences, then: Handler) -> None:
    run, settings = ratings(summaries), prefs.settings
    chart = FRect(area.x, area.y + 6, 800, area.h - 6)
    widgets.panel(ui, chart, 14, ink.EDGE)
    with ui.aside():
        _draw_chart(ui, chart.inflate(-40, -32), run)
    side = FRect(chart.right + 32, chart.y, area.right - chart.right - 32, chart.h)
    widgets.caption(ui, "Rating", FRect(side.x, side.y, side.w, 24))
    ui.text(f"{run[-1]:.0f}", FRect(side.x, side.y + 28, side.w, 88), 76, ink.GILT, "serif-semibold")
    words = "Everyone starts here. It moves with each game that you finish unhelped."
    if len(run) > 1:
        words = f"After {plural(len(run) - 1, 'rated game')}. "
        words += f"The last moved it {signed(run[-1] - run[-2])}; your best is {max(run):.0f}."
    ui.text(words, FRect(side.x, side.y + 122, side.w, 76), 17, ink.QUIET, wrap=True, top=True)
    level, chance = even_match(run[-1], settings.partner_level)
    west, east = Chance("rivals", len(run)).shuffled(key for key in usually(level) if key != settings.partner)[:2]
    widgets.caption(ui, "Whom to play next", FRect(side.x, side.y + 244, side.w, 24))
    for place, who in enumerate((west, east)):
        ui.portrait(who, (side.x + 62 + place * 136, side.y + 344), 112, ink.THEM)
    widgets.heading(ui, f"{CAST[west].name} and {CAST[east].name}", FRect(side.x, side.y + 420, side.w, 36), 26)
    partner = "your partner" if settings.partner == ANYONE else CAST[settings.partner].name
    words = f"They play as {LEVELS[level]}. With {partner} as {LEVELS[settings.partner_level]}, "
    words += f"you should win about {round(10 * chance)} games in 10."
    ui.text(words, FRect(side.x, side.y + 462, side.w, 100), 17, ink.QUIET, wrap=True, top=True)

    def seat_them() -> None:
        prefs.change(west=west, east=east, level=level)
        then()

    widgets.button(
        ui, FRect(side.x, side.bottom - 56, side.w, 56), "Seat them at my table", seat_them, style="gold", size=19
    )
