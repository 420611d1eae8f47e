"""Reneges, challenges and throw-ins: what a computer player does out of turn, or out of order."""

from game.ai.encoding import auction_for
from game.ai.kernel.masks import below, run_of, size
from game.ai.levels import Player
from game.ai.score.clock import with_clock_foreseen
from game.rules.actions import Action, Challenge, TakeBack, ThrowIn
from game.rules.cards import SPADES, Card, Suit
from game.rules.referee import open_to_challenge
from game.rules.seats import Seat
from game.rules.shuffle import Chance
from game.rules.state import View

HANDS_PER_RENEGE = 15
_FAIR_SHARE = 6.5  # of the tricks, for a side
_WITHOUT_SPADES = 1.5  # the tricks that such a hand brings
_SMALL = 6  # the strength below which a card will duck a trick
_BLATANT = 2  # books; from Medium up, nobody misses a renege that is given away within so many


def careless_renege(view: View, player: Player) -> Card | None:
    """The card with which a careless player reneges now, if it does: it overlooks its last card or two of the suit."""
    table, pack = view.table, view.rules.pack
    if not player.may_renege or not (others := view.renege_cards):
        return None
    # Each careless seat slips half as often as the pair of them.
    chance = Chance(player.seed, "renege", view.seat, table.deal_number, *table.scores)
    if chance.below(2 * HANDS_PER_RENEGE):
        return None
    if len(table.tricks) < 2 + chance.below(4) or len(view.hand) - len(others) > 2:
        return None
    if _has_reneged(view) or chance.below(100) >= 100 * player.row.reneges:
        return None
    return min(others, key=lambda card: (pack.suit(card) != SPADES, pack.strength(card)))


def _has_reneged(view: View) -> bool:
    pack, held = view.rules.pack, {view.rules.pack.suit(card) for card in view.hand}
    for trick in reversed(view.table.tricks):
        suit, led = pack.suit(dict(trick.plays)[view.seat]), trick.suit(pack)
        if suit != led and led in held:
            return True
        held.add(suit)
    return any(seat == view.seat for seat, _ in view.table.exposed)


def proven_reneges(view: View) -> dict[int, int]:
    """The books, from 1, in which an opponent failed to follow a suit, each with the book that gave it away."""
    pack, opponents = view.rules.pack, view.rules.opponents_of(view.seat)
    shown_out: dict[tuple[Seat, Suit | None], list[int]] = {}
    proven: dict[int, int] = {}
    for number, trick in enumerate(view.table.tricks_so_far, 1):
        led = trick.suit(pack)
        for seat, card in trick.plays:
            if seat in opponents:
                for book in shown_out.get((seat, pack.suit(card)), ()):
                    proven.setdefault(book, number)
                if pack.suit(card) != led:
                    shown_out.setdefault((seat, led), []).append(number)
    return dict(sorted(proven.items()))


def _notices(view: View, player: Player, book: int, given_away: int) -> bool:
    if player.row.counts_out == 1 and given_away - book <= _BLATANT:
        return True
    # The roll belongs to the side and the book, so asking again, or asking the partner, changes nothing.
    roll = Chance("notice", view.side, view.table.deal_number, *view.table.tricks[book - 1].cards)
    return roll.below(100) < 100 * player.row.notices


def _lead_at_the_bell(view: View) -> int:
    """This side's lead, if the clock has made this hand the last; otherwise 0."""
    table = with_clock_foreseen(view).table
    best_rival = max(score for side, score in enumerate(table.scores) if side != view.side)
    return table.scores[view.side] - best_rival if table.time_up else 0


def _worth_playing(view: View) -> bool:
    """Whether a hand that may be thrown in is better kept: for the clock, for its trumps or as a nil."""
    if lead := _lead_at_the_bell(view):
        return lead < 0
    hand, auction = view.rules.pack.mask(view.hand), auction_for(view.rules)
    if size(hand) and auction.hand_value.tricks(hand) > view.rules.hand_size / view.rules.players:
        return True
    if not view.rules.nil or view.table.bids_itself or size(hand) > 3:
        return False
    return all(size(below(run_of(hand, suit), _SMALL)) >= min(2, size(run_of(hand, suit))) for suit in (1, 2, 3))


def wants_to_throw_in(view: View) -> bool:
    return view.may_throw_in and not _worth_playing(view)


def agrees_to_throw_in(view: View) -> bool:
    """This seat's yes or no, when its partner asks to throw the hand in."""
    if lead := _lead_at_the_bell(view):
        return lead > 0
    if not view.hand:
        return True
    return auction_for(view.rules).hand_value.tricks(view.rules.pack.mask(view.hand)) + _WITHOUT_SPADES < _FAIR_SHARE


def interject(view: View, player: Player) -> Action | None:
    """What this seat does without waiting for its turn, if anything."""
    table = view.table
    if wants_to_throw_in(view):
        return ThrowIn(view.seat)
    if view.may_take_back and player.now(view, player.row.owns_up, "own up"):
        return TakeBack(view.seat)
    if books := open_to_challenge(table, view.seat):
        for book, given_away in proven_reneges(view).items():
            if book in books and _notices(view, player, book, given_away):
                return Challenge(view.seat, book)
    return None
