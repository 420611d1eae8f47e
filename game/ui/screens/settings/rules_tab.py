"""The settings screen's Rules tab: change any option, and save the result as house rules."""

from functools import partial
from itertools import count

from pygame import FRect

from game.match.rule_sets import rules_on_offer
from game.rules import Rules, RulesError
from game.rules.declaration import Option, Value
from game.rules.presets import PRESETS, closest_preset, differences
from game.storage.files.text import BadFile
from game.storage.preferences.house_rules import HOUSE
from game.storage.preferences.rules_files import parse_rules, rules_to_share
from game.storage.store import Store
from game.text.grammar import plural, sentence
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.platform import clipboard
from game.ui.screens.choosers import AskText
from game.ui.screens.settings.draft import Draft
from game.ui.screens.settings.option_detail import draw_detail
from game.ui.screens.settings.option_list import CHANGED, FIND, VALUE, OptionList
from game.ui.shell.dialogs import Choices, Notice
from game.ui.shell.scene import Scene
from game.ui.shell.screens import Screens

_SECTIONS = 250  # the width of the left column


class RulesTab:
    def __init__(self, scene: Scene, screens: Screens, store: Store) -> None:
        self.scene, self.shell, self.prefs, self.screens, self.store = scene, scene.shell, scene.prefs, screens, store
        self.list = OptionList(partial(setattr, scene, "focus"))
        self._load(self.prefs.settings.rules)

    @property
    def rules(self) -> Rules:
        return self.draft.rules

    def _load(self, key: str, note: str = "") -> None:
        self.offers = rules_on_offer(self.store)
        self.key = key if key in self.offers else "classic"
        self.name, rules = self.offers[self.key]
        self.pasted_name = ""
        self._start_from(rules, self.key if self.key in PRESETS else closest_preset(rules), note)

    def _start_from(self, rules: Rules, preset: str, note: str) -> None:
        self.draft, self.preset, self.note = Draft(rules), preset, note
        if self.list.section == CHANGED:
            self.list.open(CHANGED, differences(rules, PRESETS[preset]))

    def _pick(self, key: str, note: str) -> None:
        self._load(key, note)
        self.prefs.change(rules=self.key)

    def _next_rules(self, direction: int) -> None:
        keys = list(self.offers)
        self.leave(partial(self._load, keys[(keys.index(self.key) + direction) % len(keys)]))

    def _set(self, option: Option, value: Value) -> None:
        self.note = self.draft.set(option.key, value)
        if self.scene.focus not in ("minus", "plus"):
            self.scene.focus = VALUE

    def _reset(self) -> None:
        self._start_from(PRESETS[self.preset], self.preset, f"Every option is as in {self.preset.capitalize()} again.")

    def _copy(self) -> None:
        name = self.name if self.key.startswith(HOUSE) and self.rules == self.offers[self.key][1] else ""
        copied = clipboard.copy(rules_to_share(self.rules, name))
        self.note = "Copied. A friend can use “Paste rules” on that text." if copied else clipboard.REFUSED

    def _paste(self) -> None:
        try:
            if not (text := clipboard.paste()).strip():
                raise BadFile("there is no text to paste. Copy a friend’s rules first")
            name, rules = parse_rules(text)
        except BadFile as error:
            self.shell.push(Notice(self.shell, "Those rules could not be pasted", sentence(str(error))))
            return
        self._load(preset := closest_preset(rules))
        self.pasted_name, self.list.section = name, CHANGED
        changed = differences(rules, PRESETS[preset])
        self._start_from(rules, preset, f"Pasted: {preset.capitalize()} with {plural(len(changed), 'change')}.")

    def key_pressed(self, name: str) -> bool:
        focus = self.scene.focus or ""
        if name in ("ctrl+c", "ctrl+v"):
            self._copy() if name == "ctrl+c" else self.leave(self._paste)
        elif name == "escape" and (focus.startswith(VALUE) or focus in ("minus", "plus")):
            self.list.focus_row()
        elif name == "escape" and self.list.search:
            self.list.look_for("")
            self.scene.focus = FIND
        elif name == "down" and focus == FIND and self.list.search:
            self.list.focus_row()
        else:
            return False
        return True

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

        names = (f"Our rules {number}".removesuffix(" 1") for number in count(1))
        usual = next(name for name in names if HOUSE + name not in self.offers)

        def take(name: str) -> str:
            name = name or usual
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

        about = f"They will appear under House rules on the start screen. With no name they are “{usual}”."
        name = self.name if self.key.startswith(HOUSE) else self.pasted_name
        self.shell.push(AskText(self.shell, "Name your house rules", about, "Save", take, name))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.store.delete_house_rules(self.name)
            self._pick(self.preset, f"“{self.name}” has been deleted.")

        text = f"“{self.name}” will leave the start screen. Games played under it stay in your history."
        self.shell.push(Notice(self.shell, "Delete these house rules?", text, {"Keep them": None, "Delete": delete}))

    def _draw_actions(self, ui: Canvas, row: FRect) -> None:
        widgets.stepper(ui, FRect(row.x, row.y, _SECTIONS, row.h), "rules", self.name, self._next_rules, size=19)
        actions: dict[str, Handler | None] = {
            "Read": partial(self.screens.rules, self.rules, self.name),
            "Copy rules": self._copy,
            "Paste rules": partial(self.leave, self._paste),
            "Reset": self._reset if self.rules != PRESETS[self.preset] else None,
            "Delete": self._ask_to_delete if self.key.startswith(HOUSE) else None,
        }
        cells = widgets.columns(FRect(row.x + _SECTIONS + 18, row.y, 660, row.h), len(actions), 8)
        for (label, action), cell in zip(actions.items(), cells, strict=True):
            widgets.button(ui, cell, label, action or self._reset, enabled=action is not None)
        main, unsaved = FRect(row.right - 250, row.y, 250, row.h), self.rules != self.offers[self.key][1]
        if unsaved or self.key == self.prefs.settings.rules:
            widgets.button(ui, main, "Save as house rules", self._ask_name, style="gold" if unsaved else "plain")
        else:
            choose = partial(self._pick, self.key, f"{self.name} is chosen for your next game.")
            widgets.button(ui, main, "Play these next", choose, style="gold")

    def draw(self, ui: Canvas, area: FRect) -> None:
        base, top = PRESETS[self.preset], area.y + 66
        self._draw_actions(ui, FRect(area.x, area.y + 4, area.w, 46))
        self.list.draw_sections(ui, FRect(area.x, top, _SECTIONS, 0), self.rules, base)
        rows = FRect(area.x + _SECTIONS + 18, top, 480, 544)
        self.list.draw_rows(ui, rows, self.rules, base)
        if option := self.list.chosen:
            detail = FRect(rows.right + 18, top, area.right - rows.right - 18, rows.h)
            draw_detail(ui, detail, option, self.rules, self.preset, partial(self._set, option))
        note = self.note or "Changes are for new games. A game in progress keeps the rules it began with."
        foot = FRect(rows.x + 4, rows.bottom + 10, area.right - rows.x - 4, 66)
        ui.text(note, foot, 17, ink.AMBER if self.note else ink.QUIET, wrap=True, top=True, shorten=True)
