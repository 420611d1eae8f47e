"""What each side was dealt, against its expected share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.coach.review.hands import PlayedHand
from game.rules.cards import JOKERS, SPADES, Card, Pack
from game.rules.dealing import deal_hands, shuffled_deck
from game.rules.seats import Seat


@dataclass(frozen=True)
class Share:
    what: str
    dealt: tuple[int, ...]  # by side
    expected: float
    usual: tuple[int, int]  # fair deals give a side a count in this range at least 19 times in 20


def high_cards(pack: Pack) -> tuple[Card, ...]:
    """Jacks and better: jokers and promoted deuces too."""
    return tuple(card for card in pack.cards if card in JOKERS or card in pack.promoted or card[1] in "JQKA")


def _usual_range(wanted: int, held: int, pack: int, deals: int) -> tuple[int, int]:
    ways = math.comb(pack, held)
    one = [math.comb(wanted, n) * math.comb(pack - wanted, held - n) / ways for n in range(min(wanted, held) + 1)]
    chances = [1.0]
    for _ in range(deals):
        summed = [0.0] * (len(chances) + len(one) - 1)
        for so_far, chance in enumerate(chances):
            for more, other in enumerate(one):
                summed[so_far + more] += chance * other
        chances = summed

    def tail(run: Sequence[float]) -> int:
        count, total = 0, 0.0
        while (total := total + run[count]) <= 0.025:
            count += 1
        return count

    return tail(chances), len(chances) - 1 - tail(chances[::-1])


def _seen(hand: PlayedHand, seat: Seat) -> tuple[Card, ...]:
    return hand.dealt.hands[seat] + hand.dealt.discards[seat]


def shares(hands: Sequence[PlayedHand]) -> tuple[Share, ...]:
    """High cards and trumps, added up over these hands as they were dealt, or as they came up in the draw."""
    rules = hands[0].dealt.table.rules
    pack, held = rules.pack, len(rules.pack.cards) // len(rules.sides)
    found = []
    for what, cards in (("High cards", high_cards(pack)), ("Trumps", pack.of_suit(pack.cards, SPADES))):
        dealt = tuple(
            sum(card in cards for hand in hands for seat in rules.seats_of(side) for card in _seen(hand, seat))
            for side in rules.sides
        )
        expected = len(cards) * len(hands) / len(rules.sides)
        usual = _usual_range(len(cards), held, len(pack.cards), len(hands))
        found.append(Share(what + " seen" * rules.has_stock, dealt, expected, usual))
    return tuple(found)


def follows_from_number(hand: PlayedHand, number: int) -> bool:
    """Whether dealing the game's number afresh gives these very cards."""
    table = hand.dealt.table
    if table.rules.has_stock:
        deck = shuffled_deck(table.rules, number, table.deal_number, table.cut)
        dealers = {*deck[2::4], *deck[3::4]}  # each turn takes two cards, and the dealer goes second
        return dealers == set(_seen(hand, table.dealer))
    return deal_hands(table.rules, number, table.deal_number, table.dealer, table.cut) == hand.dealt.hands
