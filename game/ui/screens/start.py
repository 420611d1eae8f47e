"""The start screen: continue the saved game, set up a new one, or go to one of the other ways to play.

What it opens is imported only then, so that a launch is short.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.match.rule_sets import BLURBS, MORE_GAMES, rules_on_offer
from game.rules import Rules
from game.storage.preferences.house_rules import HOUSE
from game.storage.preferences.settings import CHARACTERS, LEVELS, MY_LEVEL, PREFERENCES, Settings
from game.storage.store import Store
from game.text.levels import level_name
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.widgets import Handler
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens
from game.ui.views.sitters import chairs, draw_sitter, is_member

if TYPE_CHECKING:
    from game.storage.games.summary import Summary

_LEVEL_LINES = {
    MY_LEVEL: "Chosen afresh for each game, so that you win about half.",
    "easy": "Easy is a beginner who forgets cards.",
    "medium": "Medium bids soundly and remembers the cards.",
    "hard": "Hard thinks each card through.",
    "expert": "Expert reads the bids and plays to win the game.",
}
_WAYS = {"Tournament": "trophy", "Daily": "calendar", "Learn": "book"}  # the links that get a tile, with its icon
_FEATURED = {"classic": ("SK", "SA"), "champs": ("S2", "BJ")}

Recall = Callable[[], Mapping[str, str] | None]  # what is in progress, by link; None until that can be known


def _goal(rules: Rules) -> str:
    return f"{rules.target} or {rules.minutes} minutes" if rules.minutes else f"First to {rules.target}"


class StartScene(Scene):
    def __init__(
        self, shell: Shell, screens: Screens, store: Store, links: Mapping[str, Handler], recall: Recall
    ) -> None:
        super().__init__(shell)
        self.screens, self.store, self.links, self._recall = screens, store, links, recall
        self.saved: Summary | None = None
        self.under_way: Mapping[str, str] = {}
        self._recalled: date | None = None
        self.offers: dict[str, tuple[str, Rules]] = {}
        self._stale = True
        self._chosen = self.prefs.settings.rules

    def interrupted(self) -> None:
        self._stale = True  # whatever covers this screen may change the saved game or the house rules

    def _saved_game(self) -> Summary | None:
        if not (record := self.store.load_game()):
            return None
        from game.storage.games.summary import summary_of

        return summary_of(record)

    def _catch_up(self) -> None:
        if self._stale and (self.shell.top is self or not self.offers):
            self._stale, self.offers = self.shell.top is not self, rules_on_offer(self.store)
            before, self.saved, self._recalled = self.saved, self._saved_game(), None
            if self.saved != before:
                self.focus = None
            if self._chosen != self.prefs.settings.rules and self.focus in (
                None,
                "Continue",
                "Settings",
                "House rules",
            ):
                self.focus = "Play"  # rules were chosen elsewhere, so a new game is wanted
            self._chosen = self.prefs.settings.rules

    def update(self, seconds: float) -> bool:
        """Once the screen is up, find what is in progress."""
        if self._stale or self._recalled == date.today() or (found := self._recall()) is None:
            return False
        self._recalled, before, self.under_way = date.today(), self.under_way, found
        return found != before

    @property
    def choice(self) -> str:
        return self.prefs.settings.rules if self.prefs.settings.rules in self.offers else "classic"

    def back(self) -> None:
        self.focus = "Quit"

    def offer_lessons(self) -> None:
        is_new = self.prefs.settings == replace(Settings(), window=self.prefs.settings.window)
        if self.prefs.first_time("lessons"):
            if is_new:
                self.prefs.change(level=MY_LEVEL)
            text = "Five short lessons teach the game at the table. They are always under “Learn”.\nPress V for speech."
            self.shell.push(
                Notice(
                    self.shell,
                    "New to Spades?",
                    text,
                    {"Skip": None, "Learn to play": self.screens.first_lesson},
                    "ruby",
                )
            )

    def _change(self, **settings: str) -> None:
        self.prefs.change(**settings)
        if self.focus == "Continue":  # choosing for a new game shows that one is wanted
            self.focus = "Play"

    def _continue(self) -> None:
        self._stale = True
        if record := self.store.load_game():
            self.screens.resume(record)

    def _play(self, number: int | None = None) -> None:
        name, rules = self.offers[self.choice]
        self.screens.offer_game(rules, name, number)

    def _ask_number(self) -> None:
        from game.ui.screens.choosers import ask_number

        ask_number(self.shell, {"Play": self._play, "Play as a challenge": self.screens.challenge})

    def _draw_title(self, ui: Canvas, left: FRect) -> None:
        x, y = left.centerx, left.centery - 400
        if not ui.enlarging:
            ui.place(ui.art.felt((ui.px(left.w), ui.px(ui.height)), self.prefs.settings.theme, rays=True))
            ui.fill(FRect(left.right, 0, 1, left.h), ink.BRONZE_EDGE)
            spread = 104 if ui.art.aspect > 0.6 else 112
            with ui.saying("", left):
                for card, side in (("HQ", -1), ("SK", 0), ("SA", 1)):
                    ui.card(card, (x + side * spread, y + 228 + abs(side) * 20), 224, side * 15)
        title = FRect(x - 190, y + (516 if ui.enlarging and not self.saved else 412), 380, 84)
        ui.text("SPADES", title, 78, ink.GILT, "serif-semibold", "centre", tracking=8)
        if self.saved:
            self._draw_continue(ui, FRect(x - 188, y + 516, 376, 88), self.saved)
        elif not ui.enlarging:
            for start in (x - 164, x + 22):
                ui.fill(FRect(start, y + 516, 142, 1), ink.BRONZE)
            ui.suit("S", (x, y + 516), 19, ink.BRASS)
            ui.text("Pull up a chair.", FRect(x - 150, y + 532, 300, 32), 22, ink.IVORY, "serif-italic", "centre")
        for (label, icon), cell in zip(
            _WAYS.items(), widgets.columns(FRect(x - 188, y + 618, 376, 92), 3), strict=True
        ):
            state = self.under_way.get(label, "")
            widgets.tile(ui, Control(label, cell, self.links[label], about=state and f"In progress: {state}"))
            ui.icon(icon, (cell.centerx, cell.y + (24 if state else 32)), 26 if state else 30, ink.GILT)
            words = FRect(cell.x + 4, cell.y + (39 if state else 54), cell.w - 8, 26)
            ui.text(label, words, 17, ink.IVORY, "sans-semibold", "centre")
            ui.text(state, FRect(words.x, words.bottom - 1, words.w, 20), 14, ink.GILT, "sans-semibold", "centre")
        others = [label for label in self.links if label not in _WAYS]
        for label, cell in zip(others, widgets.columns(FRect(x - 188, y + 724, 376, 42), len(others)), strict=True):
            widgets.button(ui, cell, label, self.links[label], style="link", size=16)
        ui.text("V for speech · F1 for keys", FRect(x - 150, y + 772, 300, 20), 13, ink.QUIET, align="centre")

    def _draw_continue(self, ui: Canvas, rect: FRect, saved: Summary) -> None:
        from game.text.scores import figure

        widgets.tile(ui, Control("Continue", rect, self._continue, default=True))
        widgets.heading(ui, "Continue", FRect(rect.x + 24, rect.y + 13, 260, 34), 25)
        ours = saved.scores[saved.side]
        scores = f"Us {figure(ours)} · Them {figure(ours - saved.lead)}" if saved.partners else f"You {figure(ours)}"
        words = f"{saved.rules_name[:14]}, hand {saved.hands + 1} · {scores}"
        ui.text(words, FRect(rect.x + 24, rect.y + 49, 282, 24), 16, ink.QUIET, shorten=True)
        ui.disc((rect.right - 42, rect.centery), 22, None, ink.BRASS)
        ui.icon("play", (rect.right - 41, rect.centery), 22, ink.GILT)

    def _draw_rules(self, ui: Canvas, area: FRect) -> None:
        widgets.caption(ui, "Rules", FRect(area.x, area.y + 92, 200, 20))
        for (key, cards), cell in zip(
            _FEATURED.items(), widgets.columns(FRect(area.x, area.y + 120, area.w, 150), 2, 16), strict=True
        ):
            widgets.tile(ui, Control(key, cell, partial(self._change, rules=key)), self.choice == key)
            for card, side in zip(cards, (-1, 1), strict=True):
                ui.card(card, (cell.x + 68 + side * 16, cell.centery), 94, side * 8)
            name, rules = self.offers[key]
            widgets.heading(ui, name, FRect(cell.x + 136, cell.y + 17, 170, 38), 28)
            ui.text(BLURBS[key], FRect(cell.x + 136, cell.y + 58, cell.w - 144, 46), 16, ink.IVORY, wrap=True)
            widgets.caption(ui, _goal(rules), FRect(cell.x + 136, cell.y + 110, 196, 20), ink.GILT)
        house = [key for key in self.offers if key.startswith(HOUSE)]
        saved_names = ", ".join(self.offers[key][0] for key in house)
        others = (
            ("Standard", "bag", ["standard"], BLURBS["standard"]),
            ("More games", "grid", list(MORE_GAMES), "Jokers, Whiz, Solo,\nthree players or two."),
            ("House rules", "sliders", house, saved_names or "Change any rule and\nsave it as your own."),
        )
        for (title, icon, keys, blurb), cell in zip(
            others, widgets.columns(FRect(area.x, area.y + 286, area.w, 106), 3, 16), strict=True
        ):
            chosen = self.choice in keys
            widgets.tile(ui, Control(title, cell, partial(self._pick_among, title, keys)), chosen)
            ui.icon(icon, (cell.x + 31, cell.y + 30), 26, ink.BRASS)
            widgets.heading(ui, title, FRect(cell.x + 53, cell.y + 14, cell.w - 84, 32), 21)
            if chosen and title != "Standard":
                line = FRect(cell.x + 20, cell.y + 50, cell.w - 30, 46)
                ui.text(self.offers[self.choice][0], line, 18, ink.GILT, "sans-semibold", shorten=True)
                continue
            ui.text(blurb, FRect(cell.x + 20, cell.y + 50, cell.w - 30, 46), 16, ink.QUIET, wrap=True, shorten=True)

    def _pick_among(self, title: str, keys: list[str]) -> None:
        from game.ui.screens.choosers import RulesList

        if keys == ["standard"]:
            self._change(rules="standard")
        elif keys:
            offers, pick = {key: self.offers[key] for key in keys}, lambda key: self._change(rules=key)
            self.shell.push(RulesList(self.shell, title, offers, pick, self.screens.settings))
        else:
            self.screens.settings()

    def _draw_level(self, ui: Canvas, area: FRect) -> None:
        chosen, levels = self.prefs.settings.level, {MY_LEVEL: "My level"} | LEVELS
        widgets.caption(ui, "Opponents", FRect(area.x, area.y + 414, 200, 20))
        line = _LEVEL_LINES.get(chosen, f"Your opponents play at a rating of {chosen}.")
        ui.text(line, FRect(area.right - 460, area.y + 412, 460, 22), 15, ink.QUIET, align="right")
        row, labels = FRect(area.x, area.y + 442, area.w, 50), dict.fromkeys(LEVELS, "")
        widgets.segments(ui, row, "level", levels | labels, chosen, lambda level: self._change(level=str(level)))
        cells = widgets.columns(row.inflate(-8, -8), len(levels), 4)
        for rank, ((level, label), cell) in enumerate(zip(LEVELS.items(), cells[1:], strict=True)):
            width = ui.text_width(label, 17, "sans-semibold")
            words = FRect(cell.centerx - (width + 52) / 2, cell.y, width + 1, cell.h)
            ui.text(label, words, 17, ink.IVORY if level == chosen else ink.QUIET, "sans-semibold")
            for pip in range(4):
                ui.suit("S", (words.right + 10 + pip * 12, cell.centery), 11, ink.BRASS if pip <= rank else ink.EDGE)

    def _choose_company(self, rules: Rules) -> None:
        from game.ui.screens.company import CompanyScene

        self.shell.push(CompanyScene(self.shell, rules))

    def _draw_company(self, ui: Canvas, area: FRect, rules: Rules) -> None:
        widgets.caption(ui, "At the table", FRect(area.x, area.y + 519, 200, 20))
        rect, settings, seats = FRect(area.x, area.y + 547, area.w, 108), self.prefs.settings, chairs(rules)
        widgets.tile(ui, Control("At the table", rect, partial(self._choose_company, rules)))
        for (chair, label), cell in zip(
            seats.items(), widgets.columns(FRect(rect.x, rect.y, rect.w - 30, rect.h), 3, 0), strict=False
        ):
            who, is_partner = getattr(settings, chair), chair == "partner" and rules.partners
            draw_sitter(ui, who, (cell.x + 54, cell.centery), 64, ink.US if is_partner else ink.EDGE)
            words = FRect(cell.x + 102, cell.y + 25, cell.w - 102, 32)
            widgets.heading(ui, CHARACTERS[who], words, 22)
            role = f"Partner, {level_name(settings.partner_level)}" if is_partner else label
            ui.text(role, FRect(words.x, words.bottom, words.w, 24), 15, ink.QUIET)
        ui.icon("right", (rect.right - 22, rect.centery), 22, ink.BRASS)

    def draw(self, ui: Canvas) -> None:
        self._catch_up()
        ui.use_deck()
        settings, (name, rules) = self.prefs.settings, self.offers[self.choice]
        left = FRect(0, 0, 480 + (ui.width - 1280) * 0.45, ui.height)
        ui.fill(
            ui.bounds if ui.enlarging else FRect(left.right, 0, ui.width - left.right + 1, ui.height + 1), ink.NIGHT
        )
        self._draw_title(ui, left)
        area = FRect(0, 0, 712, 800)
        area.center = (left.right + ui.width) / 2, ui.height / 2
        widgets.heading(ui, "New game", FRect(area.x, area.y + 34, 300, 48), 32)
        numbered = FRect(area.right - 162, area.y + 40, 162, 38)
        widgets.button(ui, numbered, "Game number", self._ask_number, style="pill", icon="star", size=15)
        self._draw_rules(ui, area)
        self._draw_level(ui, area)
        self._draw_company(ui, area, rules)
        company = f" · with {CHARACTERS[settings.partner]}" if rules.partners and is_member(settings.partner) else ""
        summary, full = (
            FRect(area.x, area.y + 702, 430, 30),
            f"{name} · {PREFERENCES['level'].show(settings.level)}{company}",
        )
        ui.text(full if ui.text_width(full, 20) < 460 else name, summary, 20, ink.IVORY, "sans-semibold", shorten=True)
        aids = "hints but no undo" if rules.cards_stick else "hints and undo"
        ui.text(f"{_goal(rules)}, with {aids}.", summary.move(0, 28), 15, ink.QUIET)
        play = FRect(area.right - 264, area.y + 700, 264, 60)
        widgets.button(ui, play, "Play", self._play, style="gold", default=not self.saved, size=24)
