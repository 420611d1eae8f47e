"""Why a choice is made. A reason comes from one seat's view, so it can leak nothing."""

from collections.abc import Collection
from dataclasses import replace

from game.ai.player import Decision, Player, Weighed
from game.coach.ideas import bids, drawing, score
from game.coach.ideas.catalogue import FOR_BIDS, FOR_CARDS, FOR_OWN_NIL, FOR_PASSES, FOR_SIGNALS
from game.coach.ideas.idea import first_that_holds
from game.coach.ideas.signals import Partnership
from game.coach.ideas.situation import Situation
from game.coach.reasons.comparison import compared
from game.coach.reasons.reason import Reason
from game.rules import Action, Answer, Challenge, Count, Cut, Look, Pass, Pick, PlaceBid, Play, TakeBack, ThrowIn, View
from game.rules.cards import Card
from game.rules.seats import SEAT_NAMES
from game.text.actions import headline
from game.text.grammar import capital
from game.text.players import Names

_MUCH_WORSE = 15.0  # points; so large a difference is worth spelling out, even when an idea gives the reason
_COMPARING = 0.3  # of a player's effort


def idea_behind(
    view: View, action: Action, names: Names = SEAT_NAMES, conventions: Collection[str] = ()
) -> tuple[str, str] | None:
    """The key of the idea that fits a choice, and what it says. No search is run."""
    is_free = (
        action.card in view.proper_cards and view.proper_cards[1:] if isinstance(action, Play) else view.legal_bids
    )
    if conventions and is_free and (found := first_that_holds(FOR_SIGNALS, Partnership(view, conventions), action)):
        return found
    match action:
        case Play(card=card) if card in view.proper_cards:
            at = Situation(view, names)
            return first_that_holds(FOR_OWN_NIL if at.on_nil(at.seat) else FOR_CARDS, at, card)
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
    if at.best is None:
        kept = "your other suits" if len(at.mates(card)) < len(at.hand) else "the rest"
        return f"Try {at.name(card)}, and keep {kept} for later."
    if at.wins(card):
        return f"{capital(at.name(card))} {'goes above' if at.to_come else f'takes the {at.trick} from'} {at.to_beat}."
    return f"Play {at.name(card)}, and let this {at.trick} go."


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


def _rival(view: View, decision: Decision, is_much_worse: bool) -> Action | None:
    """The best of the other cards that the search found worse."""
    chosen = next((each for each in decision.weighed if each.action == decision.action), None)
    if chosen is None or not isinstance(decision.action, Play):
        return None

    def is_worse(other: Weighed) -> bool:
        margin = max(_MUCH_WORSE, 2 * (chosen.error + other.error)) if is_much_worse else 0.0
        return chosen.value - other.value > margin

    at, card = Situation(view), decision.action.card
    others = [
        each for each in decision.weighed if isinstance(each.action, Play) and not at.equal(each.action.card, card)
    ]
    worse = [each.action for each in others if is_worse(each)]
    return worse[0] if worse and (len(worse) == len(others) or not is_much_worse) else None


def explain(view: View, decision: Decision, names: Names = SEAT_NAMES, player: Player | None = None) -> Reason:
    """With the `player` who searched, the choice may be compared with another on sampled deals."""
    principle, text = idea_behind(view, decision.action, names, player.conventions if player else ()) or (None, "")
    rival = _rival(view, decision, is_much_worse=bool(principle))
    difference = None
    if rival and player:
        quick = replace(player, level="expert", effort=player.effort * _COMPARING)
        difference = compared(view, decision.action, rival, quick, names)
    text = " ".join(filter(None, (text, difference))) or described(view, decision.action, names)
    return Reason(principle, headline(view, decision.action), text)
