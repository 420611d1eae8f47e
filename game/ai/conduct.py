"""Reneges, challenges and throw-ins: what a computer player does out of turn, or out of order."""

from game.ai.clock import with_clock_foreseen
from game.ai.kernel.masks import size
from game.ai.levels import Player
from game.rules.actions import Action, Challenge, TakeBack, ThrowIn
from game.rules.cards import SPADES, Card
from game.rules.referee import open_to_challenge
from game.rules.shuffle import Chance
from game.rules.state import View
from game.rules.tricks import may_renege, suit_led

HANDS_PER_RENEGE = 15
_NOTICES = {"easy": 30, "medium": 60, "hard": 90, "expert": 100}  # reneges in a hundred, once they show
_OWNS_UP = {"easy": 15, "medium": 30, "hard": 100, "expert": 100}


def careless_renege(view: View, player: Player) -> Card | None:
    """The card with which a careless player reneges now, if it does: it overlooks its last card or two of the suit."""
    table, pack, led = view.table, view.rules.pack, suit_led(view.table)
    if not player.may_renege or player.searches or not may_renege(table) or led is None:
        return None
    # Each careless seat slips half as often as the pair of them.
    chance = Chance(player.seed, "renege", view.seat, table.deal_number, *table.scores)
    if chance.below(2 * HANDS_PER_RENEGE):
        return None
    others = [card for card in view.hand if pack.suit(card) != led]
    if len(table.tricks) < 2 + chance.below(4) or not others or not 0 < len(view.hand) - len(others) <= 2:
        return None
    if _has_reneged(view):
        return None
    return min(others, key=lambda card: (pack.suit(card) != SPADES, pack.strength(card)))


def _has_reneged(view: View) -> bool:
    pack, held = view.rules.pack, {view.rules.pack.suit(card) for card in view.hand}
    for trick in reversed(view.table.tricks):
        suit, led = pack.suit(trick.cards[(view.seat - trick.leader) % 4]), pack.suit(trick.cards[0])
        if suit != led and led in held:
            return True
        held.add(suit)
    return any(seat == view.seat for seat, _ in view.table.exposed)


def proven_reneges(view: View) -> list[int]:
    """The racked books, from 1, in which an opponent failed to follow a suit that it has played since."""
    table, place = view.table, view.rules.pack.place
    shown_out: dict[tuple[int, int], list[int]] = {}
    proven: set[int] = set()
    for number, trick in enumerate(table.tricks_so_far, 1):
        for index in range((view.seat + 1 - trick.leader) % 2, len(trick.cards), 2):
            seat, suit, led = (trick.leader + index) % 4, place[trick.cards[index]] >> 4, place[trick.cards[0]] >> 4
            proven.update(shown_out.get((seat, suit), ()))
            if suit != led:
                shown_out.setdefault((seat, led), []).append(number)
    return sorted(proven)


def _worth_playing(view: View) -> bool:
    """Whether a hand with no spades is better kept: as a nil, or because the clock has made it the last."""
    table = with_clock_foreseen(view).table
    lead = table.scores[view.side] - max(score for side, score in enumerate(table.scores) if side != view.side)
    if table.time_up and lead:
        return lead < 0
    if not view.rules.nil or table.bids_itself:
        return False
    hand = view.rules.pack.mask(view.hand)
    return all(size(hand >> 16 * suit & 0x3F) >= min(2, size(hand >> 16 * suit)) for suit in (1, 2, 3))


def interject(view: View, player: Player) -> Action | None:
    """What this seat does without waiting for its turn, if anything."""
    table = view.table
    if view.may_throw_in and not _worth_playing(view):
        return ThrowIn(view.seat)
    if view.may_take_back and player.chance(view, "own up").below(100) < _OWNS_UP[player.level]:
        return TakeBack(view.seat)
    if books := open_to_challenge(table, view.seat):
        for book in proven_reneges(view):
            # The roll belongs to the side and the book, so asking again, or asking the partner, changes nothing.
            roll = Chance("notice", view.side, table.deal_number, *table.tricks[book - 1].cards)
            if book in books and roll.below(100) < _NOTICES[player.level]:
                return Challenge(view.seat, book)
    return None
