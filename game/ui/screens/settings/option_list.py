"""The Rules tab's sections and its list of options. Moving among them changes no rule."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules import Rules
from game.rules.declaration import Option
from game.rules.declared import GROUPS
from game.rules.finding import find
from game.rules.options import OPTIONS
from game.rules.presets import differences
from game.text.grammar import plural
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control

COMMON, CHANGED = "Common", "Changed"
FIND, VALUE = "find", "value"  # the keys of the search field, and of the chosen option's value
_SECTIONS = (COMMON, CHANGED, *GROUPS)
_PITCH = 50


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

    def open(self, section: str, changed: list[str] | None = None) -> None:
        self.section, self.search, self._changed = section, "", self._changed if changed is None else changed
        self._show()

    def look_for(self, words: str) -> None:
        self.search = words
        self._show()

    def focus_row(self) -> None:
        if self.chosen:
            self._choose(self.chosen)

    def _enter(self, show: Callable[[], object]) -> None:
        if self.search:
            show()
        self.focus_row()

    def _choose(self, option: Option) -> None:
        self.chosen = option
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
        for index, section in enumerate(_SECTIONS):
            rect = FRect(area.x, area.y + 56 + index * _PITCH + 10 * (index > 1), area.w, _PITCH - 6)
            show = partial(self.open, section, changed)
            count = sum(section in (CHANGED, OPTIONS[key].group) for key in changed)
            control = Control(
                f"section:{section}", rect, partial(self._enter, show), tabbed=section == self.section,
                adjust=self._leave_section, on_focus=None if section == self.section else show, click=show,
                group="Sections", label=section, role="row",
                value=f"{index + 1} of {len(_SECTIONS)}" + (f", {count} changed" if count else ""),
            )  # fmt: skip
            widgets.tile(ui, control, section == self.section and not self.search, 12, tick=False)
            ui.text(section, FRect(rect.x + 16, rect.y, 170, rect.h), 18, ink.IVORY, "sans-semibold")
            if count:
                widgets.badge(ui, (rect.right - 30, rect.centery), str(count))

    def draw_rows(self, ui: Canvas, area: FRect, rules: Rules, base: Rules) -> None:
        if not self.options:
            words = "No rule mentions that." if self.search.strip() else "These rules are just as the preset has them."
            ui.text(words, FRect(area.x, area.y, area.w, 120), 18, ink.QUIET, align="centre", wrap=True)
        name = "Found" if self.search.strip() else self.section
        rect = FRect(area.x, area.y, area.w - 14 * (len(self.options) * _PITCH - 6 > area.h), _PITCH - 6)
        room = FRect(area.x - 6, area.y - 6, rect.w + 6, area.h + 12)  # with the ring round a row
        with ui.scrolling("rules", room), ui.group(f"{name}, {plural(len(self.options), 'rule')}"):
            for place, option in enumerate(self.options):
                self._draw_row(ui, rect.move(0, place * _PITCH), option, rules, base)

    def _draw_row(self, ui: Canvas, rect: FRect, option: Option, rules: Rules, base: Rules) -> None:
        value, quiet = getattr(rules, option.key), ink.IVORY if rules.applies(option.key) else ink.QUIET
        changed = value != getattr(base, option.key)
        choose, edit = partial(self._choose, option), partial(self._focus_on, VALUE)
        control = Control(
            f"option:{option.key}", rect, edit, tabbed=option is self.chosen, adjust=self._leave_row, on_focus=choose,
            click=choose, label=option.label, role="row", value=option.show(value) + ", changed" * changed,
        )  # fmt: skip
        widgets.tile(ui, control, option is self.chosen, 12, tick=False)
        ui.text(option.label, FRect(rect.x + 28, rect.y, 250, rect.h), 18, quiet, "sans-semibold")
        shown = FRect(rect.x + 284, rect.y, rect.w - 300, rect.h)
        ui.text(option.show(value), shown, 17, ink.GILT if changed else ink.QUIET, "sans-semibold", "right")
        if changed:  # not told by colour alone
            ui.disc((rect.x + 15, rect.centery), 4, ink.GILT)
