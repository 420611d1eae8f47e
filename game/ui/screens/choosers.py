"""Small dialogs that ask for one thing: a game from a list, or a line of text."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.match.rule_sets import BLURBS
from game.rules import Rules
from game.rules.options import OPTIONS
from game.rules.presets import PRESETS, closest_preset, differences
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.widgets import Handler
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell

_ROWS, _PITCH = 7, 80
_MOST_DIGITS = 40

Take = Callable[[str], str]


def describe(rules: Rules) -> str:
    """House rules as changes to the nearest preset."""
    base = closest_preset(rules)
    changes = [
        f"{OPTIONS[key].label}: {OPTIONS[key].show(getattr(rules, key))}" for key in differences(rules, PRESETS[base])
    ]
    return " · ".join([base.capitalize(), *changes])


class RulesList(Dialog):
    def __init__(
        self,
        shell: Shell,
        title: str,
        offers: Mapping[str, tuple[str, Rules]],
        pick: Callable[[str], object],
        edit: Handler,
    ) -> None:
        super().__init__(shell)
        self.title, self.offers, self.pick, self.edit = title, offers, pick, edit
        self.page = list(offers).index(self.prefs.settings.rules) // _ROWS if self.prefs.settings.rules in offers else 0

    def scroll(self, notches: int) -> None:
        self.page = (self.page + notches) % ((len(self.offers) - 1) // _ROWS + 1)

    def draw(self, ui: Canvas) -> None:
        keys = list(self.offers)[self.page * _ROWS :][:_ROWS]
        area = self.frame(ui, 680, 168 + _PITCH * min(_ROWS, len(self.offers)), self.title)
        current = self.prefs.settings.rules if self.prefs.settings.rules in keys else keys[0]
        for row, key in enumerate(keys):
            name, rules = self.offers[key]
            rect = FRect(area.x, area.y + row * _PITCH, area.w, 72)
            control = Control(key, rect, partial(self.choose, partial(self.pick, key)), default=key == current)
            widgets.tile(ui, control, key == self.prefs.settings.rules)
            widgets.heading(ui, name, FRect(rect.x + 20, rect.y + 8, rect.w - 70, 30), 21)
            line = FRect(rect.x + 20, rect.y + 39, rect.w - 40, 24)
            ui.text(BLURBS.get(key) or describe(rules), line, 16, ink.QUIET, shorten=True)
        buttons: dict[str, Handler] = {"Cancel": self.close, "Edit rules": partial(self.choose, self.edit)}
        if len(self.offers) > _ROWS:
            buttons["More"] = partial(self.scroll, 1)
        for index, (label, action) in enumerate(buttons.items()):
            widgets.button(ui, FRect(area.right - 140 - index * 154, area.bottom - 48, 140, 48), label, action)


class AskText(Dialog):
    """`take` is given the text, and answers with what is wrong with it, or with nothing. So are any `others`."""

    def __init__(
        self, shell: Shell, title: str, about: str, verb: str, take: Take, text: str = "",
        others: Mapping[str, Take] | None = None, longest: int = 40,
    ) -> None:  # fmt: skip
        super().__init__(shell)
        self.title, self.about, self.verb, self.take, self.text = title, about, verb, take, text
        self.others, self.longest, self.problem = others or {}, longest, ""

    def _edit(self, text: str) -> None:
        self.text, self.problem = text, ""

    def _submit(self, take: Take | None = None) -> None:
        self.problem = (take or self.take)(self.text.strip())
        if not self.problem:
            self.close()

    def draw(self, ui: Canvas) -> None:
        area = self.frame(ui, 600, 330, self.title)
        ui.text(self.about, FRect(area.x, area.y - 6, area.w, 52), 17, ink.QUIET, wrap=True)
        box, submit = FRect(area.x, area.y + 62, area.w, 48), self._submit
        widgets.text_field(ui, box, "text", self.text, self._edit, submit=submit, default=True, longest=self.longest)
        ui.text(self.problem, FRect(area.x, area.y + 120, area.w, 44), 16, ink.AMBER, wrap=True, shorten=True)
        others = {label: partial(self._submit, take) for label, take in self.others.items()}
        self.buttons(ui, area, {self.verb: self._submit, **others, "Cancel": None}, closing=False)


def number_in(text: str) -> int | None:
    """As it is typed, or as it stands in a friend's pasted result."""
    shared = re.search(r"game number:? (-?[0-9]+)(?![,0-9])", text, re.IGNORECASE)
    digits = shared[1] if shared else re.sub(r"[\s,]", "", text).replace("−", "-")
    return int(digits) if re.fullmatch(r"-?[0-9]+", digits) else None


def ask_number(shell: Shell, uses: Mapping[str, Callable[[int], object]]) -> None:
    """`uses` are the buttons, the main one first."""

    def take(use: Callable[[int], object], text: str) -> str:
        if (number := number_in(text)) is None:
            return "A game number is made of digits only."
        if len(str(abs(number))) > _MOST_DIGITS:
            return f"A game number has at most {_MOST_DIGITS} digits."
        use(number)
        return ""

    about = "The same number always gives the same deals. As a challenge it gives six hands, scored like a daily."
    (verb, main), *others = ((label, partial(take, use)) for label, use in uses.items())
    shell.push(AskText(shell, "Game number", about, verb, main, others=dict(others), longest=200))
