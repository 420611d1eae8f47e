"""What is done for the player without asking: it is forced, settled, or was answered already."""

from game.ai.player import suggest
from game.coach.aids import wins_the_rest
from game.match.match import Match
from game.match.mode import Allowed
from game.rules import Action, Phase, Play
from game.rules.seats import SOUTH
from game.ui.table.animation.director import Director


class Shortcuts:
    def __init__(self, match: Match, director: Director, allowed: Allowed) -> None:
        self._match, self._director, self._allowed = match, director, allowed
        self.forget()

    def forget(self) -> None:
        self._playing_out = 0  # the number of the deal whose rest plays itself
        self._blind_nil: tuple[int, Action] | None = None  # a deal's number, and the answer given ahead of the turn

    def play_out(self) -> Action:
        self._playing_out, self._director.rush = self._match.table.deal_number, True
        return suggest(self._match.view)

    def answer_blind_nil(self, action: Action) -> None:
        self._blind_nil = self._match.table.deal_number, action

    def action(self) -> Action | None:
        """The last card; and, if the player likes that, a forced one or one of a hand that is settled."""
        match, director, view = self._match, self._director, self._match.view
        settings, proper, deal = director.prefs.settings, view.proper_cards, view.table.deal_number
        if match.can_redo or match.may_throw_in or match.partner_asks:
            return None
        if view.table.phase is Phase.BLIND_NIL and SOUTH in view.table.actors:
            return self._blind_nil[1] if self._blind_nil and self._blind_nil[0] == deal else None
        if not (proper and self._allowed.shortcuts):
            return None
        if self._playing_out == deal:
            return suggest(view)
        if settings.finish_hands and (director.rush or len(view.hand) > 1) and wins_the_rest(view):
            director.rush = True
            director.notes.caption("The rest are yours", 1.5)
        elif len(view.hand) > 1 and not (settings.play_forced and len(proper) == 1):
            return None
        return Play(SOUTH, proper[0])
