"""The hint: asked of Expert in the background, shown in a bubble, and dropped when the position changes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.reasons.explain import Hint, hint
from game.rules import Action, Bid, Play
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.workers.worker import Job

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene


class Advice:
    def __init__(self, scene: TableScene) -> None:
        self.scene = scene
        self.hint: Hint | None = None
        self._job: Job | None = None

    @property
    def action(self) -> Action | None:
        return self.hint.action if self.hint else None

    @property
    def chances(self) -> dict[Bid, float]:
        return dict(self.hint.chances) if self.hint else {}

    @property
    def showing(self) -> bool:
        return self._job is not None

    def ask(self) -> None:
        scene = self.scene
        if self._job is None:
            scene.match.note_help()
            scene.notes.clear("caption")
            seed, names = scene.match.players[scene.match.view.seat].seed, scene.company.names
            self._job = scene.app.thinker.submit(
                hint,
                scene.match.view_with_clock(scene.match.view.seat),
                seed,
                scene.app.effort,
                names,
                then=self._arrive,
            )

    def _arrive(self, job: Job) -> None:
        if job.failed:
            self.drop()
            self.scene.notes.caption("The hint could not be worked out. Ask again.")
            return
        self.hint = job.result
        if isinstance(action := self.action, Play):
            self.scene.hand.raised, self.scene.focus = {action.card}, f"card:{action.card}"
        if self.scene.prompt:
            self.scene.prompt.take_hint()

    def drop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.hint = None

    def draw(self, ui: Canvas) -> None:
        if self._job is None:
            return
        layout, tip = self.scene.stage.layout, None
        headline, text = (self.hint.reason.headline, self.hint.reason.text) if self.hint else ("Thinking…", "")
        spot = self.scene.hand.spots().get(self.action.card) if isinstance(self.action, Play) else None
        width = 326 if spot else 270
        height = min(112 if spot else 142, ui.text_height(text, width - 32, 16)) if text else -8
        rect = FRect(0, 0, width, height + 58)
        if spot:
            pose = layout.pose(spot)
            tip = (pose.x - (0 if layout.tiles else 20), pose.y - pose.height / 2 - 4)
            rect.bottom = layout.height - 268 if height < 50 else layout.height - 250
            # Beside the empty place in the trick, unless a lesson's note is there.
            on_right = pose.x > layout.centre[0] or self.scene.guide is not None
            rect.x = layout.centre[0] + 72 if on_right else layout.centre[0] - 72 - width
            if abs(tip[0] - rect.centerx) > width / 2 + 60:
                tip = None
        else:
            rect.midright = (
                (layout.right - 14, layout.height - 250)
                if self.scene.guide
                else (layout.left + 292, layout.height - 292)
            )
        widgets.bubble(ui, rect, tip)
        ui.disc((rect.x + 28, rect.y + 25), 13, ink.CHOSEN)
        ui.icon("hint", (rect.x + 28, rect.y + 25), 17, ink.GILT)
        ui.text(headline, FRect(rect.x + 50, rect.y + 12, width - 64, 26), 17, ink.INK, "sans-bold", shorten=True)
        if text:
            ui.text(text, FRect(rect.x + 16, rect.y + 45, width - 32, height), 16, ink.INK, wrap=True, top=True)
