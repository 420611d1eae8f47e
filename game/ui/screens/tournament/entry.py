"""Entering a new tournament."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.club.characters import CAST
from game.match.records import Terms
from game.match.rule_sets import rules_on_offer
from game.storage.preferences.settings import LEVELS
from game.storage.store import Store
from game.text.levels import level_name
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.screens.company import CompanyScene
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell

_CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "teams": ("Teams", {4: "Four teams", 8: "Eight teams"}),
    "double": ("Out after", {False: "One loss", True: "Two losses"}),
    "level": ("The others", {None: "Own ratings", **LEVELS}),
}


class EntryForm(Dialog):
    def __init__(self, shell: Shell, store: Store, begin: Callable[[Terms], object], warning: str = "") -> None:
        super().__init__(shell)
        self.begin, self.warning = begin, warning
        offers = {key: offer for key, offer in rules_on_offer(store).items() if offer[1].partners}
        self.offers = list(offers.values())
        self.terms = Terms(offers["champs"][1], offers["champs"][0])

    def _set(self, key: str, value: Any) -> None:
        self.terms = self.terms._replace(**{key: value})

    def _turn_rules(self, by: int) -> None:
        place = self.offers.index((self.terms.rules_name, self.terms.rules)) + by
        name, rules = self.offers[place % len(self.offers)]
        self.terms = self.terms._replace(rules=rules, rules_name=name)

    def draw(self, ui: Canvas) -> None:
        area, terms, settings = self.frame(ui, 780, 570, "New tournament"), self.terms, self.prefs.settings
        rows = [FRect(area.x + 170, area.y + 6 + row * 68, area.w - 170, 52) for row in range(5)]

        def labelled(label: str, row: FRect) -> FRect:
            ui.text(label, FRect(area.x, row.y, 160, row.h), 19, ink.IVORY, "sans-semibold", spoken="")
            return row

        widgets.stepper(
            ui, labelled("Rules", rows[0]).inflate(0, -6), "Rules", terms.rules_name, self._turn_rules, size=19
        )
        for row, (key, (label, choices)) in zip(rows[1:], _CHOICES.items(), strict=False):
            chosen, choose = getattr(terms, key), partial(self._set, key)
            widgets.segments(ui, labelled(label, row), key, choices, chosen, choose, 16, group=label)
        name = CAST[settings.partner].name if settings.partner in CAST else "Anyone"
        club = partial(self.shell.push, CompanyScene(self.shell, terms.rules))
        words = f"{name}, playing as {level_name(settings.partner_level)}"
        with ui.group("Your partner"):
            widgets.button(ui, labelled("Your partner", rows[4]), words, club, key="partner")
        ui.text(self.warning, FRect(area.x, area.y + 342, area.w, 56), 16, ink.AMBER, wrap=True)
        self.buttons(ui, area, {"Make the draw": partial(self.begin, terms), "Cancel": None})
