"""The list of keys, on F1."""

from pygame import FRect

from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.platform.keyboard import as_printed
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell

KEYS = {
    "Anywhere": {
        "Enter": "Take the highlighted choice",
        "Arrows": "Move, or change a value",
        "Tab": "Next control",
        "PgUp, PgDn": "Scroll",
        "Esc": "Go back, or pause",
        "M, V": "Mute; speech",
        "F1": "This list",
        "F11": "Full screen; so is Alt Enter",
        "Ctrl Q": "Quit; the game is kept",
        "Any key": "Hurry the cards",
    },
    "At the table": {
        "0 to 9": "Choose a bid; 0 is nil",
        "H": "Hint; again for more",
        "G": "The plan of the hand",
        "U, Y": "Undo, redo",
        "W": "Why that card?",
        "L": "Last trick",
        "S": "Score pad",
        "R": "Rules in force",
        "C": "Challenge a book",
        "T": "Table talk",
        "P": "Play out the rest",
    },
    "In a review": {
        "Arrows": "Back or on a step",
        "Ctrl Arrows": "Back or on a trick",
        "N, P": "Next, previous mistake",
        "E": "Expert’s line",
        "Home, End": "The deal, the score",
        "PgUp, PgDn": "Another hand",
        "Ctrl C": "Copy the hand",
    },
}
SPEECH_KEYS = {
    "Speech": {
        "V": "Turn speech on or off",
        "Shift R, F2": "Read the whole screen",
        "Ctrl": "Stop talking",
    },
    "Your hand": {
        "Shift A": "Read all of it",
        "Shift S, H": "Read spades, hearts",
        "Shift C, D": "Read clubs, diamonds",
        "Left, Right": "Card by card",
        "Up, Down": "Suit by suit",
    },
    "The table": {
        "Shift T": "This trick",
        "Shift L": "The last trick",
        "Shift B": "Bids and tricks taken",
        "Shift P": "Points, and the clock",
        "Shift W": "Whose turn it is",
    },
}
BUTTONS = {
    "Anywhere": {
        "A, Cross": "Take the highlighted choice",
        "B, Circle": "Go back, or pause",
        "Pad, stick": "Move, or change a value",
        "Bumpers": "Previous or next control",
        "Triggers": "Another page, or hand",
        "View, Share": "This list",
    },
    "At the table": {"X, Square": "Hint", "Y, Triangle": "Score pad", "Up": "To the other tools"},
    "Speech, by the sticks": {
        "Press left": "Turn speech on or off",
        "Press right": "Read the whole screen",
        "Right: up": "Your hand",
        "Right: down": "This trick",
        "Right: left": "Bids and tricks taken",
        "Right: right": "Points, and the clock",
    },
}
PAGES = {"Keyboard": KEYS, "Speech": SPEECH_KEYS, "Controller": BUTTONS}


class KeyList(Dialog):
    def __init__(self, shell: Shell, page: str) -> None:
        super().__init__(shell)
        self.page = page or ("Speech" if shell.speech.on else "Keyboard")

    def _open(self, page: str) -> None:
        self.page, self.focus = page, f"tab:{page}"

    def draw(self, ui: Canvas) -> None:
        area = self.frame(ui, 1160, 650, "Keys")
        for (title, keys), column in zip(PAGES[self.page].items(), widgets.columns(area, 3, 20), strict=True):
            widgets.caption(ui, title, FRect(column.x, column.y, column.w, 20))
            for row, (key, meaning) in enumerate(keys.items()):
                cap = FRect(column.x, column.y + 32 + row * 40, 104, 32)
                ui.box(cap, ink.NIGHT, edge=ink.EDGE, radius=8)
                ui.text(as_printed(key), cap.inflate(-10, -4), 15, ink.GILT, "sans-semibold", "centre")
                ui.text(as_printed(meaning), FRect(cap.right + 14, cap.y, column.w - 118, 32), 17)
        tabs = FRect(area.x, area.bottom - 48, 160 * len(PAGES), 48)
        widgets.segments(ui, tabs, "tab", {page: page for page in PAGES}, self.page, self._open)
        self.buttons(ui, area, {"Close": None})
