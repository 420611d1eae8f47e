"""The settings screen: the rules on one tab, and the preferences on the others with a live preview."""

from functools import partial

from pygame import FRect

from game.coach.ideas.catalogue import IDEAS
from game.rules.declaration import Option, Value
from game.storage.preferences.settings import ACCESS, CONVENTION_KEYS, PARTNERSHIP, PLAY, PREFERENCES, SOUND, TABS
from game.storage.store import Store
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.platform.sound import Sounds
from game.ui.screens.settings.option_list import FIND
from game.ui.screens.settings.option_rows import ROW, option_row
from game.ui.screens.settings.preview import Preview
from game.ui.screens.settings.rules_tab import RulesTab
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens
from game.ui.views.example import draw_example

RULES = "Rules"
_CONVENTIONS = {key: name for name, key in CONVENTION_KEYS.items()}
# One of the tables under Look, which is offered where those who need it will search.
_CONTRAST = Option(
    "contrast", False, ACCESS, "High contrast", "White on black, with bright edges.", {False: "Off", True: "On"}, {}
)


class SettingsScene(Scene):
    def __init__(self, shell: Shell, screens: Screens, store: Store, sounds: Sounds, tab: str) -> None:
        super().__init__(shell)
        self.tab, self.sounds = tab, sounds
        self.rules_tab, self.preview = RulesTab(self, screens, store), Preview(shell.prefs)
        self.focus = f"tab:{tab}"
        self._usual_theme = "green"  # which turning high contrast off goes back to
        self._shown = "high-low"  # the convention whose example is beside the list

    def _open(self, tab: str) -> None:
        self.tab, self.focus = tab, f"tab:{tab}"

    def back(self) -> None:
        self.rules_tab.leave(self.close)

    @property
    def search_field(self) -> str | None:
        return FIND if self.tab == RULES else None

    def key(self, name: str) -> bool:
        return self.tab == RULES and self.rules_tab.key_pressed(name)

    def update(self, seconds: float) -> bool:
        return self.preview.update(seconds)

    def _step(self, option: Option, direction: int) -> None:
        value = option.step(self._value(option), direction)
        if option is _CONTRAST:
            self._usual_theme = self.prefs.settings.theme if value else self._usual_theme
            self.prefs.change(theme="contrast" if value else self._usual_theme)
        else:
            self.prefs.change(**{option.key: value})
        self.preview.play_a_card()
        if option.group == SOUND:
            self.sounds.play("turn")

    def _value(self, option: Option) -> Value:
        if option is _CONTRAST:
            return self.prefs.settings.theme == "contrast"
        value: Value = getattr(self.prefs.settings, option.key)
        return self.prefs.speed or value if option.key == "speed" else value

    def draw(self, ui: Canvas) -> None:
        ui.use_deck()
        area = widgets.page(ui, "Settings", self.back, default=True)
        tabs = {tab: tab for tab in (RULES, *TABS)}
        widgets.segments(ui, FRect(area.right - 820, area.y - 69, 820, 48), "tab", tabs, self.tab, self._open)
        if self.tab == RULES:
            self.rules_tab.draw(ui, area)
            return
        options = [option for option in PREFERENCES.values() if option.group == self.tab]
        if self.tab == ACCESS:
            options.insert(1, _CONTRAST)
        pitch = min(ROW + 8, 658 / (len(options) + (self.tab == PLAY)))
        row, beside = FRect(area.x, area.y + 8, 720, pitch - 8), FRect(area.x + 744, area.y + 8, area.w - 744, 650)
        if self.tab == PLAY:
            ui.box(row, ink.PANEL_TOP, edge=ink.EDGE)
            ui.text("Your name", FRect(row.x + 20, row.y, 300, row.h), 19, ink.IVORY, "sans-semibold", spoken="")
            field = FRect(row.right - 276, row.centery - 22, 260, 44)
            name = self.prefs.settings.name
            widgets.text_field(ui, field, "name", name, lambda typed: self.prefs.change(name=typed), placeholder="You")
            row = row.move(0, pitch)
        for option in options:
            if option_row(ui, row, option, self._value(option), partial(self._step, option)):
                self._shown = _CONVENTIONS.get(option.key, self._shown)
            row = row.move(0, pitch)
        if self.tab != PARTNERSHIP:
            with ui.saying("", beside), ui.picture(beside):
                self.preview.draw(ui, beside)
            return
        words = "A change holds from your next game. "
        words += "Partner sends the signals, and reads yours as likely, not certain."
        ui.text(words, row.inflate(-16, 0), 17, ink.QUIET, wrap=True)
        idea = IDEAS[self._shown]
        with ui.aside():
            widgets.heading(ui, idea.title, FRect(beside.x, beside.y, beside.w, 36), 24)
            ui.text(idea.page, FRect(beside.x, beside.y + 42, beside.w, 140), 17, ink.QUIET, wrap=True, top=True)
            with ui.picture(rect := FRect(beside.x, beside.y + 200, beside.w, 450)):
                draw_example(ui, rect, idea.example, self.prefs.settings)
