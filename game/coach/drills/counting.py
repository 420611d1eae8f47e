"""Count the cards: some tricks of a random hand to watch, and then three questions on what they showed."""

from dataclasses import dataclass

from game.coach.drills.deals import states_of
from game.coach.ideas.situation import Unseen
from game.rules import View
from game.rules.cards import SPADES, SUIT_NAMES, SUITS, Card, Suit, rank_name
from game.rules.seats import SOUTH
from game.rules.shuffle import Chance
from game.text.cards import in_trick
from game.text.grammar import capital, counted, listed, spelt
from game.text.players import Names

STAGE_NAMES = ("Four tricks, one suit", "Six tricks, one suit", "Six tricks, every suit", "Nine tricks, every suit")
_TRICKS = (4, 6, 6, 9)
_TOLD_THE_SUIT = 2  # the stages below this
_CHOICES = 6


@dataclass(frozen=True)
class Question:
    asks: str
    choices: tuple[str, ...]
    right: str
    because: str
    shown_by: frozenset[Card]  # the cards played that give the answer


@dataclass(frozen=True)
class Round:
    view: View  # once the tricks have been played
    brief: str  # what to watch for
    questions: tuple[Question, ...]


def _played(view: View, suit: Suit) -> tuple[Card, ...]:
    return view.rules.pack.sort(view.rules.pack.of_suit([card for _, card in view.table.plays], suit))


def _spades_out(view: View, chance: Chance) -> Question:
    out, gone = len(Unseen(view).cards[SPADES]), _played(view, SPADES)
    held, least = 13 - out - len(gone), max(0, min(out - chance.below(_CHOICES), 14 - _CHOICES))
    because = f"Of the 13, {spelt(len(gone), 'none')} {'has' if len(gone) < 2 else 'have'} been played"
    because += f" and you hold {spelt(held, 'none')}. That leaves {spelt(out, 'none')}."
    choices = tuple(map(str, range(least, least + _CHOICES)))
    return Question("How many spades do the other three still hold?", choices, str(out), because, frozenset(gone))


def _void(view: View, suit: Suit, names: Names) -> Question:
    others, name = view.rules.clockwise_from(SOUTH)[1:], SUIT_NAMES[suit]
    rounds = [(n, trick) for n, trick in enumerate(view.table.tricks, 1) if trick.cards[0][0] == suit]
    asks, choices = f"Who has shown that they are out of {name}?", (*(names[seat] for seat in others), "Nobody")
    for number, trick in rounds:
        for seat, card in trick.plays:
            if seat != SOUTH and card[0] != suit:
                because = (
                    f"{capital(name)} were led to trick {number}, and {names[seat]} played {in_trick(card, suit)}."
                )
                return Question(asks, choices, names[seat], because, frozenset({trick.cards[0], card}))
    because = f"The others all followed to {counted(len(rounds), 'round')} of {name}."
    return Question(asks, choices, "Nobody", because, frozenset(_played(view, suit)))


def _highest(view: View, suit: Suit) -> Question:
    pack, top = view.rules.pack, Unseen(view).cards[suit][0]
    cards = [card for card in pack.sort(pack.of_suit(pack.cards, suit)) if card not in view.hand]
    gone = cards[: cards.index(top)]
    held = [card for card in pack.sort(pack.of_suit(view.hand, suit)) if pack.strength(card) > pack.strength(top)]
    parts = [f"{listed([in_trick(card, suit) for card in gone])} {'have' if gone[1:] else 'has'} gone"] * bool(gone)
    parts += [f"you hold {listed([in_trick(card, suit) for card in held])}"] * bool(held)
    because = f"{capital(', and '.join(parts))}." if parts else "It has not been played."
    choices = tuple(capital(rank_name(card)) for card in cards[max(0, len(gone) + 2 - _CHOICES) :][:_CHOICES])
    asks = f"What is the highest {SUIT_NAMES[suit][:-1]} that the other three still hold?"
    return Question(asks, choices, capital(rank_name(top)), because, frozenset(gone))


def round_to_count(number: int, stage: int, names: Names) -> Round:
    """From the first deal, from this number on, that has a suit worth asking about."""
    chance = Chance("counting", number)
    wants_void = chance.below(4) > 0
    while True:
        view = next(each for each in states_of(number) if len(each.table.tricks) == _TRICKS[stage]).view(SOUTH)
        out, number = Unseen(view), number + 1
        voids = {suit: sum(seat != SOUTH and each == suit for seat, each in out.voids) for suit in SUITS[1:]}
        led = [suit for suit in SUITS[1:] if out.cards[suit] and len(_played(view, suit)) >= 4]
        if suits := [suit for suit in led if voids[suit] == wants_void]:
            break
    suit = suits[chance.below(len(suits))]
    if stage < _TOLD_THE_SUIT:
        brief, second = f"Count the spades, and watch the {SUIT_NAMES[suit]}: who runs out, and what is left.", suit
    else:
        brief, second = (
            "Count the spades, and watch every suit: who runs out, and what is left.",
            led[chance.below(len(led))],
        )
    return Round(view, brief, (_spades_out(view, chance), _void(view, suit, names), _highest(view, second)))
