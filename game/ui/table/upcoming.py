"""The next question or score sheet is known while the cards are still moving, and is rehearsed then."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from game.ui.kit.canvas import Canvas
from game.ui.shell.scene import Shell
from game.ui.table.commands import LiveTable
from game.ui.table.controller import Controller
from game.ui.table.dialogs.score_sheet import ScoreSheet
from game.ui.table.panels.asking import PROMPTS
from game.ui.table.picture import Picture


class _Ahead:
    """The table as it will be once it has come to rest."""

    def __init__(self, live: Controller) -> None:
        now = live.state
        self._live = live
        self.state = replace(now, shown=now.view, scores=now.view.table.scores, asking=live.coming(), dealing=False)

    def __getattr__(self, command: str) -> Any:
        return getattr(self._live, command)


def upcoming(
    shell: Shell, live: Controller, picture: Callable[[Canvas, LiveTable], Picture]
) -> Callable[[Canvas], None]:
    ahead = cast(LiveTable, _Ahead(live))
    question = ahead.state.question
    prompt = PROMPTS[question](ahead) if question is not None and question in PROMPTS else None
    sheet = ScoreSheet(shell, ahead, live.director.notes.speech()) if live.sheet_is_due else None

    def draw(ui: Canvas) -> None:
        picture(ui, ahead).rehearse(prompt)
        if sheet:
            with ui.enlarged("scene", ui.bounds):
                sheet.draw(ui)

    return draw
