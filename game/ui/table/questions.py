"""Which question a position puts to the player."""

from game.ai.player import suggest
from game.coach.aids import nothing_at_stake
from game.match.match import Match
from game.match.mode import Mode
from game.rules import Action, Phase, PlaceBid, Play, View
from game.rules.cards import SPADES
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


def _plain_choice(view: View, is_test: bool) -> Action | None:
    """Where the highlight starts. On a card, or when the player is being tested, it must not pass for advice."""
    pack = view.rules.pack
    if view.proper_cards:
        return Play(
            view.seat, min(view.proper_cards, key=lambda card: (pack.suit(card) == SPADES, pack.strength(card)))
        )
    if is_test and view.table.phase is Phase.BID:
        return PlaceBid(view.seat, min(view.legal_bids, key=lambda bid: (bid.is_nil, bid.tricks)))
    return suggest(view) if view.seat in view.table.actors else None


def next_question(match: Match, mode: Mode) -> Asking:
    view = match.view
    if match.partner_asks:
        return Asking(Question.PARTNERS_THROW_IN)
    if match.may_throw_in:
        return Asking(Question.THROW_IN)
    question = _BY_PHASE[view.table.phase]
    if question is Question.BID and view.rules.bidding == "team" and len(view.table.actors) > 1:
        question = Question.TEAM_BID
    answer = mode.answer(view)
    start = answer if answer and question not in (Question.BID, Question.CARD) else _plain_choice(view, bool(answer))
    return Asking(question, start, may_play_out=mode.allowed.shortcuts and nothing_at_stake(view))
