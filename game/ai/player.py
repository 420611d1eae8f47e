"""The computer players. Each answer follows from a seat's view and the Player alone."""

from game.ai.bids.agreement import Opinion, opinion_of
from game.ai.bids.bid_search import searched_answer, searched_blind
from game.ai.bids.choosing import choose_bid
from game.ai.bids.counting import count_aloud
from game.ai.bids.heuristic_bids import heuristic_answer, heuristic_blind, made_books_lose
from game.ai.cards.choosing import choose_card
from game.ai.conduct import careless_renege, interject
from game.ai.decision import Decision, Weighed
from game.ai.exchange.passing import choose_pass
from game.ai.exchange.picking import pick
from game.ai.kernel import COMPILED
from game.ai.levels import Player
from game.rules.actions import NIL, Action, Answer, Cut, Look, PlaceBid, Play
from game.rules.errors import IllegalAction
from game.rules.seats import SEAT_NAMES
from game.rules.state import View
from game.rules.table import Phase

__all__ = ["COMPILED", "Decision", "Opinion", "Player", "Weighed", "choose_bid", "decide", "interject", "opinion"]


def decide(view: View, player: Player) -> Decision:
    """What this seat does, now that the table is waiting for it."""
    if view.seat not in view.table.actors:
        raise IllegalAction(f"{SEAT_NAMES[view.seat]} has nothing to decide")
    match view.table.phase:
        case Phase.CUT:
            return Decision(Cut(view.seat))
        case Phase.PICK:
            return pick(view, player)
        case Phase.BLIND_SIX | Phase.BLIND_NIL if player.searches_now(view):
            return searched_blind(view, player)
        case Phase.BLIND_SIX | Phase.BLIND_NIL:
            return Decision(PlaceBid(view.seat, bid) if (bid := heuristic_blind(view, player)) else Look(view.seat))
        case Phase.COUNT:  # or nil in its place, where the rules have that
            if NIL in view.legal_bids and (nil := choose_bid(view, player)).action == PlaceBid(view.seat, NIL):
                return nil
            return Decision(count_aloud(view, player))
        case Phase.BID:
            return choose_bid(view, player)
        case Phase.OFFER if made_books_lose(view):
            return Decision(Answer(view.seat, False), "certain")
        case Phase.OFFER if player.searches_now(view):
            return searched_answer(view, player)
        case Phase.OFFER:
            return Decision(Answer(view.seat, heuristic_answer(view, player)), "likely")
        case Phase.PASS:
            return choose_pass(view, player)
    if card := careless_renege(view, player):
        return Decision(Play(view.seat, card))
    if len(view.proper_cards) == 1:
        return Decision(Play(view.seat, view.proper_cards[0]), "forced")
    return choose_card(view, player)


def opinion(view: View, player: Player) -> Opinion:
    """The team bid this seat would write, and those that it would agree to."""
    choose = decide if view.table.phase is Phase.BLIND_SIX else choose_bid
    return opinion_of(view, lambda believed: choose(believed, player))


def suggest(view: View) -> Action:
    """Medium's choice with no ending counted out, so that the window can wait for it. It is never a renege."""
    return decide(view, Player(effort=0)).action
