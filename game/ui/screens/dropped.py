"""Files dropped on the window: rules are imported, and a game opens in review."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.rules import replay
from game.storage.record_files import read_record
from game.ui import games
from game.ui.dialogs import Notice
from game.ui.screens.choosers import describe

if TYPE_CHECKING:
    from game.ui.app import App


def _looks_like_a_game(path: Path) -> bool:
    try:
        if path.is_file():
            with path.open("rb") as file:
                return file.read(256).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")
    except OSError:
        pass  # the rules loader will say what is wrong with it
    return False


def open_dropped(app: App, name: str) -> None:
    path = Path(name)
    try:
        if _looks_like_a_game(path):
            record = read_record(path)
            if not replay(record.rules, record.actions).table.results:
                raise ValueError("No hand of this game has been finished, so there is nothing to review.")
            games.review(app, record)
            return
        kept = app.store.import_rules(path)
    except ValueError as error:
        app.push(Notice(app, "That file could not be used", str(error)))
        return
    app.change(rules=games.HOUSE + kept)
    rules = app.store.house_rules().get(kept)
    text = f"“{kept}” is chosen for your next game." + (f"\n{describe(rules)}" if rules else "")
    app.push(Notice(app, "House rules imported", text))
