"""One hand of a challenge: no help, and no second try."""

from game.match.challenge import Challenge, board_record, lead_in
from game.match.mode import Allowed, Mode
from game.rules import Table, View
from game.rules.results import HandResult
from game.storage.progress.challenges import BOARDS
from game.text.scores import signed

BAG_CHARGE = "A bag counts −9: its 1 point, less a tenth of the 100 that ten bags cost."


class ChallengeHand(Mode):
    allowed = Allowed(hints=False, undo=False, tracker=False, remarks=False, review=False, conceding=False)

    def __init__(self, challenge: Challenge, board: int, south: str) -> None:
        super().__init__(board_record(challenge.key, board, challenge.card.boards[board].played, south))
        self.keeper, self.title = challenge, "Challenge"
        self._board = board

    def goal(self, table: Table) -> str:
        return f"Hand {self._board + 1} of {BOARDS}"

    def hand_title(self, result: HandResult) -> str:
        return f"Hand {self._board + 1} of {BOARDS}"

    def sheet_note(self, result: HandResult) -> str:
        words = f"Your result is {signed(lead_in(result))}: your side’s points less theirs."
        return f"{words} {BAG_CHARGE}" if any(side.bags or side.has("bags") for side in result.sides) else words

    def finished(self, view: View) -> bool:
        return bool(view.table.results)

    def outcome(self, table: Table) -> None:
        return None
