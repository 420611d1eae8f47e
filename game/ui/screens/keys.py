"""The list of keys, on F1."""

from pygame import FRect

from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.platform.keyboard import as_printed
from game.ui.shell.dialogs import Dialog

KEYS = {
    "Anywhere": {
        "Enter": "Take the highlighted choice",
        "Arrows": "Move, or change a value",
        "Tab": "Next control",
        "Esc": "Go back, or pause",
        "M": "Mute",
        "F1": "This list",
        "F11": "Full screen; so is Alt Enter",
        "Ctrl Q": "Quit; the game is kept",
        "Any key": "Hurry the cards",
    },
    "At the table": {
        "0 to 9": "Choose a bid; 0 is nil",
        "H": "Hint",
        "U, Y": "Undo, redo",
        "W": "Why that card?",
        "L": "Last trick",
        "S": "Score pad",
        "R": "Rules in force",
        "C": "Challenge a book",
        "T": "Table talk",
    },
    "In a review": {
        "Arrows": "Back or on a step",
        "Ctrl Arrows": "Back or on a trick",
        "Home, End": "The deal, the score",
        "PgUp, PgDn": "Another hand",
        "Ctrl C": "Copy the hand",
    },
}


class KeyList(Dialog):
    def draw(self, ui: Canvas) -> None:
        area = self.frame(ui, 1160, 570, "Keys")
        for (title, keys), column in zip(KEYS.items(), widgets.columns(area, 3, 20), strict=True):
            widgets.caption(ui, title, FRect(column.x, column.y, column.w, 20))
            for row, (key, meaning) in enumerate(keys.items()):
                cap = FRect(column.x, column.y + 32 + row * 40, 104, 32)
                ui.box(cap, ink.NIGHT, edge=ink.EDGE, radius=8)
                ui.text(as_printed(key), cap.inflate(-10, -4), 15, ink.GILT, "sans-semibold", "centre")
                ui.text(as_printed(meaning), FRect(cap.right + 14, cap.y, column.w - 118, 32), 17)
        self.buttons(ui, area, {"Close": None})
