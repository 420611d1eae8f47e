"""The small grammar that reasons are built from."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules import Action, Answer, Challenge, Count, Cut, Look, Pass, PlaceBid, Play, TakeBack, ThrowIn, View
from game.rules.cards import Card, card_name, rank_name
from game.rules.seats import Seat
from game.rules.tricks import suit_led

Names = Sequence[str]  # by seat
Finding = tuple[str, str]  # a kind of reason, and its sentence before the capital and the full stop

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True)
class Reason:
    kind: str
    headline: str
    text: str


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    return capital(words) + "."


def listed(parts: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def counted(number: int, thing: str) -> str:
    """Such as "no spades", "one book" or "12 tricks"."""
    return f"{_NUMBERS[number] if 0 <= number < len(_NUMBERS) else number} {thing}{'s' * (number != 1)}"


def points(amount: float) -> str:
    return f"{round(amount)} point{'s' * (round(amount) != 1)}"


def the(card: Card) -> str:
    return f"the {card_name(card)}"


def who(names: Names, seat: Seat) -> str:
    """A name fit for the middle of a sentence. It may be "you", so only a past tense can safely follow it."""
    return "you" if names[seat].lower() in ("", "you") else names[seat]


def whose(names: Names, seat: Seat) -> str:
    return "your" if who(names, seat) == "you" else f"{names[seat]}’s"


def in_trick(card: Card, led: str | None) -> str:
    """A card of the suit led goes by its rank alone."""
    return f"the {rank_name(card)}" if card[0] == led else the(card)


def headline(view: View, action: Action) -> str:
    """What to do, in a few words."""
    word = view.rules.trick_word
    match action:
        case Play(card=card):
            led = suit_led(view.table)
            return f"{'Play' if led else 'Lead'} {in_trick(card, led)}"
        case PlaceBid(bid=bid):
            return f"Bid {bid}"
        case Count(sure=sure, possible=possible):
            extra = "" if not possible else " and a possible" if possible == 1 else f" and {possible} possibles"
            return f"Count {sure}{extra}"
        case Pass(cards=cards):
            return f"Pass {listed([the(card) for card in view.rules.pack.sort(cards)])}"
        case Look():
            return "Look at the cards"
        case Answer(agree=agree):
            return f"Take the {word}s as made" if agree else "Play the hand out"
        case ThrowIn():
            return "Throw the hand in"
        case Challenge(trick=trick):
            return f"Challenge {word} {trick}"
        case TakeBack():
            return "Take the card back"
        case Cut():
            return "Cut the cards"
    return "Carry on"
