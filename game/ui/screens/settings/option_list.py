"""The Rules tab's sections and its list of options. Moving among them changes no rule."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules import Rules
from game.rules.declaration import Option
from game.rules.declared import GROUPS
from game.rules.options import OPTIONS
from game.rules.presets import differences
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.screens.settings.draft import find

COMMON, CHANGED = "Common", "Changed"
FIND, VALUE = "find", "value"  # the keys of the search field, and of the chosen option's value
_ROWS, _PITCH = 11, 50


class OptionList:
    def __init__(self, focus_on: Callable[[str], object]) -> None:
        self._focus_on = focus_on
        self.section, self.search = COMMON, ""
        self._changed: list[str] = []
        self._show()

    def _show(self) -> None:
        """The list stands still until another is asked for, so that a row does not vanish as it is edited."""
        if self.search.strip():
            self.options = find(self.search)
        elif self.section == CHANGED:
            self.options = [OPTIONS[key] for key in self._changed]
        else:
            inside = (o for o in OPTIONS.values() if (o.common if self.section == COMMON else o.group == self.section))
            self.options = sorted(inside, key=lambda option: (GROUPS.index(option.group), not option.common))
        self.chosen: Option | None = self.options[0] if self.options else None
        self._first = 0

    def open(self, section: str, changed: list[str] | None = None) -> None:
        self.section, self.search, self._changed = section, "", self._changed if changed is None else changed
        self._show()

    def look_for(self, words: str) -> None:
        self.search = words
        self._show()

    def scroll(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, len(self.options) - _ROWS))

    def focus_row(self) -> None:
        if self.chosen:
            self._choose(self.chosen)

    def _choose(self, option: Option) -> None:
        self.chosen, place = option, self.options.index(option) - self._first
        self.scroll(min(0, place - 1) + max(0, place + 2 - _ROWS))  # its neighbours stay within the arrows' reach
        self._focus_on(f"option:{option.key}")

    def _leave_row(self, direction: int) -> None:
        self._focus_on(VALUE if direction > 0 else FIND if self.search else f"section:{self.section}")

    def _leave_section(self, direction: int) -> None:
        if direction > 0:
            self.focus_row()

    def draw_sections(self, ui: Canvas, area: FRect, rules: Rules, base: Rules) -> None:
        field = FRect(area.x, area.y, area.w, 44)
        widgets.text_field(
            ui, field, FIND, self.search, self.look_for, submit=self.focus_row, placeholder="Type to find a rule"
        )
        changed = differences(rules, base)
        for index, section in enumerate((COMMON, CHANGED, *GROUPS)):
            rect = FRect(area.x, area.y + 56 + index * _PITCH + 10 * (index > 1), area.w, _PITCH - 6)
            show = partial(self.open, section, changed)
            control = Control(
                f"section:{section}", rect, self.focus_row, adjust=self._leave_section, on_focus=show, click=show
            )
            widgets.tile(ui, control, section == self.section and not self.search, 12, tick=False)
            ui.text(section, FRect(rect.x + 16, rect.y, 170, rect.h), 18, ink.IVORY, "sans-semibold")
            if count := sum(section in (CHANGED, OPTIONS[key].group) for key in changed):
                widgets.badge(ui, (rect.right - 30, rect.centery), str(count))

    def draw_rows(self, ui: Canvas, area: FRect, rules: Rules, base: Rules) -> None:
        if not self.options:
            words = "No rule mentions that." if self.search.strip() else "These rules are just as the preset has them."
            ui.text(words, FRect(area.x, area.y, area.w, 120), 18, ink.QUIET, align="centre", wrap=True)
        scrolls = len(self.options) > _ROWS
        for place, option in enumerate(self.options[self._first :][:_ROWS]):
            rect = FRect(area.x, area.y + place * _PITCH, area.w - 14 * scrolls, _PITCH - 6)
            choose, edit = partial(self._choose, option), partial(self._focus_on, VALUE)
            control = Control(f"option:{option.key}", rect, edit, adjust=self._leave_row, on_focus=choose, click=choose)
            widgets.tile(ui, control, option is self.chosen, 12, tick=False)
            value, quiet = getattr(rules, option.key), ink.IVORY if rules.applies(option.key) else ink.QUIET
            changed = value != getattr(base, option.key)
            ui.text(option.label, FRect(rect.x + 28, rect.y, 250, rect.h), 18, quiet, "sans-semibold")
            shown = FRect(rect.x + 284, rect.y, rect.w - 300, rect.h)
            ui.text(option.show(value), shown, 17, ink.GILT if changed else ink.QUIET, "sans-semibold", "right")
            if changed:  # not told by colour alone
                ui.disc((rect.x + 15, rect.centery), 4, ink.GILT)
        if scrolls:
            row = (_ROWS * _PITCH - 6) / len(self.options)
            ui.box(FRect(area.right - 6, area.y + self._first * row, 6, _ROWS * row), ink.BRASS, radius=3)
