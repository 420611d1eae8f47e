"""Why a choice is made. A reason comes from one seat's view, so it can leak nothing."""

from collections.abc import Collection

from game.ai.player import Decision, Player
from game.coach.allowances import bid_allowance
from game.coach.ideas import bids, drawing, score
from game.coach.ideas.catalogue import FOR_BIDS, FOR_PASSES, FOR_SIGNALS
from game.coach.ideas.idea import first_that_holds
from game.coach.ideas.signals import Partnership
from game.coach.ideas.situation import Situation
from game.coach.reasons.card_reason import card_reason, idea_for
from game.coach.reasons.cause import cause_of, planned, rivals_of
from game.coach.reasons.contrast import contrasted
from game.coach.reasons.reason import Reason
from game.rules import Action, Answer, Challenge, Count, Cut, Look, Pass, Pick, PlaceBid, Play, TakeBack, ThrowIn, View
from game.rules.cards import Card
from game.rules.seats import SEAT_NAMES
from game.text.actions import headline
from game.text.grammar import capital
from game.text.players import Names


def idea_behind(
    view: View, action: Action, names: Names = SEAT_NAMES, conventions: Collection[str] = ()
) -> tuple[str, str] | None:
    """The key of the idea that fits a choice and the plan of the hand, and what it says. No search is run."""
    is_free = (
        action.card in view.proper_cards and view.proper_cards[1:] if isinstance(action, Play) else view.legal_bids
    )
    if conventions and is_free and (found := first_that_holds(FOR_SIGNALS, Partnership(view, conventions), action)):
        return found
    match action:
        case Play(card=card) if card in view.proper_cards:
            at = Situation(view, names)
            return idea_for(at, card, planned(at))
        case PlaceBid(bid=bid) if bid in view.legal_bids:
            return first_that_holds(FOR_BIDS, view, bid)
        case Pass(cards=cards):
            return first_that_holds(FOR_PASSES, view, cards)
        case Count():
            return first_that_holds([bids.count_aloud], view, action)
        case Look() if view.legal_bids:
            return first_that_holds([score.look_first], view, view.legal_bids[0])
        case Answer(agree=agree):
            return first_that_holds([bids.made_books], view, agree)
        case Pick(keep=keep) if view.offered:
            return first_that_holds([drawing.keep_or_discard], view, keep)
    return None


def _card_described(at: Situation, card: Card) -> str:
    if card not in at.proper:
        return f"{capital(at.name(card))} does not follow suit. It is a renege, which stands unless it is challenged."
    return contrasted(at, card, cause_of(at, card, rivals_of(at, card) or [card], None))


def described(view: View, action: Action, names: Names) -> str:
    """What a choice does, where no idea accounts for it."""
    match action:
        case Play(card=card) if view.proper_cards and card in view.hand:
            return _card_described(Situation(view, names), card)
        case ThrowIn():
            return "The rules let you throw in so poor a hand, and then nobody scores."
        case TakeBack():
            return "A renege costs nothing if it is put right before play moves on."
        case Challenge(trick=trick):
            return f"If the other side reneged in {view.rules.trick_word} {trick}, it pays the penalty."
        case Cut():
            return "The cards are face down, so one cut is as good as another."
    return f"The game is waiting for {view.table.phase.value}."


def explain(view: View, decision: Decision, names: Names = SEAT_NAMES, player: Player | None = None) -> Reason:
    """With the `player` who searched, a card is played out against its rivals, to find what it really changes."""
    action = decision.action
    if isinstance(action, Play) and action.card in view.proper_cards:
        at = Situation(view, names)
        if not all(at.equal(action.card, each) for each in at.proper):
            principle, text = card_reason(at, action.card, decision, player)
            return Reason(principle, headline(view, action), text)
    found = idea_behind(view, action, names, player.conventions if player else ())
    text = found[1] if found else described(view, action, names)
    if player and (allowance := bid_allowance(view, action, player)):
        text += f" {allowance}"
    return Reason(found and found[0], headline(view, action), text)
