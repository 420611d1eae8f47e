"""Which question a position puts to the player."""

from game.ai.player import suggest
from game.coach.aids import nothing_at_stake
from game.match.match import Match
from game.match.mode import Mode
from game.rules import Action, Count, Phase, PlaceBid, Play, View
from game.rules.actions import Pick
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


def _plain_choice(view: View, unaided: bool) -> Action | None:
    """Where the highlight starts. On a card, or where there is no help, it owes nothing to judging the cards."""
    pack, seat = view.rules.pack, view.seat
    if view.proper_cards:
        return Play(seat, min(view.proper_cards, key=lambda card: (pack.suit(card) == SPADES, pack.strength(card))))
    if not unaided:
        return suggest(view) if seat in view.table.actors else None
    match view.table.phase:
        case Phase.BID:
            return PlaceBid(seat, min(view.legal_bids, key=lambda bid: (bid.is_nil, bid.tricks)))
        case Phase.COUNT:
            return Count(seat, 0, 0)
        case Phase.PICK:
            return Pick(seat, True)
    return None


def next_question(match: Match, mode: Mode) -> Asking:
    view = match.view
    if match.partner_asks:
        return Asking(Question.PARTNERS_THROW_IN)
    if match.may_throw_in:
        return Asking(Question.THROW_IN)
    if match.partners_blind:
        return Asking(Question.PARTNERS_BLIND_NIL)
    question = _BY_PHASE[view.table.phase]
    if question is Question.BID and view.rules.bidding == "team" and len(view.table.actors) > 1:
        question = Question.TEAM_BID
    answer = mode.answer(view)
    start = answer
    if answer is None or question in (Question.BID, Question.CARD):
        start = _plain_choice(view, unaided=bool(answer) or not mode.allowed.hints)
    return Asking(question, start, may_play_out=mode.allowed.shortcuts and nothing_at_stake(view))
