"""Review: step through a finished hand with every card face up."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

import pygame
from pygame import FRect

from game.club.characters import seat_names
from game.coach.opinion import Coach
from game.coach.review.fairness import Share, shares
from game.coach.review.grading import Grading
from game.coach.review.transcript import transcript
from game.match.modes.practice import Practice
from game.match.thinkers import Thinkers
from game.rules import Play, View
from game.rules.cards import SUITS
from game.rules.seats import SOUTH
from game.storage.games.record import Record
from game.text import spoken
from game.text.players import Company
from game.text.scores import figure
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.sheet import HEIGHT
from game.ui.screens.review import panel, steps
from game.ui.screens.review.place import Place
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens
from game.ui.views.open_table import OpenTable

_PANEL, _STAGE = 400, 880
_FLIGHT, _LINE_STEP = 0.2, 0.8  # seconds
_TABS = {"play": "Your play", "cards": "Reading", "deal": "The deal"}


def company_of(record: Record, own_name: str) -> Company:
    return Company(record.rules, record.characters, seat_names(record.characters, own_name))


def grading_of(record: Record, company: Company, thinkers: Thinkers, keep: Callable[[Record], object]) -> Grading:
    return Grading(record, Coach(company.names, thinkers.effort, record.conventions), thinkers.background, keep)


class ReviewScene(Scene):
    """Opens at the last finished hand unless told which. A report shares its `grading`."""

    always_read = True
    pad_buttons: ClassVar = {"X": ("n", "Next mistake"), "Y": ("e", "Expert’s line")}

    def __init__(
        self, shell: Shell, screens: Screens, thinkers: Thinkers, record: Record, hand: int | None = None,
        grading: Grading | None = None,
    ) -> None:  # fmt: skip
        super().__init__(shell)
        self.screens, self.company = screens, company_of(record, self.prefs.settings.name)
        self.grading = grading or grading_of(record, self.company, thinkers, lambda _: None)
        self.game, self._shared = self.grading.game, grading is not None
        self.tab = "deal" if self.company.is_watched else "play"
        hand = hand or len(self.game.hands)
        self.place = Place(self.grading, self.company, thinkers.players, hand) if self.game.hands else None
        self._shares: dict[int, tuple[Share, ...]] = {}  # by hand, with the whole game under 0
        self._landing, self._copied = 1.0, 0
        self._next_step: float | None = None  # seconds until Expert's line moves on by itself

    def open_at(self, hand: int, step: int) -> None:
        assert self.place is not None
        self.place.open_at(hand, step)

    def _move(self, move: Callable[..., object], *arguments: object) -> None:
        """Whatever the player does stops Expert's line from playing on."""
        assert self.place is not None
        before = self.place.study, self.place.at + 1
        move(*arguments)
        flies = before == (self.place.study, self.place.at) and isinstance(self.place.moment.action, Play)
        self._landing, self._next_step, self.focus = 0.0 if flies and self.prefs.animated else 1.0, None, "steps"

    def _seek(self, place: Place, way: int) -> None:
        if fault := place.next_fault(way):
            self._move(place.open_at, fault.hand, fault.step)
        elif self.grading.waiting:
            self.shell.speech.say("Some hands are still being graded.")
        else:
            self.shell.speech.say(f"There is no {'later' if way > 0 else 'earlier'} mistake.")

    def _toggle_line(self, place: Place) -> None:
        if place.has_line:
            self._move(place.toggle_line)
            plays_on = place.in_line and self.prefs.animated and not self.shell.speech.on
            self._next_step = 2 * _LINE_STEP if plays_on else None

    def copy(self, place: Place) -> None:
        try:
            pygame.scrap.put_text(transcript(self.game, place.hand, self.company.names))
        except pygame.error as error:
            self.shell.push(Notice(self.shell, "The hand was not copied", f"The clipboard refused it: {error}."))
        else:
            self._copied = place.hand.number

    def _play_again(self, place: Place) -> None:
        self.screens.table(Practice(self.game.record, place.hand, max(0, place.step_to_play_from)))

    def key(self, name: str) -> bool:
        if (place := self.place) is None:
            return False
        keys: dict[str, widgets.Handler] = {
            "home": partial(self._move, place.go_to, 0),
            "end": partial(self._move, place.go_to, len(place.study.moments)),
            "ctrl+left": partial(self._move, place.go_to_trick, place.moment.trick - 1),
            "ctrl+right": partial(self._move, place.go_to_trick, place.moment.trick + 1),
            "page up": partial(place.turn_hand, -1),
            "page down": partial(place.turn_hand, 1),
            "n": partial(self._seek, place, 1),
            "p": partial(self._seek, place, -1),
            "e": partial(self._toggle_line, place),
            "ctrl+c": partial(self.copy, place),
        }
        if name in keys:
            keys[name]()
        elif answer := self._answer(place, name):
            self.shell.speech.say(answer)
        else:
            return False
        return True

    def _answer(self, place: Place, key: str) -> str:
        """The keys that ask about the table, as they do in a game."""
        table, company = self._table(place), self.company
        own = View(table.table, SOUTH, table.hands[SOUTH])
        questions: dict[str, Callable[[], str]] = {
            "shift+a": table.hands_speech,
            "shift+t": lambda: f"{spoken.trick_speech(company, table.table)} {table.values_speech()}",
            "shift+l": partial(spoken.last_trick_speech, company, table.table),
            "shift+b": partial(spoken.bids_speech, company, table.table),
            "shift+p": lambda: " ".join(
                f"{company.side_name(s)} {figure(table.table.scores[s])}." for s in company.sides
            ),
            **{f"shift+{suit.lower()}": partial(spoken.suit_speech, own, suit) for suit in SUITS},
        }
        return questions[key]() if key in questions else ""

    def scroll(self, notches: int) -> None:
        if self.place:
            self._move(self.place.step, notches)

    def back(self) -> None:
        if self.place and self.place.in_line:
            self._toggle_line(self.place)
        else:
            self.close()

    def update(self, seconds: float) -> bool:
        if (place := self.place) is None:
            return False
        moved = place.work(reading=self.tab == "cards")
        if self._next_step is not None and place.line:
            self._next_step -= seconds
            if self._next_step <= 0 and place.moment.action:
                focus = self.focus
                self._move(place.step, 1)
                self._next_step, self.focus, moved = _LINE_STEP, focus, True
        if self._landing >= 1:
            return moved
        self._landing = min(1.0, self._landing + seconds / _FLIGHT)
        return True

    def closed(self) -> None:
        if self.place:
            self.place.study.stop()
        if not self._shared:
            self.grading.stop()

    def _table(self, place: Place) -> OpenTable:
        moment, better = place.moment, place.better
        hands = place.hand.dealt.hands if moment.action is None else moment.state.hands
        return OpenTable(
            moment.state.table, hands, self.company, self.prefs.settings, moment.view.seat if moment.view else None,
            better.card if isinstance(better, Play) else None, self._landing, place.ratings,
        )  # fmt: skip

    def draw(self, ui: Canvas) -> None:
        ui.use_deck(self.game.record.rules)
        if (place := self.place) is None:
            area = widgets.page(ui, "Review", self.close, default=True)
            ui.text("No hand of this game has been finished yet.", area, 20, ink.QUIET, align="centre")
            return
        felt = ui.width - _PANEL
        ui.fill(ui.bounds, ink.NIGHT)
        if not ui.enlarging:
            ui.place(ui.art.felt((ui.px(felt), ui.px(ui.height)), self.prefs.settings.theme))
            ui.fill(FRect(felt, 0, 1, ui.height), ink.BRONZE)
        left, top = (felt - _STAGE) / 2, (ui.height - HEIGHT) / 2
        title = f"Review of hand {place.hand.number} of {len(self.game.hands)}."
        ui.tell(title + " Expert’s line." * bool(place.line), FRect(left, top, 1, 1), "heading")
        widgets.button(ui, FRect(24, top + 26, 112, 42), "Back", self.back, style="pill", icon="left")
        if place.line:
            with ui.saying("", ui.bounds):
                widgets.badge(ui, (left + 236, top + 47), "Expert’s line", "star", 16)
        with ui.aside():
            panel.draw_score(ui, FRect(left + 688, top + 20, 168, 20), self.company, place.hand.dealt.table)
        self._table(place).draw(ui, (left, top))
        steps.draw_caption(ui, FRect(left + 24, top + 638, _STAGE - 48, 98), place.caption)
        step, go_to_trick = (partial(self._move, each) for each in (place.step, place.go_to_trick))
        row = FRect(left + 24, top + 747, _STAGE - 48, 42)
        steps.draw_steps(ui, row, place.study, place.at, place.faults, step, go_to_trick)
        self._draw_panel(ui, FRect(felt + 28, top + 20, _PANEL - 56, HEIGHT - 32), place)

    def _draw_panel(self, ui: Canvas, rect: FRect, place: Place) -> None:
        hand, watched = place.hand, self.company.is_watched
        with ui.saying("", rect):
            widgets.heading(ui, "Review", FRect(rect.x, rect.y, 130, 44))
        shown = f"Hand {hand.number} of {len(self.game.hands)}"
        widgets.stepper(ui, FRect(rect.right - 208, rect.y + 3, 208, 40), "hand", shown, place.turn_hand, size=16)
        with ui.aside():
            panel.draw_result(ui, FRect(rect.x, rect.y + 56, rect.w, 96), self.company, place.study.hand.result)
        if ui.enlarging:  # in one column, the buttons go where they are near the steps
            self._draw_buttons(ui, FRect(rect.x, rect.y + 160, rect.w, 46), place)
            rect = rect.move(0, 180)
        tabs, choose = {"deal": _TABS["deal"]} if watched else _TABS, partial(setattr, self, "tab")
        widgets.segments(ui, FRect(rect.x, rect.y + 156, rect.w, 46), "tab", tabs, self.tab, choose, 16)
        body = FRect(rect.x, rect.y + 214, rect.w, 380)
        if self.tab == "deal":
            for number in {0, hand.number} - self._shares.keys():
                self._shares[number] = shares([hand] if number else self.game.hands)
            found = self._shares[hand.number], self._shares[0]
            panel.draw_deal(ui, body, self.game, hand, found, self.company)
        elif self.tab == "cards":
            panel.draw_paragraphs(ui, body, "What you could tell from your seat", place.reading)
        else:
            panel.draw_mistakes(
                ui, body, self.grading, hand.number, place.fault,
                lambda fault: self._move(place.open_at, fault.hand, fault.step),
            )  # fmt: skip
        if not ui.enlarging:
            self._draw_buttons(ui, FRect(rect.x, rect.bottom - 160, rect.w, 46), place)

    def _draw_buttons(self, ui: Canvas, row: FRect, place: Place) -> None:
        if not self.company.is_watched:
            previous, following = widgets.columns(row, 2, 10)
            for way, cell, label, style in (
                (-1, previous, "Previous mistake", "plain"),
                (1, following, "Next mistake", "gold"),
            ):
                is_open, seek = place.next_fault(way) is not None, partial(self._seek, place, way)
                widgets.button(ui, cell, label, seek, style=style, enabled=is_open, size=16)
            label, toggle = (
                "Back to your game" if place.in_line else "Expert’s line from here",
                partial(self._toggle_line, place),
            )
            icon = "undo" if place.in_line else "star"
            widgets.button(ui, row.move(0, 57), label, toggle, icon=icon, key="line", enabled=place.has_line, size=16)
        again, copy = widgets.columns(row.move(0, 114), 2, 10)
        words = "Play from here" if place.step_to_play_from > 0 else "Play it again"
        widgets.button(ui, again, words, partial(self._play_again, place), icon="play", key="again", size=16)
        label, icon = ("Copied", "check") if self._copied == place.hand.number else ("Copy hand", "copy")
        widgets.button(ui, copy, label, partial(self.copy, place), icon=icon, key="copy", size=16)
