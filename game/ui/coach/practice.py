"""Playing a finished hand again, with nothing at stake."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.coach.review.hands import PlayedHand, lead_of, practice_record
from game.match.match import Match
from game.rules import View
from game.storage.record import Record
from game.text.scores import signed
from game.ui.table.guide import Guide

if TYPE_CHECKING:
    from game.ui.app import App


class Practice(Guide):
    def __init__(self, hand: PlayedHand) -> None:
        self.hand = hand

    def note(self, view: View) -> str:
        if view.table.plays:
            return ""
        lead = signed(lead_of(self.hand.result, view.side))
        return f"The same cards again, and nothing here counts. Your margin on this hand was {lead}. Can you beat it?"

    def finished(self, view: View) -> bool:
        return len(view.table.results) >= self.hand.number


def practise(app: App, record: Record, hand: PlayedHand) -> None:
    from game.ui.table.scene import TableScene  # the table opens reviews, so it cannot be imported first

    match = Match(practice_record(record, hand), app.thinker, effort=app.effort)
    app.push(TableScene(app, match, Practice(hand)))
