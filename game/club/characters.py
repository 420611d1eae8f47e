"""The computer players: who they are, how they bid when it is close, and what they say."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.rules.shuffle import Chance

YOU = "you"


@dataclass(frozen=True)
class Character:
    name: str
    style: str
    line: str
    remarks: Mapping[str, tuple[str, ...]]  # on "hello", "made", "set", "nil" and "won"


def _character(name: str, style: str, line: str, *remarks: str) -> Character:
    occasions = ("hello", "made", "set", "nil", "won")
    return Character(name, style, line, {o: tuple(r.split("|")) for o, r in zip(occasions, remarks, strict=True)})


# fmt: off
CAST: Mapping[str, Character] = {
    "ruby": _character(
        "Ruby", "steady", "Steady. Bids what she can make.",
        "Good to see you.|Let's play some cards.", "Just as we said.|That'll do nicely.",
        "We'll get it back.|Shake it off.", "Clean as a whistle.", "Now that was a game."),
    "leon": _character(
        "Leon", "nil-lover", "Daring. Likes a chancy nil.",
        "Feeling lucky today.|Deal me something awful.", "Never in doubt.|Smooth.",
        "Worth a try.|Ouch.", "Not a single one!|Never touched me.", "Run it back any time."),
    "iris": _character(
        "Iris", "careful", "Careful. Keeps a trick in hand.",
        "No need to rush.|Shall we begin?", "Safely home.|Slow and sure.",
        "Oh, dear.|And I counted twice.", "I hardly dared breathe.", "Patience pays."),
    "otis": _character(
        "Otis", "nil-shy", "Old school. Wary of a close nil.",
        "Pull up a chair.|I've got all evening.", "That's how it's done.|Like old times.",
        "Seen worse.|Well, I'll be.", "Don't get used to it.", "Still got it."),
    "mina": _character(
        "Mina", "bold", "Bold. When in doubt, bids up.",
        "Hope you came to play.|Let's go.", "Told you.|Should have bid more.",
        "No regrets.|One short. One!", "Even my bad hands win.", "Who's next?"),
    "felix": _character(
        "Felix", "steady", "Exact. Bids just what he counts.",
        "Fifty-two cards. Good.|Ready when you are.", "The sums were right.|As calculated.",
        "That was unlikely.|I'll check my working.", "Zero. My favourite number.", "A pleasing result."),
}
# fmt: on


def seat_characters(partner: str, number: int) -> tuple[str, ...]:
    """Who sits North, East, South and West in a numbered game."""
    east, west = Chance(number, "cast").shuffled(name for name in CAST if name != partner)[:2]
    return partner, east, YOU, west


def seat_names(characters: tuple[str, ...], own_name: str = "") -> tuple[str, ...]:
    return tuple(CAST[each].name if each in CAST else own_name.strip() or "You" for each in characters)
