"""The keys by which a player who is listening asks about the table. They tell what is on it, and no more."""

from collections.abc import Callable

from game.coach.aids import memory_aids_allowed
from game.rules.cards import SUITS, Suit
from game.text import spoken
from game.ui.table.commands import LiveTable
from game.ui.table.pieces import hand_spots
from game.ui.table.state import TableState

_SUIT_KEYS = {f"shift+{suit.lower()}": suit for suit in SUITS}


def _last_trick(state: TableState) -> str:
    if memory_aids_allowed(state.shown.table):
        return spoken.last_trick_speech(state.company, state.shown.table)
    return "Books are racked, and nobody may look back at them."


def _score(state: TableState) -> str:
    return spoken.score_speech(state.company, state.shown.table, state.seconds_left, state.goal)


_QUESTIONS: dict[str, Callable[[TableState], str]] = {
    "shift+a": lambda state: spoken.hand_speech(state.shown),
    "shift+t": lambda state: spoken.trick_speech(state.company, state.shown.table),
    "shift+l": _last_trick,
    "shift+b": lambda state: spoken.bids_speech(state.company, state.shown.table),
    "shift+p": _score,
    "shift+w": lambda state: spoken.turn_speech(state.company, state.shown.table),
}


def introduction(state: TableState) -> list[str]:
    """For sitting down, to a new game or in the middle of one."""
    lines = [f"{state.title}. {spoken.company_speech(state.company)}", _score(state)]
    if state.shown.hand:
        asked = ("shift+a", "shift+b", "shift+t") if state.shown.table.plays else ("shift+a", "shift+b")
        lines += [_QUESTIONS[key](state) for key in asked]
    return lines


def _first_cards(state: TableState) -> dict[Suit, str]:
    """The key of the leftmost card of each suit held, from the left."""
    firsts: dict[Suit, str] = {}
    for card in hand_spots(state.shown, state.settings):
        firsts.setdefault(state.shown.rules.pack.suit(card), f"card:{card}")
    return firsts


def answer_key(live: LiveTable, say: Callable[[str], object], name: str) -> bool:
    """True when the key was one of these."""
    state = live.state
    if name in _QUESTIONS:
        say(_QUESTIONS[name](state))
    elif suit := _SUIT_KEYS.get(name):
        say(spoken.suit_speech(state.shown, suit) if state.shown.hand else spoken.hand_speech(state.shown))
        if state.picking and suit in (firsts := _first_cards(state)):
            live.focus_on(firsts[suit])
    elif name in ("up", "down") and state.picking and state.focus and state.focus.startswith("card:"):
        firsts = _first_cards(state)
        place = list(firsts).index(state.shown.rules.pack.suit(state.focus.removeprefix("card:")))
        live.focus_on(list(firsts.values())[(place + (1 if name == "down" else -1)) % len(firsts)])
    else:
        return False
    return True
