"""The settings screen's Rules tab: change any option, and save the result as house rules."""

from functools import partial

from pygame import FRect

from game.match.rule_sets import HOUSE, rules_on_offer
from game.rules import RulesError
from game.rules.declaration import Option
from game.rules.declared import GROUPS
from game.rules.options import OPTIONS
from game.rules.presets import PRESETS, adjust, closest_preset, differences
from game.storage.store import Store
from game.text.grammar import plural
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.widgets import Handler
from game.ui.screens.choosers import AskText
from game.ui.screens.settings.option_rows import ROW, option_row
from game.ui.shell.dialogs import Choices, Notice
from game.ui.shell.scene import Shell
from game.ui.shell.screens import Screens


class RulesTab:
    def __init__(self, shell: Shell, screens: Screens, store: Store) -> None:
        self.shell, self.prefs, self.screens, self.store = shell, shell.prefs, screens, store
        self.group = GROUPS[0]
        self._load(self.prefs.settings.rules)

    def _load(self, key: str, note: str = "") -> None:
        self.offers = rules_on_offer(self.store)
        self.key = key if key in self.offers else "classic"
        self.name, self.rules = self.offers[self.key]
        self.preset = self.key if self.key in PRESETS else closest_preset(self.rules)
        self.note = note

    def _pick(self, key: str, note: str = "") -> None:
        self._load(key, note)
        self.prefs.change(rules=self.key)

    def _next_rules(self, direction: int) -> None:
        keys = list(self.offers)
        self.leave(partial(self._pick, keys[(keys.index(self.key) + direction) % len(keys)]))

    def _step(self, option: Option, direction: int) -> None:
        self.rules, notes = adjust(self.rules, option.key, option.step(getattr(self.rules, option.key), direction))
        self.note = " ".join(notes)

    def _open(self, group: str) -> None:
        self.group = group

    def _reset(self) -> None:
        self.rules, self.note = PRESETS[self.preset], f"Every option is as in {self.preset.title()} again."

    def leave(self, then: Handler) -> None:
        """Do `then`, once any unsaved changes have been saved or given up."""
        if self.rules == self.offers[self.key][1]:
            then()
            return
        choices: Choices = {"Save them": partial(self._ask_name, then), "Discard": then, "Keep editing": None}
        self.shell.push(
            Notice(
                self.shell, "Save your changes?", "Changed rules are played once they are saved under a name.", choices
            )
        )

    def _ask_name(self, then: Handler = lambda: None) -> None:
        def save(name: str) -> str:
            try:
                kept = self.store.save_house_rules(name, self.rules)
            except RulesError as error:
                return f"{str(error).capitalize()}."
            self._pick(HOUSE + kept, f"Saved as “{kept}”, and chosen for your next game.")
            then()
            return ""

        def take(name: str) -> str:
            if not name:
                return "Type a name for these rules."
            if HOUSE + name not in self.offers or HOUSE + name == self.key:
                return save(name)
            choices: Choices = {
                "Choose another name": partial(self._ask_name, then),
                "Replace them": partial(save, name),
            }
            self.shell.push(
                Notice(self.shell, "That name is taken", f"You already have house rules called “{name}”.", choices)
            )
            return ""

        about = "They will appear under House rules on the start screen."
        name = self.name if self.key.startswith(HOUSE) else ""
        self.shell.push(AskText(self.shell, "Name your house rules", about, "Save", take, name))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.store.delete_house_rules(self.name)
            self._pick(self.preset, f"“{self.name}” has been deleted.")

        text = f"“{self.name}” will leave the start screen. Games played under it stay in your history."
        self.shell.push(Notice(self.shell, "Delete these house rules?", text, {"Keep them": None, "Delete": delete}))

    def _draw_actions(self, ui: Canvas, row: FRect, changed: list[str]) -> None:
        widgets.stepper(ui, FRect(row.x, row.y, 280, row.h), "rules", self.name, self._next_rules, size=19)
        summary = f"{plural(len(changed), 'change')} from {self.preset.title()}" if changed else "No changes"
        ui.text(summary, FRect(row.x + 300, row.y, 220, row.h), 16, ink.GILT if changed else ink.QUIET)
        actions = (
            ("Read", 110, lambda: self.screens.rules(self.rules, self.name), True),
            ("Reset", 110, self._reset, bool(changed)),
            ("Delete", 110, self._ask_to_delete, self.key.startswith(HOUSE)),
            ("Save as house rules", 250, self._ask_name, True),
        )
        x = row.right - 616
        for label, width, action, enabled in actions:
            style = "gold" if width > 200 and self.rules != self.offers[self.key][1] else "plain"
            widgets.button(ui, FRect(x, row.y, width, row.h), label, action, style=style, enabled=enabled)
            x += width + 12

    def draw(self, ui: Canvas, area: FRect) -> None:
        base = PRESETS[self.preset]
        changed = differences(self.rules, base)
        self._draw_actions(ui, FRect(area.x, area.y + 4, area.w, 46), changed)
        for index, group in enumerate(GROUPS):
            rect = FRect(area.x, area.y + 70 + index * 58, 280, 50)
            widgets.tile(
                ui, Control(f"group:{group}", rect, partial(self._open, group)), group == self.group, 12, tick=False
            )
            ui.text(group, FRect(rect.x + 18, rect.y, 160, rect.h), 18, ink.IVORY, "sans-semibold")
            if count := sum(OPTIONS[key].group == group for key in changed):
                ui.text(f"{count} changed", FRect(rect.right - 100, rect.y, 86, rect.h), 15, ink.GILT, align="right")
        words = "Changes are for new games. A game in progress keeps the rules it began with."
        ui.text(words, FRect(area.x + 4, area.y + 486, 272, 80), 16, ink.QUIET, wrap=True, top=True)
        row = FRect(area.x + 300, area.y + 70, area.w - 300, ROW)
        for key, option in OPTIONS.items():
            if option.group == self.group:
                remark = f"{self.preset.title()}: {option.show(getattr(base, key))}" if key in changed else ""
                remark = remark if self.rules.applies(key) else "no effect under these rules"
                option_row(
                    ui, row, option, getattr(self.rules, key), partial(self._step, option), remark, key in changed
                )
                row = row.move(0, ROW + 8)
        foot = FRect(row.x + 4, row.y + 4, row.w - 8, area.bottom - row.y - 4)
        ui.text(self.note, foot, 17, ink.AMBER, wrap=True, top=True)
