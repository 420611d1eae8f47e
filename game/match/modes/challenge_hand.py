"""One hand of a challenge: no help, and no second try."""

from game.match.challenge import Challenge, board_record
from game.match.mode import Allowed, Mode
from game.rules import Table, View
from game.storage.progress.challenges import BOARDS


class ChallengeHand(Mode):
    allowed = Allowed(hints=False, undo=False, tracker=False, remarks=False, review=False, conceding=False)

    def __init__(self, challenge: Challenge, board: int, south: str) -> None:
        super().__init__(board_record(challenge.key, board, challenge.card.boards[board].played, south))
        self.keeper, self.title = challenge, "Challenge"
        self._board = board

    def goal(self, table: Table) -> str:
        return f"Hand {self._board + 1} of {BOARDS}"

    def finished(self, view: View) -> bool:
        return bool(view.table.results)

    def outcome(self, table: Table) -> None:
        return None
