"""Which question a position puts to the player."""

from game.ai.player import suggest
from game.rules import Action, Phase, View
from game.ui.table.state import Asking, Question

_BY_PHASE = {
    Phase.CUT: Question.CUT,
    Phase.BLIND_SIX: Question.BLIND_SIX,
    Phase.BLIND_NIL: Question.BLIND_NIL,
    Phase.COUNT: Question.TEAM_BID,
    Phase.BID: Question.BID,
    Phase.OFFER: Question.BOOKS_MADE,
    Phase.PASS: Question.PASS,
    Phase.PLAY: Question.CARD,
    Phase.SCORE: Question.LAST_CHALLENGE,
}


def next_question(view: View, may_throw_in: bool, answer: Action | None) -> Asking:
    """`answer` is the mode's own, which goes before Medium's suggestion."""
    if may_throw_in:
        return Asking(Question.THROW_IN)
    question = _BY_PHASE[view.table.phase]
    if question is Question.BID and view.rules.bidding == "team":
        question = Question.TEAM_BID
    return Asking(question, answer or (suggest(view) if view.seat in view.table.actors else None))
