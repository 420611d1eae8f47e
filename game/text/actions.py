"""A player's action in words: as advice, as a noun, and as something that was done."""

from game.rules import Recount, State, View
from game.rules.actions import (
    Action,
    Answer,
    Challenge,
    Count,
    Cut,
    Look,
    Pass,
    Pick,
    PlaceBid,
    Play,
    TakeBack,
    Talk,
    ThrowIn,
)
from game.rules.cards import Suit
from game.rules.tricks import suit_led
from game.text.cards import in_trick, short, the
from game.text.grammar import capital, counted, listed, spelt
from game.text.players import Names, who
from game.text.referee import LACKING

_TALK = {
    "say": "talked across the table",
    "gesture": "signalled to partner",
    "show": "showed partner a card",
    "insult": "was disrespectful",
    "chat": "made a remark",
}


def count_words(count: Count, spoken: bool = False) -> str:
    """Such as "3 and a possible"."""

    def number(value: int) -> str:
        return spelt(value, "none") if spoken else str(value)

    possibles = {0: "", 1: " and a possible"}.get(count.possible, f" and {number(count.possible)} possibles")
    return number(count.sure) + possibles


def choice_words(action: Action, led: Suit | None = None) -> str:
    """A graded choice as a noun: "the 9 of clubs", "nil"."""
    match action:
        case Play(card=card):
            return in_trick(card, led)
        case PlaceBid(bid=bid):
            return f"a bid of {bid}" if bid.tricks and not bid.blind else str(bid)
        case Count():
            return f"a count of {count_words(action)}"
        case Pass(cards=cards):
            return f"a pass of {listed([short(card) for card in cards])}"
    return "a look at the cards"


def headline(view: View, action: Action) -> str:
    """What to do, in a few words."""
    word = view.rules.trick_word
    match action:
        case Play(card=card):
            led = suit_led(view.table)
            return f"{'Play' if led else 'Lead'} {in_trick(card, led)}"
        case PlaceBid(bid=bid):
            return f"Bid {bid}"
        case Count():
            return f"Count {count_words(action)}"
        case Pass(cards=cards):
            return f"Pass {listed([the(card) for card in view.rules.pack.sort(cards)])}"
        case Pick(keep=keep):
            return "Keep it" if keep else "Take the next card"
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


def narrate(before: State, action: Action, after: State, names: Names) -> str:
    """What a player did, without a full stop; empty for the table's own actions."""
    table, word = before.table, before.table.rules.trick_word
    match action:
        case PlaceBid(bid=bid):
            did = f"bid {bid}{' for the team' * (bid == after.table.team_bid(table.rules.side_of(action.seat)))}"
        case Count(sure=sure, possible=possible):
            did = f"counted {sure}" + (f" and {counted(possible, 'possible')}" if possible else "")
        case Recount(sure=sure, possible=possible):
            did = f"corrected the count to {count_words(Count(action.seat, sure, possible))}"
        case Pick(keep=keep):
            first, second = map(the, before.stock[:2])
            did = f"kept {first}" if keep else f"passed over {first} for {second}"
        case Look():
            did = "turned down the blind bid"
        case Answer(agree=agree):
            did = f"agreed to take the {word}s as made" if agree else "chose to play the hand out"
        case Pass(cards=cards):
            did = f"passed {listed([the(card) for card in cards])}"
        case Play(card=card):
            verb = "played" if table.trick and table.trick.cards else "led"
            did = f"{'reneged with' if len(after.reneges) > len(before.reneges) else verb} {the(card)}"
        case TakeBack():
            did = "took back a renege"
        case ThrowIn():
            did = f"threw the hand in, having {LACKING[after.table.results[-1].how]}"
        case Challenge(trick=trick):
            did = f"challenged {word} {trick}, {'rightly' if after.table.rulings[-1].offenders else 'wrongly'}"
        case Talk(manner=manner):
            did = _TALK[manner].replace("was ", "were " if who(names, action.seat) == "you" else "was ")
        case _:
            return ""
    return f"{capital(who(names, action.seat))} {did}"
