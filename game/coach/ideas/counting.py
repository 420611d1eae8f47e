"""A hand as a bidder sees it: where its tricks come from, and what threatens a nil."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

from game.coach.ideas.situation import Unseen
from game.rules import View
from game.rules.cards import JOKERS, SPADES, SUIT_NAMES, SUITS, Card, Pack, Suit, card_name, rank_name
from game.text.cards import in_trick, the
from game.text.grammar import counted, spelt

_SIDE_SUITS = SUITS[1:]
_LONG_SUIT = 6  # a side suit of so many goes round only once
_SAFE_ABOVE = (7, 4, 2)  # for a nil, the cards that should outrank a suit's lowest, next lowest and third lowest
_SAFE_SPADE = 4  # and those that should outrank its highest spade
_USUALLY_OUT = 11  # the unseen cards of a suit, for which those figures hold
_OUTWAITED = (1, 2, 2, 3)  # by its guards, the higher spades that may be out if an honour is to have any hope


@dataclass(frozen=True)
class Source:
    """One trick, and the card that is to win it. No card is the source of two."""

    card: Card
    kind: str  # "honour", "long" or "ruff"
    is_likely: bool
    short_suit: Suit = SPADES  # the suit that a ruff is in


def _missing_above(pack: Pack, hand: tuple[Card, ...], card: Card) -> int:
    suit = pack.of_suit(pack.cards, pack.suit(card))
    return sum(other not in hand for other in suit[pack.strength(card) + 1 :])


def _spade_sources(view: View, out: Unseen) -> list[Source]:
    pack, hand = view.rules.pack, view.hand
    spades = pack.sort(pack.of_suit(hand, SPADES))
    found = []
    for index, card in enumerate(spades):
        missing, guards = out.above(card), len(spades) - index - 1
        can_wait = missing <= _OUTWAITED[min(guards, 3)] and len(spades) > min(missing, 1)
        if (index + missing < 5 or not missing) and can_wait:
            found.append(Source(card, "honour", missing <= min(guards, 2)))
    small = list(spades[len(found) :])
    to_lose = out.above(found[-1].card) if found else 0
    usual = (len(spades) + len(out.cards[SPADES])) * len(hand) // (len(hand) + sum(map(len, out.cards.values())))
    for _ in range(min(len(small) - to_lose, len(spades) - max(1, usual))):
        # Near the end there is no time left for the others' spades to run out.
        found.append(Source(small.pop(0), "long", len(hand) > _LONG_SUIT or len(spades) > len(out.cards[SPADES])))
    for rounds in range(3):
        for suit in _SIDE_SUITS:
            # Somebody must still have the suit to lead.
            if small and len(pack.of_suit(hand, suit)) <= rounds < len(out.cards[suit]) / (view.rules.players - 1):
                found.append(Source(small.pop(), "ruff", rounds < 2 and len(spades) <= usual + 1, suit))
    return found


def safe_rounds(view: View, out: Unseen, suit: Suit) -> int:
    """How often a side suit should go round before an opponent trumps it."""
    rules, held = view.rules, len(view.rules.pack.of_suit(view.hand, suit))
    trumpers = [seat for seat in rules.opponents_of(view.seat) if out.cards[SPADES] and (seat, SPADES) not in out.voids]
    if not trumpers:
        return held
    if any((seat, suit) in out.voids for seat in trumpers):
        return 0
    return min(len(out.cards[suit]) // rules.players, 1 if held >= _LONG_SUIT else 2 if rules.players == 4 else 3)


def _side_sources(view: View, out: Unseen, suit: Suit) -> list[Source]:
    held, rounds = view.rules.pack.sort(view.rules.pack.of_suit(view.hand, suit)), safe_rounds(view, out, suit)
    found = []
    for index, card in enumerate(held):
        missing = out.above(card)
        if index + missing <= rounds and missing <= min(2, len(held) - index) and len(held) > min(missing, 1):
            found.append(Source(card, "honour", index + missing < rounds and missing < min(3, len(held) - index)))
    return found


def sources(view: View) -> list[Source]:
    """The tricks that a player could count in the cards still held, surest first."""
    pack, out = view.rules.pack, Unseen(view)
    found = _spade_sources(view, out) + [each for suit in _SIDE_SUITS for each in _side_sources(view, out, suit)]

    def doubt(source: Source) -> tuple[bool, float]:
        missing, suit = out.above(source.card), pack.suit(source.card)
        if source.kind == "honour":
            if suit == SPADES:
                return not source.is_likely, 0.4 * missing
            higher = pack.sort(pack.of_suit(view.hand, suit)).index(source.card) + missing
            room = len(out.cards[suit]) / 1000  # of two like honours, that of the shorter suit is trumped less often
            return not source.is_likely, 0.1 + (higher + missing) / 2 - room
        return not source.is_likely, 0.9 if source.kind == "long" else 1.5

    return sorted(found, key=doubt)


def _honours(cards: list[Card], promoted: Collection[Card]) -> list[str]:
    """Of one suit, high to low: "the ace-king of spades"."""
    jokers = [card for card in cards if card in JOKERS]
    deuces = [card for card in cards if card in promoted]
    plain = [card for card in cards if card not in jokers + deuces]
    words = ["both jokers"] if len(jokers) == len(JOKERS) else [the(card) for card in jokers]
    words += map(the, deuces)
    if plain:
        words.append(f"the {'-'.join(map(rank_name, plain))} of {SUIT_NAMES[plain[0][0]]}")
    return words


def source_phrases(pack: Pack, counted_on: list[Source]) -> list[str]:
    """Such as "the ace-king of spades", "one long spade" and "one by trumping hearts"."""
    honours = pack.sort(each.card for each in counted_on if each.kind == "honour")
    parts = [part for _, run in groupby(honours, pack.suit) for part in _honours(list(run), pack.promoted)]
    if long := sum(each.kind == "long" for each in counted_on):
        parts.append(counted(long, "long spade"))
    for suit in _SIDE_SUITS:
        if ruffs := sum(each.short_suit == suit for each in counted_on):
            parts.append(f"{spelt(ruffs)} by trumping {SUIT_NAMES[suit]}")
    return parts


def nil_dangers(pack: Pack, hand: tuple[Card, ...]) -> list[Card]:
    """In each suit, the card that a nil is most likely to be caught with, if there is one. Spades come first."""
    spades = pack.sort(pack.of_suit(hand, SPADES))
    is_risky = len(spades) > 3 or (spades and _missing_above(pack, hand, spades[0]) < _SAFE_SPADE)
    dangers = list(spades[:1]) if is_risky else []
    for suit in _SIDE_SUITS:
        rising = pack.sort(pack.of_suit(hand, suit))[::-1]
        top = len(pack.of_suit(pack.cards, suit)) - 1
        exposed = [card for card, safe in zip(rising, _SAFE_ABOVE, strict=False) if top - pack.strength(card) < safe]
        dangers += exposed[:1]
    return dangers


def dangers_left(view: View) -> list[Card]:
    """During the play, the top card of each suit in which a nil may be caught, the worst first."""
    pack, out = view.rules.pack, Unseen(view)
    dangers: list[Card] = []
    for suit in SUITS:
        held, left = pack.sort(pack.of_suit(view.hand, suit)), len(out.cards[suit])
        if suit == SPADES:  # they cannot be thrown away
            is_exposed = bool(held) and out.above(held[0]) < max(len(held), _SAFE_SPADE * left / _USUALLY_OUT)
        else:
            rising = zip(held[::-1], _SAFE_ABOVE, strict=False)
            is_exposed = any(out.above(card) < safe * left / _USUALLY_OUT for card, safe in rising)
        dangers += held[:is_exposed]
    return sorted(dangers, key=out.above)


def danger_words(pack: Pack, hand: tuple[Card, ...], card: Card) -> str:
    """Such as "only one club below the jack"."""
    held = pack.sort(pack.of_suit(hand, pack.suit(card)))
    under = len(held) - held.index(card) - 1
    if pack.suit(card) == SPADES:
        missing = _missing_above(pack, hand, card)
        is_small = missing >= _SAFE_SPADE or (len(held) > 3 and missing > 0)
        return f"{spelt(len(held))} spades up to {in_trick(card, SPADES)}" if is_small else the(card)
    if len(held) == 1:
        return f"a lone {card_name(card)}"
    one = SUIT_NAMES[pack.suit(card)][:-1]
    return f"{'only ' + counted(under, one) if under else 'no ' + one} below the {rank_name(card)}"
