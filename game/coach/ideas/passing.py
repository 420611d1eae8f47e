"""The cards that a nil bidder and partner exchange."""

from game.coach.ideas.counting import nil_dangers
from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.rules import View
from game.rules.cards import SPADES, SUIT_NAMES, SUITS, Card
from game.text.cards import the
from game.text.grammar import listed


def kept_after(view: View, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(card for card in view.hand if card not in cards)


def _emptied(view: View, cards: tuple[Card, ...]) -> list[str]:
    pack, kept = view.rules.pack, kept_after(view, cards)
    return [suit for suit in SUITS if pack.of_suit(cards, suit) and not pack.of_suit(kept, suit)]


def _named(view: View, cards: tuple[Card, ...]) -> str:
    return listed([the(card) for card in view.rules.pack.sort(cards)])


@idea(
    Topic.PASSING,
    "Pass a whole suit",
    "If the pass can empty a suit, every lead of it becomes a free discard for your nil. That is often worth more than "
    "passing a high card from a long suit, where small ones protect it.",
    Example("653.Q9.J7432.A42", "3 look 4 3 blind-nil", "HQ,H9", scores=(100, 300)),
)
def pass_a_suit(view: View, cards: tuple[Card, ...]) -> str | None:
    emptied = [SUIT_NAMES[suit] for suit in _emptied(view, cards) if suit != SPADES]
    if not view.table.is_nil(view.seat) or not emptied:
        return None
    return f"Passing {_named(view, cards)} leaves you no {listed(emptied, 'or')}, so your nil can discard on them."


@idea(
    Topic.PASSING,
    "Pass your dangers",
    "On nil, pass high spades first, since they can never be thrown away. Next pass high cards with few small ones "
    "under them. In partner’s hand the same cards become cover for you.",
    Example("K53.J92.A743.642", "3 look 4 3 blind-nil", "SK,HJ", scores=(100, 300)),
)
def pass_dangers(view: View, cards: tuple[Card, ...]) -> str | None:
    if not view.table.is_nil(view.seat):
        return None
    left = nil_dangers(view.rules.pack, kept_after(view, cards))
    rest = f" You must still get past {the(left[0])}." if left else ""
    return f"Give partner {_named(view, cards)}: what could break your nil can cover it from there.{rest}"


@idea(
    Topic.PASSING,
    "Pass low cards to a nil",
    "Partner needs cards to duck with, and you need your high ones to cover. Give low side cards, from your shortest "
    "suit if you can: once you are out of it, you can cover by trumping.",
    Example("AQ53.KJ92.A74.K432", "3 blind-nil 3 look 4 SQ,HJ", "H2,D2", scores=(100, 300)),
)
def pass_low(view: View, cards: tuple[Card, ...]) -> str | None:
    if view.table.is_nil(view.seat):
        return None
    emptied = [SUIT_NAMES[suit] for suit in _emptied(view, cards) if suit != SPADES]
    give = f"Partner is nil. Give {_named(view, cards)}"
    if emptied and view.rules.pack.of_suit(kept_after(view, cards), SPADES):
        return f"{give}: with no {listed(emptied, 'or')} left, you can cover by trumping."
    return f"{give}, and keep the rest to cover with."
