"""The statistics of the games chosen: eight figures and a chart."""

from pygame import FRect

from game.coach.review.statistics import Statistics
from game.text.grammar import plural
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.views.charts import draw_skill_chart


def draw_statistics(ui: Canvas, rect: FRect, statistics: Statistics) -> None:
    figures = _figures(statistics)
    for row in range(2):
        cells = widgets.columns(FRect(rect.x, rect.y + row * 136, rect.w, 124), 4)
        for cell, tile in zip(cells, figures[row * 4 :], strict=False):
            draw_figure(ui, cell, *tile)
    chart = FRect(rect.x, rect.y + 272, rect.w, rect.h - 272)
    widgets.panel(ui, chart, 14, ink.EDGE)
    draw_skill_chart(ui, chart.inflate(-40, -32), statistics.lost_by_game)


def _rate(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def _figures(of: Statistics) -> list[tuple[str, str, str]]:
    """For each tile: its caption, its figure and the line beneath."""
    helped = f", {of.won_helped:,} with help" if of.won_helped else ""
    streak = f"{'Won' if of.streak > 0 else 'Lost'} {abs(of.streak)}" if of.streak else "–"
    lost = "once a hand is graded" if of.lost is None else f"giving away {of.lost:.1f} points a hand"
    figures = [
        ("Games won", _rate(of.won, of.games), f"{of.won:,} of {of.games:,}{helped}"),
        ("Streak", streak, f"Best: {plural(of.best_streak, 'win')} in a row"),
        ("Contracts", _rate(of.contracts_made, of.contracts), f"{of.contracts_made:,} of {of.contracts:,} made"),
        ("Played like", str(of.played_like or "–"), lost),
        ("Nils", _rate(of.nils_made, of.nils), f"{of.nils_made:,} of {of.nils:,} made"),
        ("Bags", f"{of.bags / of.hands:.1f}" if of.hands else "–", f"a hand, {of.bags:,} in all"),
        ("Sets", f"{of.sets:,}", f"in {of.hands:,} hand{'s' * (of.hands != 1)}"),
        ("Dimes", f"{of.dimes_made:,}", f"made, of {of.dimes:,} bid"),
    ]
    return figures if of.games else [(caption, "–", "once a game ends") for caption, _, _ in figures]


def draw_figure(ui: Canvas, cell: FRect, caption: str, value: str, line: str) -> None:
    ui.box(cell, ink.PANEL_TOP, to=ink.PANEL, edge=ink.EDGE, radius=14)
    x, width = cell.x + 16, cell.w - 28
    widgets.caption(ui, caption, FRect(x, cell.y + 12, width, 18))
    ui.text(value, FRect(x, cell.y + 32, width, 44), 34, ink.IVORY, "serif-semibold")
    ui.text(line, FRect(x, cell.y + 78, width, 40), 14, ink.QUIET, wrap=True, top=True)
