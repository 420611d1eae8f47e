"""Files dropped on the window: rules are imported, and a game opens at its report."""

from pathlib import Path

from game.rules import replay
from game.storage.games.record_files import read_record
from game.storage.preferences.house_rules import HOUSE
from game.storage.store import Store
from game.ui.screens.choosers import describe
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Shell
from game.ui.shell.screens import Screens


def _looks_like_a_game(path: Path) -> bool:
    try:
        if path.is_file():
            with path.open("rb") as file:
                return file.read(256).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")
    except OSError:
        pass  # the rules loader will say what is wrong with it
    return False


def open_dropped(shell: Shell, screens: Screens, store: Store, name: str) -> None:
    path = Path(name)
    try:
        if _looks_like_a_game(path):
            record = read_record(path)
            if not replay(record.rules, record.actions).table.results:
                raise ValueError("No hand of this game has been finished, so there is nothing to review.")
            screens.report(record)
            return
        kept = store.import_rules(path)
    except ValueError as error:
        shell.push(Notice(shell, "That file could not be used", str(error)))
        return
    shell.prefs.change(rules=HOUSE + kept)
    rules = store.house_rules().get(kept)
    text = f"“{kept}” is chosen for your next game." + (f"\n{describe(rules)}" if rules else "")
    shell.push(Notice(shell, "House rules imported", text))
