"""The ideas that good players use, by topic, each with its page and its example."""

from functools import partial

from pygame import FRect

from game.coach.ideas.catalogue import IDEAS
from game.coach.ideas.idea import Topic
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.screens.learn.puzzles import PuzzlesTab
from game.ui.shell.scene import Scene
from game.ui.views.example import draw_example


class IdeasTab:
    def __init__(self, scene: Scene, puzzles: PuzzlesTab, key: str) -> None:
        self.scene, self.puzzles = scene, puzzles
        self.idea = IDEAS[key or next(iter(IDEAS))]

    def _open_topic(self, topic: Topic) -> None:
        if self.idea.topic is not topic:
            self.idea = next(idea for idea in IDEAS.values() if idea.topic is topic)

    def _enter_list(self, direction: int = 1) -> None:
        if direction > 0:
            self.scene.focus = f"idea:{self.idea.key}"

    def _leave_list(self, direction: int) -> None:
        self.scene.focus = "Puzzles" if direction > 0 else f"topic:{self.idea.topic.name}"

    def draw(self, ui: Canvas, area: FRect) -> None:
        chosen = self.idea
        for row, topic in enumerate(Topic):
            rect, show = FRect(area.x, area.y + 6 + row * 60, 170, 52), partial(self._open_topic, topic)
            control = Control(
                f"topic:{topic.name}", rect, self._enter_list, adjust=self._enter_list, on_focus=show, click=show
            )
            widgets.tile(ui, control, topic is chosen.topic, 12, tick=False)
            ui.text(topic.value, rect.inflate(-32, -8), 18, ink.IVORY, "sans-semibold")
        for row, idea in enumerate(each for each in IDEAS.values() if each.topic is chosen.topic):
            rect, show = FRect(area.x + 184, area.y + 6 + row * 60, 350, 52), partial(setattr, self, "idea", idea)
            control = Control(
                f"idea:{idea.key}", rect, show, idea is chosen, adjust=self._leave_list, on_focus=show, about=idea.page
            )
            widgets.tile(ui, control, idea is chosen, 12, tick=False)
            ui.text(idea.title, rect.inflate(-28, -8), 17, ink.IVORY, "sans-semibold")
        page = FRect(area.x + 562, area.y + 2, area.w - 562, area.h - 2)
        with ui.aside():
            widgets.heading(ui, chosen.title, FRect(page.x, page.y, page.w, 40), 27)
            ui.text(chosen.page, FRect(page.x, page.y + 48, page.w, 132), 18, wrap=True, top=True)
            draw_example(ui, FRect(page.x, page.y + 190, page.w, 412), chosen.example, self.scene.prefs.settings)
        if puzzles := self.puzzles.about(chosen.key):
            solved, button = (
                len(puzzles) - len(self.puzzles.unsolved(puzzles)),
                FRect(page.right - 240, page.bottom - 50, 240, 48),
            )
            ui.text(f"{solved} of {len(puzzles)} solved", FRect(page.x, button.y, 300, 48), 17, ink.QUIET)
            widgets.button(
                ui, button, "Try its puzzles", partial(self.puzzles.start, puzzles), style="gold", key="Puzzles"
            )
