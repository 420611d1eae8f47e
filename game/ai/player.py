"""The computer players. Each answer follows from a seat's view and the Player alone."""

from game.ai.bids import bid_search, heuristic_bids
from game.ai.bids.agreement import opinion_from
from game.ai.bids.counting import count_aloud
from game.ai.cards import heuristic_cards
from game.ai.cards.card_search import searched_card
from game.ai.conduct import careless_renege, interject
from game.ai.exchange.passing import searched_pass, usual_pass
from game.ai.exchange.picking import pick
from game.ai.kernel import COMPILED
from game.ai.levels import LEVELS, Decision, Opinion, Player, Weighed
from game.rules.actions import NIL, Action, Answer, Cut, Look, Pass, PlaceBid, Play
from game.rules.errors import IllegalAction
from game.rules.seats import SEAT_NAMES
from game.rules.state import View
from game.rules.table import Phase

__all__ = [
    "COMPILED", "LEVELS", "Decision", "Opinion", "Player", "Weighed", "decide", "decide_bid", "interject",
    "opinion", "suggest",
]  # fmt: skip


def decide(view: View, player: Player) -> Decision:
    """What this seat does, now that the table is waiting for it."""
    if view.seat not in view.table.actors:
        raise IllegalAction(f"{SEAT_NAMES[view.seat]} has nothing to decide")
    match view.table.phase:
        case Phase.CUT:
            return Decision(Cut(view.seat), False)
        case Phase.PICK:
            return pick(view, player)
        case Phase.BLIND_SIX | Phase.BLIND_NIL:
            return _blind(view, player)
        case Phase.COUNT:
            return _count(view, player)
        case Phase.BID:
            return decide_bid(view, player)
        case Phase.OFFER:
            return _answer(view, player)
        case Phase.PASS:
            return _pass(view, player)
    return _play(view, player)


def decide_bid(view: View, player: Player) -> Decision:
    """A bid, even before the partners have both counted aloud."""
    legal = view.legal_bids
    if not legal:
        raise IllegalAction(f"it is not {SEAT_NAMES[view.seat]}'s turn to bid")
    if len(legal) == 1:
        return Decision(PlaceBid(view.seat, legal[0]), True)
    if player.searches:
        return bid_search.searched_bid(view, player)
    return Decision(PlaceBid(view.seat, heuristic_bids.heuristic_bid(view, player)), False)


def opinion(view: View, player: Player) -> Opinion:
    """The team bid this seat would write, and those that it would agree to."""
    return opinion_from(view, decide_bid(view, player))


def suggest(view: View) -> Action:
    """Medium's choice: quick, and never a renege."""
    return decide(view, Player()).action


def _count(view: View, player: Player) -> Decision:
    """Or nil in its place, where the rules have that."""
    if NIL in view.legal_bids and (decision := decide_bid(view, player)).action == PlaceBid(view.seat, NIL):
        return decision
    return Decision(count_aloud(view, player), False)


def _blind(view: View, player: Player) -> Decision:
    if player.searches:
        return bid_search.searched_blind(view, player)
    bid = heuristic_bids.heuristic_blind(view, player)
    return Decision(PlaceBid(view.seat, bid) if bid else Look(view.seat), False)


def _answer(view: View, player: Player) -> Decision:
    if heuristic_bids.made_books_lose(view):
        return Decision(Answer(view.seat, False), False)
    if player.searches:
        return bid_search.searched_answer(view, player)
    return Decision(Answer(view.seat, heuristic_bids.heuristic_answer(view, player)), False)


def _pass(view: View, player: Player) -> Decision:
    if player.searches:
        return searched_pass(view, player)
    return Decision(Pass(view.seat, view.rules.pack.cards_in(usual_pass(view))), False)


def _play(view: View, player: Player) -> Decision:
    if card := careless_renege(view, player):
        return Decision(Play(view.seat, card), False)
    proper = view.proper_cards
    if len(proper) == 1:
        return Decision(Play(view.seat, proper[0]), True)
    if player.searches:
        return searched_card(view, player)
    card = (
        heuristic_cards.easy_card(view, player) if player.level == "easy" else heuristic_cards.medium_card(view, player)
    )
    return Decision(Play(view.seat, card), False)
