"""The club: choose who sits in each chair, or leave it to the game."""

from functools import partial

from pygame import FRect

from game.club.characters import ANYONE, CAST
from game.rules import Rules
from game.text.levels import NAMED_LEVELS, level_name, rating_of
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.shell.scene import Scene, Shell
from game.ui.views.sitters import CHAIRS, chairs, draw_sitter


class CompanyScene(Scene):
    def __init__(self, shell: Shell, rules: Rules) -> None:
        super().__init__(shell)
        self.chairs, self.partners = chairs(rules), rules.partners
        self.chair = next(iter(self.chairs))

    def _seat(self, who: str) -> None:
        """Someone who sat elsewhere leaves that chair to the game."""
        left = {key: ANYONE for key in CHAIRS if getattr(self.prefs.settings, key) == who}
        self.prefs.change(**left | {self.chair: who})

    def _turn_partner_level(self, by: int) -> None:
        """Round the named levels, and the partner's own rating."""
        settings = self.prefs.settings
        own = [CAST[settings.partner].own_level] if settings.partner in CAST else []
        by_rating = {rating_of(level): level for level in (*own, *NAMED_LEVELS, settings.partner_level)}
        levels = [by_rating[rating] for rating in sorted(by_rating)]
        self.prefs.change(partner_level=levels[(levels.index(settings.partner_level) + by) % len(levels)])

    def draw(self, ui: Canvas) -> None:
        area, settings = widgets.page(ui, "The club", self.close), self.prefs.settings
        tabs = FRect(area.right - 220 * len(self.chairs), area.y - 69, 220 * len(self.chairs), 48)
        widgets.segments(ui, tabs, "tab", self.chairs, self.chair, partial(setattr, self, "chair"))
        sitting = {getattr(settings, key): label for key, label in self.chairs.items()}
        chosen = getattr(settings, self.chair)
        for place, (key, character) in enumerate(CAST.items()):
            cell = widgets.columns(FRect(area.x, area.y + 6 + place // 4 * 146, area.w, 134), 4)[place % 4]
            control = Control(
                key,
                cell,
                partial(self._seat, key),
                key == chosen,
                label=character.name,
                about=f"Rated {character.rating}. {character.line}",
            )
            widgets.tile(ui, control, key == chosen)
            draw_sitter(ui, key, (cell.x + 58, cell.centery), 84, ink.GILT if key == chosen else ink.EDGE)
            words = FRect(cell.x + 116, cell.y + 12, cell.w - 124, 30)
            widgets.heading(ui, character.name, FRect(words.x, words.y, words.w - 26, 30), 22)
            ui.text(character.line, FRect(words.x, words.y + 34, words.w, 52), 15, ink.IVORY, wrap=True, top=True)
            standing = sitting.get(key) or f"Rated {character.rating}"
            widgets.caption(ui, standing, FRect(words.x, cell.bottom - 32, words.w, 20), ink.GILT)
        foot = FRect(area.x, area.bottom - 66, 289, 52)
        anyone = Control(ANYONE, foot, partial(self._seat, ANYONE), chosen == ANYONE)
        widgets.tile(ui, anyone, chosen == ANYONE, 12, tick=False)
        ui.text("Let the game choose", foot.inflate(-20, -8), 18, ink.IVORY, "sans-semibold", "centre")
        if self.partners:
            ui.text("Your partner plays as", FRect(foot.right + 20, foot.y, 250, foot.h), 17, ink.QUIET, align="right")
            level, rect = level_name(settings.partner_level), FRect(foot.right + 284, foot.y + 4, 210, 44)
            widgets.stepper(ui, rect, "partner-level", level, self._turn_partner_level, label="Partner’s level")
        widgets.button(ui, FRect(area.right - 240, foot.y, 240, 52), "Done", self.close, style="gold", size=19)
