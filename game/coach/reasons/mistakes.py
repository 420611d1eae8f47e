"""What is wrong with a choice that the search has found clearly worse than another."""

from game.ai.outcomes import outcomes
from game.ai.player import Player
from game.coach.ideas import bids, passing, score
from game.coach.ideas.counting import danger_words, nil_dangers
from game.coach.ideas.situation import Situation
from game.coach.reasons.cause import Cause, cause_of
from game.coach.reasons.comparison import bids_compared
from game.coach.reasons.contrast import contrasted_fault
from game.coach.reasons.explain import described, idea_behind
from game.coach.reasons.faults import card_fault
from game.coach.reasons.reason import Reason
from game.rules import Action, Bid, Count, Look, Pass, PlaceBid, Play, View
from game.rules.cards import Card
from game.text.actions import count_words, headline
from game.text.cards import the
from game.text.grammar import capital, listed, spelt
from game.text.players import Names

Fault = tuple[str | None, str]  # the idea that was missed, and a sentence


def _bid_fault(view: View, bid: Bid, better: Action, advice: Fault) -> Fault:
    pack = view.rules.pack
    if bid.blind and isinstance(better, Look):
        return score.look_first.key, "The score does not call for a blind bid yet."
    if bid.is_nil:
        dangers = [danger_words(pack, view.hand, card) for card in nil_dangers(pack, view.hand)]
        if dangers:
            return bids.nil_hand.key, f"This is no nil: you hold {', and '.join(dangers[:2])}."
        return advice
    if not isinstance(better, PlaceBid):
        return advice
    if better.bid.is_nil:
        return advice[0], f"A number wastes this hand. {advice[1]}"
    way = "many" if bid.tricks > better.bid.tricks else "few"
    return advice[0], f"{capital(spelt(bid.tricks, 'zero'))} is too {way}. {advice[1]}"


def _pass_fault(view: View, cards: tuple[Card, ...], better: tuple[Card, ...]) -> Fault:
    pack = view.rules.pack
    needless = listed([the(card) for card in pack.sort(cards) if card not in better])
    kept = listed([the(card) for card in pack.sort(better) if card not in cards])
    if view.table.is_nil(view.seat):
        return passing.pass_dangers.key, f"That leaves your nil holding {kept}, a worse danger than {needless}."
    return passing.pass_low.key, f"Partner’s nil is better off with {kept} than with {needless}."


def _fault(view: View, action: Action, better: Action, names: Names) -> Fault:
    advice: Fault = idea_behind(view, better, names) or (None, "")
    match action, better:
        case PlaceBid(bid=bid), _:
            return _bid_fault(view, bid, better, advice)
        case Pass(cards=cards), Pass():
            return _pass_fault(view, cards, better.cards)
        case Count(), Count():
            way = "over" if 2 * action.sure + action.possible > 2 * better.sure + better.possible else "under"
            return advice[0], f"Saying {count_words(action)} {way}states the hand, and misleads partner. {advice[1]}"
    return advice


def card_mistake(at: Situation, card: Card, better: Card, cause: Cause) -> Fault:
    """Only a fault that bears on what the better card changes may be named."""
    found = card_fault(at, card, better, cause.stakes)
    principle, fault = found or (None, contrasted_fault(at, card, better, cause))
    return principle, f"{fault} {cause.figures(principle)}".strip()


def explain_mistake(view: View, action: Action, better: Action, player: Player | None, names: Names) -> Reason:
    """The headline is the better choice. With a `player`, the two are also played out on sampled deals."""
    if isinstance(action, Play) and isinstance(better, Play):
        at = Situation(view, names)
        principle, text = card_mistake(at, action.card, better.card, cause_of(at, better.card, [action.card], player))
        return Reason(principle, headline(view, better), text)
    principle, text = _fault(view, action, better, names)
    if player and not isinstance(action, Count) and not isinstance(better, Count):
        ours, theirs = outcomes(view, (better, action), player)
        text = f"{text} {bids_compared(view, names, (better, ours), (action, theirs))}".strip()
    return Reason(principle, headline(view, better), text or described(view, better, names))
