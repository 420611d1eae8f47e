"""What a player's bid and cards say about whether they hold one high card. Each clue goes on from their name."""

from collections.abc import Iterator

from game.rules import View
from game.rules.cards import SPADES, SUIT_NAMES, Card, rank_name
from game.rules.results import Trick
from game.rules.seats import Seat
from game.rules.tricks import trick_holding
from game.text.cards import in_trick, the
from game.text.grammar import counted, listed, spelt

_A_BID_SPADE, _A_BID_CARD = 5, 3  # so many from the top of a suit are what a bid is made of


def _from_the_top(view: View, card: Card) -> int:
    pack = view.rules.pack
    return len(pack.of_suit(pack.cards, pack.suit(card))) - 1 - pack.strength(card)


def _is_bid_on(view: View, card: Card) -> bool:
    return _from_the_top(view, card) < (_A_BID_SPADE if view.rules.pack.suit(card) == SPADES else _A_BID_CARD)


def _rounds(view: View, seat: Seat, card: Card) -> Iterator[tuple[int, Card, Trick]]:
    """Each time that the seat led or followed to the card's suit: its place, its card, and the trick before that."""
    pack = view.rules.pack
    for trick in view.table.tricks_so_far:
        for place, (player, played) in enumerate(trick.plays):
            if player == seat and trick.suit(pack) == pack.suit(played) == pack.suit(card) and not trick.all_clubs:
                yield place, played, trick_holding(pack, trick, trick.cards[:place])


def _played_without(view: View, seat: Seat, card: Card) -> str:
    pack, suit = view.rules.pack, view.rules.pack.suit(card)
    strength, name = pack.strength, SUIT_NAMES[suit][:-1]
    for place, played, before in _rounds(view, seat, card):
        if not place:
            if suit != SPADES and not _from_the_top(view, card) and _from_the_top(view, played) > 1:
                return f"led a smaller {name}"
            continue
        assert before.winner is not None
        best = dict(before.plays)[before.winner]
        if place < 2 or pack.suit(best) != suit or strength(card) < strength(best):
            continue
        if strength(played) > strength(card):
            return f"used {the(played)} when {in_trick(card, suit)} would have done"
        if before.winner in view.rules.opponents_of(seat) and strength(played) < strength(best):
            return f"did not beat {the(best)}"
    return ""


def _promised(view: View, seat: Seat) -> tuple[int, str] | None:
    """The tricks that this seat alone has spoken for."""
    if bid := view.table.bid_of(seat):
        return bid.tricks, "bid"
    count = view.table.count_of(seat)
    return (count.sure, "counted") if count else None


def _shown(view: View, seat: Seat) -> list[str]:
    """The aces and kings that it has played."""
    ranks = [rank_name(card) for player, card in view.table.plays if player == seat and card[1] in "AK"]
    return [rank for rank in ("ace", "king") for _ in range(ranks.count(rank))]


def clue_against(view: View, seat: Seat, card: Card) -> str:
    is_high, bid = _is_bid_on(view, card), view.table.bid_of(seat)
    if bid and bid.is_nil:
        return "bid nil" if is_high and not bid.blind else ""
    if played := _played_without(view, seat, card):
        return played
    if not is_high or not (promised := _promised(view, seat)):
        return ""
    (tricks, verb), shown, won = promised, _shown(view, seat), view.table.taken[seat]
    if shown and len(shown) >= tricks:
        cards = listed([counted(shown.count(rank), rank) for rank in dict.fromkeys(shown)])
        return f"{verb} {tricks} and has shown {cards.replace('one ace', 'an ace').replace('one king', 'a king')}"
    if won and won >= tricks:
        return f"{verb} {tricks} and has already won {spelt(won)}"
    if tricks >= view.rules.hand_size // view.rules.players:
        return ""
    return f"{verb} only {tricks}" if tricks else f"{verb} no {view.rules.trick_word}s"


def clue_for(view: View, seat: Seat, card: Card) -> str:
    pack = view.rules.pack
    for number, (place, played, _) in enumerate(_rounds(view, seat, card)):
        is_next = abs(pack.strength(played) - pack.strength(card)) == 1
        if not place and is_next and 0 < _from_the_top(view, played) <= _A_BID_CARD and number == 0:
            return f"led {the(played)}"
    if not _is_bid_on(view, card):
        return ""
    side, won = view.rules.side_of(seat), view.table.taken[seat]
    if promised := _promised(view, seat):
        tricks, verb = promised
        if tricks > won and (tricks >= view.rules.hand_size // view.rules.players or view.table.tricks[3:]):
            so_far = f" and has {spelt(tricks - won)} still to win" if won else " and has won none yet"
            return f"{verb} {tricks}{so_far * bool(view.table.tricks[2:])}"
    elif (team := view.table.team_bid(side)) and not team.blind and 2 * team.tricks > view.rules.hand_size:
        return f"is on the side that bid {team.tricks}"
    return ""
