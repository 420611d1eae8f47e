"""Learn to play: the list of lessons, and each one at the real table."""

from functools import partial

from pygame import FRect

from game.coach.lessons.course import LESSONS
from game.coach.lessons.script import Lesson
from game.coach.lessons.tutor import Tutor
from game.match.modes.tutorial import Tutorial
from game.rules import preset
from game.storage.preferences.settings import MY_LEVEL
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Scene
from game.ui.shell.screens import Screens


class LessonsTab:
    def __init__(self, scene: Scene, screens: Screens) -> None:
        self.scene, self.prefs, self.screens = scene, scene.prefs, screens

    def begin(self) -> None:
        self.start(LESSONS[0])

    def start(self, lesson: Lesson, part: int = 0) -> None:
        if part == len(lesson.exercises):
            self.prefs.change(lessons_done=tuple(dict.fromkeys((*self.prefs.settings.lessons_done, lesson.key))))
            self.scene.focus = None  # on to the next lesson
            if lesson is LESSONS[-1]:
                self._offer_a_game()
            return
        tutor = Tutor(lesson.exercises[part], lesson.title)
        self.screens.table(Tutorial(tutor, partial(self.start, lesson, part + 1)))

    def play(self) -> None:
        """A newcomer's own level starts gently, and a returning player's is their rating."""
        self.screens.offer_game(preset("standard"), "Standard", level=MY_LEVEL)

    def _offer_a_game(self) -> None:
        text = (
            "That was the last lesson. Shall we play a game of Standard? Our opponents will be chosen to suit you, "
            "and there is a hint whenever you want one."
        )
        choices = {"Play a game": self.play, "Not now": None}
        self.scene.shell.push(Notice(self.scene.shell, "Ready for a game?", text, choices, "ruby"))

    def draw(self, ui: Canvas, area: FRect) -> None:
        ui.use_deck(LESSONS[-1].exercises[0].rules)
        done = [lesson for lesson in LESSONS if lesson.key in self.prefs.settings.lessons_done]
        following = next((lesson for lesson in LESSONS if lesson not in done), None)
        words = "Five short lessons at the table, a few minutes each. The first two are all you need for a game."
        ui.text(words, FRect(area.x, area.y + 4, area.w, 32), 19, ink.QUIET)
        cells = widgets.columns(FRect(area.x, area.y + 64, area.w, 480), len(LESSONS), 16)
        for number, (lesson, cell) in enumerate(zip(LESSONS, cells, strict=True), 1):
            control = Control(f"lesson:{lesson.key}", cell, partial(self.start, lesson), lesson is following)
            widgets.tile(ui, control, lesson is following, 16, tick=False)
            _draw_lesson(ui, cell, number, lesson, lesson in done, lesson is following)
        foot = FRect(area.x, area.bottom - 72, 420, 26)
        tally = f"{len(done)} of {len(LESSONS)} done" if following else "All done. You are ready for any table."
        ui.text(tally, foot, 18, ink.IVORY, "sans-semibold")
        widgets.progress(ui, FRect(foot.x, foot.bottom + 10, foot.w, 8), len(done) / len(LESSONS))
        leave, style = FRect(area.right - 280, area.bottom - 76, 280, 58), "plain" if following else "gold"
        widgets.button(ui, leave, "Play a game", self.play, style=style, default=not following, size=19)


def _draw_lesson(ui: Canvas, cell: FRect, number: int, lesson: Lesson, done: bool, is_next: bool) -> None:
    spread = 62 if ui.art.deck.tiles else 40
    for place, card in enumerate(lesson.cover, -1):
        centre = cell.centerx + place * spread, cell.y + 116 + 7 * abs(place)
        ui.card(card, centre, 118 if ui.art.deck.tiles else 136, 0 if ui.art.deck.tiles else place * 11)
    words = FRect(cell.x + 20, cell.y + 226, cell.w - 40, 20)
    widgets.caption(ui, f"Lesson {number}", words, ink.GILT)
    ui.text(lesson.title, FRect(words.x, words.y + 24, words.w, 36), 22, ink.IVORY, "serif-semibold")
    ui.text(lesson.line, FRect(words.x, words.y + 68, words.w, 116), 17, ink.QUIET, wrap=True, top=True)
    y = cell.bottom - 36
    if done or is_next:
        ui.disc((words.x + 14, y), 14, ink.US if done else ink.GILT)
        ui.icon("check" if done else "play", (words.x + 14, y), 17, ink.INK)
        label = FRect(words.x + 38, y - 14, words.w - 38, 28)
        ui.text("Done" if done else "Start here", label, 17, ink.US if done else ink.GILT, "sans-semibold")
