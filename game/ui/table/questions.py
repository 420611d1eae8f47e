"""Which question a position puts to the player."""

from game.ai.player import suggest
from game.match.match import Match
from game.rules import Action, Phase
from game.ui.table.state import Asking, Question

_BY_PHASE = {
    Phase.DRAW: Question.CUT,
    Phase.CUT: Question.CUT,
    Phase.PICK: Question.PICK,
    Phase.BLIND_SIX: Question.BLIND_SIX,
    Phase.BLIND_NIL: Question.BLIND_NIL,
    Phase.COUNT: Question.TEAM_BID,
    Phase.BID: Question.BID,
    Phase.OFFER: Question.BOOKS_MADE,
    Phase.PASS: Question.PASS,
    Phase.PLAY: Question.CARD,
    Phase.SCORE: Question.LAST_CHALLENGE,
}


def next_question(match: Match, answer: Action | None) -> Asking:
    """`answer` is the mode's own, which goes before Medium's suggestion."""
    view = match.view
    if match.partner_asks:
        return Asking(Question.PARTNERS_THROW_IN)
    if match.may_throw_in:
        return Asking(Question.THROW_IN)
    question = _BY_PHASE[view.table.phase]
    if question is Question.BID and view.rules.bidding == "team" and len(view.table.actors) > 1:
        question = Question.TEAM_BID
    return Asking(question, answer or (suggest(view) if view.seat in view.table.actors else None))
