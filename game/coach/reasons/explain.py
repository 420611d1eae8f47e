"""Hints and reasons. They are made from one seat's view, or from the public table, so they can leak nothing."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.ai.advice import bid_chances
from game.ai.player import Decision, Player, decide
from game.coach.reasons import bids
from game.coach.reasons.cards import card_finding, plain_finding
from game.coach.reasons.public import public_account
from game.coach.reasons.reason import Finding, Reason
from game.coach.reasons.situation import Situation
from game.rules import Action, Answer, Bid, Challenge, Count, Cut, Look, Pass, Phase, PlaceBid, Play, Table, View
from game.rules.actions import TakeBack, ThrowIn
from game.rules.cards import Card
from game.rules.seats import SEAT_NAMES
from game.text.actions import headline
from game.text.cards import in_trick
from game.text.grammar import sentence
from game.text.players import Names
from game.text.scores import points

__all__ = ["Hint", "Reason", "explain", "hint", "public_reason"]


@dataclass(frozen=True)
class Hint:
    action: Action
    reason: Reason
    chances: dict[Bid, float] = field(default_factory=dict)  # of making each bid


def hint(view: View, seed: int, effort: float = 1.0, names: Names = SEAT_NAMES) -> Hint:
    """Expert's choice for a seat that the table is waiting for."""
    decision = decide(view, Player("expert", seed, effort=effort))
    chances = bid_chances(view, seed, effort) if view.table.phase in (Phase.COUNT, Phase.BID) else {}
    return Hint(decision.action, explain(view, decision, names), chances)


def explain(view: View, decision: Decision, names: Names = SEAT_NAMES) -> Reason:
    """The sentence says neither "I" nor "you" of the seat that decides, so it suits a hint and an account alike."""
    kind, words = _finding(view, decision, names)
    return Reason(kind, headline(view, decision.action), sentence(words))


def public_reason(table: Table, index: int, names: Names = SEAT_NAMES) -> str:
    """Why `table.plays[index]` was played, as far as an onlooker could say."""
    return public_account(table, range(len(table.plays))[index], names)


def _finding(view: View, decision: Decision, names: Names) -> Finding:
    word = view.rules.trick_word
    match decision.action:
        case Play(card=card) if view.proper_cards and card in view.hand:
            return _card(view, decision, card, names)
        case PlaceBid(bid=bid) if view.legal_bids:
            return _bid(view, decision, bid)
        case Count():
            return bids.count_finding(view)
        case Look() if view.legal_bids:
            return bids.look_finding(view)
        case Answer(agree=agree):
            return bids.answer_finding(view, agree)
        case Pass(cards=cards):
            return bids.pass_finding(view, cards)
        case ThrowIn():
            return "throw-in", "a hand with no spades may be thrown in, and then nobody scores"
        case TakeBack():
            return "take-back", "a renege costs nothing if it is put right before play moves on"
        case Challenge(trick=trick):
            return "challenge", f"if the other side reneged in {word} {trick}, it must give up 3 {word}s"
        case Cut():
            return "cut", "the cards are face down, so one cut is as good as another"
    return "other", f"the game is waiting for {view.table.phase.value}"


def _margin(decision: Decision, is_rival: Callable[[Action], bool]) -> tuple[Action, float, bool] | None:
    """The best real alternative, how far the choice beat it in the search, and whether the gap is more than noise."""
    chosen = next((each for each in decision.weighed if each.action == decision.action), None)
    rival = next((each for each in decision.weighed if each is not chosen and is_rival(each.action)), None)
    if chosen is None or rival is None:
        return None
    gain = chosen.value - rival.value
    return rival.action, gain, abs(gain) >= max(1, 2 * max(rival.error, chosen.error))


def _by(gain: float) -> str:
    return f"about {points(abs(gain))} {'better' if gain > 0 else 'worse'}"


def _card(view: View, decision: Decision, card: Card, names: Names) -> Finding:
    at = Situation(view)
    if found := card_finding(at, card, names):
        return found
    margin = _margin(decision, lambda action: isinstance(action, Play) and not at.equal(action.card, card))
    if margin is None:
        return plain_finding(at, card, names)
    rival, gain, clear = margin
    assert isinstance(rival, Play)
    ours, other = in_trick(card, at.led), in_trick(rival.card, at.led)
    if clear:
        return "search", f"played out over many likely deals, {ours} does {_by(gain)} than {other}"
    gap = "less than a point" if abs(gain) < 1 else f"about {points(abs(gain))}"
    return "close", f"it is a close call: over many likely deals, {gap} separates {ours} from {other}"


def _bid(view: View, decision: Decision, bid: Bid) -> Finding:
    kind, words = bids.bid_finding(view, bid)
    margin = _margin(decision, lambda action: isinstance(action, PlaceBid))
    if margin is None or kind in ("forced", "must-pass", "blind"):
        return kind, words
    rival, gain, clear = margin
    assert isinstance(rival, PlaceBid)
    if clear:
        return kind, f"{words}; {bid} does {_by(gain)} than {rival.bid}"
    return kind, f"{words}; it is close between {bid} and {rival.bid}"
