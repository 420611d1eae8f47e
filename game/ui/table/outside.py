"""The table's dealings with the rest of the program: what the game counts for, and where the player goes next."""

from collections.abc import Callable
from functools import partial

from game.club.news import News
from game.match.match import Match
from game.match.mode import Mode
from game.ui.shell.scene import Shell
from game.ui.shell.screens import Screens


class Outside:
    def __init__(self, shell: Shell, screens: Screens, mode: Mode, match: Match, close: Callable[[], None]) -> None:
        self._shell, self._screens, self._mode, self._match, self._close = shell, screens, mode, match, close

    def cost_of_conceding(self) -> str:
        return self._mode.cost_of_conceding(self._match.record)

    def sheet_words(self) -> tuple[str, str]:
        """The title of the last hand's score sheet, and the line at its foot."""
        result = self._match.table.results[-1]
        return self._mode.hand_title(result), self._mode.sheet_note(result)

    def news(self) -> News | None:
        """What the finished game did for the player, once that is known."""
        return self._screens.news(self._match.record, self._match.table) if self._mode.keeper else None

    def review(self, hand: int) -> None:
        self._screens.review(self._match.record, hand)

    def report(self) -> None:
        self._screens.report(self._match.record)

    def sequels(self) -> dict[str, Callable[[], None]]:
        return {label: partial(self._play, make) for label, make in self._mode.sequels().items()}

    def _play(self, make: Callable[[], Mode]) -> None:
        mode = make()
        self._shell.go_home()
        self._screens.table(mode)

    def leave(self) -> None:
        """Close the table. An autoplayed game that is over ends the program."""
        if self._match.autoplay and self._match.table.ending and (outcome := self._mode.outcome(self._match.table)):
            self._shell.quit(outcome)
        self._close()
