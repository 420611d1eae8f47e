"""A finished hand played again, with nothing at stake."""

from game.coach.review.hands import PlayedHand, lead_of, practice_record
from game.match.mode import NOTHING_EXTRA, Mode
from game.rules import View
from game.storage.games.record import Record
from game.text.scores import signed


class Practice(Mode):
    allowed = NOTHING_EXTRA

    def __init__(self, record: Record, hand: PlayedHand, steps: int = 0) -> None:
        super().__init__(practice_record(record, hand, steps))
        self.title, self.hand = "Practice", hand
        self._cards_down = len(hand.states[steps].table.plays)

    def note(self, view: View) -> str:
        if len(view.table.plays) > self._cards_down:
            return ""
        lead = signed(lead_of(self.hand.result, view.side))
        return f"The same cards again, and nothing here counts. The margin on this hand was {lead}. Can you beat it?"

    def finished(self, view: View) -> bool:
        return len(view.table.results) >= self.hand.number or view.table.ending is not None
