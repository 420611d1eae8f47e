"""The player's tendencies in words: as the club sees them, and as partner speaks of them."""

from collections.abc import Collection
from typing import NamedTuple

from game.ai.reading.learning import Impression
from game.ai.tendencies import USUAL, Tendencies
from game.rules import Rules
from game.text.grammar import plural

_FEW_HANDS = 8  # of evidence, before which nobody is called ordinary
_TRICKS = ("half a trick", "a trick", "a trick and a half", "two tricks")


class Leaning(NamedTuple):
    """One side of a tendency. {amount} is a number of tricks, and {bid} is bid or count."""

    seen: str
    said: str
    cause: str  # to follow "allowing for"


class Wording(NamedTuple):
    title: str
    ordinary: str
    over: str  # partner's words when it is no longer allowed for
    below: Leaning | None
    above: Leaning | None


WORDS = {
    "overbid": Wording(
        "Bidding",
        "You bid what your cards are worth",
        "Your {bid}s have been on the mark lately, so I’ll take them as they come again.",
        Leaning(
            "You bid about {amount} under your cards",
            "You’ve been about {amount} shy, so I’ll {bid} up a little.",
            "your low {bid}s",
        ),
        Leaning(
            "You bid about {amount} over your cards",
            "You’ve been about {amount} over, so I’ll {bid} down and leave you room.",
            "your high {bid}s",
        ),
    ),
    "spread": Wording(
        "Steadiness",
        "Your bids are steady",
        "Your {bid}s have steadied, so I’ll count on them again.",
        None,
        Leaning(
            "Your bids swing by about {amount} either way",
            "I can’t always tell your hand from your {bid}, so I’ll keep a little in hand.",
            "the swings in your {bid}s",
        ),
    ),
    "nil": Wording(
        "Nils",
        "You go nil on the usual hands",
        "Your nils look like anyone’s now, so I’ll treat them that way.",
        Leaning(
            "You go nil only on the safest hands",
            "You only go nil when it’s very safe, so I’ll take your nils at their word.",
            "how safe your nils are",
        ),
        Leaning(
            "You go nil on risky hands", "You like a risky nil, so I’ll cover you harder.", "how risky your nils are"
        ),
    ),
    "signals": Wording(
        "Signals",
        "You give the agreed signals",
        "I’ve been seeing your signals, so I’ll go by them again.",
        Leaning(
            "You seldom give the agreed signals",
            "I haven’t been seeing our signals from you, so I won’t go by them.",
            "how seldom you signal",
        ),
        None,
    ),
    "strays": Wording(
        "Card play",
        "You play the cards that a partner expects",
        "I can follow your play now, so I’ll count on your tricks again.",
        None,
        Leaning(
            "You surprise a partner with about {often} in 10",
            "Your cards sometimes surprise me, so I’ll see to our contract before I think of bags.",
            "your surprising cards",
        ),
    ),
}


def leaning(name: str, known: Tendencies) -> Leaning | None:
    value, usual = getattr(known, name), getattr(USUAL, name)
    return WORDS[name].below if value < usual else WORDS[name].above if value > usual else None


def tricks_in_words(tricks: float) -> str:
    """To the nearest half, and from a quarter to the whole trick."""
    return _TRICKS[max(1, min(len(_TRICKS), round(2 * abs(tricks)))) - 1]


def _filled(words: str, name: str, known: Tendencies, rules: Rules | None = None) -> str:
    bid = "count" if rules and rules.bidding == "team" else "bid"
    often = plural(round(10 * known.strays), "card")
    return words.format(amount=tricks_in_words(getattr(known, name)), often=often, bid=bid)


def as_seen(name: str, impression: Impression) -> str:
    """A sentence with its evidence."""
    hands, side = impression.estimate(name).hands, leaning(name, impression.noticed)
    if side:
        return f"{_filled(side.seen, name, impression.noticed)}, over {plural(hands, 'hand')}."
    if not hands:
        return "Nothing to go by yet."
    if hands < _FEW_HANDS or impression.is_in_doubt(name):
        return f"Not clear yet, with {plural(hands, 'hand')} to go by."
    return f"{WORDS[name].ordinary}, over {plural(hands, 'hand')}."


def matters(name: str, rules: Rules, conventions: Collection[str]) -> bool:
    """Whether a partner can do anything about it in this game."""
    if name in ("overbid", "spread"):
        return rules.bidding in ("individual", "team")
    if name == "nil":
        return bool(rules.nil) and rules.bidding != "mirror"
    return name != "signals" or bool(conventions)


def announcement(said: Tendencies, now: Tendencies, rules: Rules) -> str:
    """What partner says on starting or ceasing to allow for something; empty if she only allows more or less."""
    changed = [name for name in WORDS if leaning(name, said) != leaning(name, now)]
    lines = ((side.said if (side := leaning(name, now)) else WORDS[name].over, name) for name in changed)
    return " ".join(_filled(line, name, now, rules) for line, name in lines)


def causes(names: Collection[str], known: Tendencies, rules: Rules) -> str:
    """Such as "your low bids and how risky your nils are"."""
    return " and ".join(_filled(side.cause, name, known, rules) for name in names if (side := leaning(name, known)))
