"""The player's preferences, each declared once for the settings screen and settings.toml."""

from dataclasses import dataclass

from game.rules import RulesError
from game.rules.declaration import Option, Value, declare, later, options_of, quoted, tidy
from game.text.levels import NAMED_LEVELS, STRONGEST, WEAKEST, parse_level, rating_of

PARTNERSHIP, LOOK, PLAY, SOUND, ACCESS = TABS = ("Partnership", "Look", "Play", "Sound", "Access")
NEW_GAME = "New game"  # chosen on the start screen

LEVELS: dict[Value, str] = {"easy": "Easy", "medium": "Medium", "hard": "Hard", "expert": "Expert"}
MY_LEVEL = "mine"  # for opponents: whatever the player's rating is when a game begins
_LATER_LEVELS: dict[Value, int] = dict.fromkeys((MY_LEVEL, *map(str, range(WEAKEST, STRONGEST + 1))), 3)
FOUNDERS = ("ruby", "leon", "iris", "otis", "mina", "felix")
NEWCOMERS = ("dee", "marcus", "zora", "jun", "carmen", "priya", "walt", "sal", "hana", "theo")  # since version 2
CHARACTERS: dict[Value, str] = {name: name.title() for name in (*FOUNDERS, *NEWCOMERS, "anyone")}
CONVENTION_KEYS = {"high-low": "high_low", "sequence-leads": "sequence_leads", "big-five": "big_five"}


@dataclass(frozen=True)
class Settings:
    # fmt: off
    pieces: str = declare(
        "cards", LOOK, "Play with", "CARDominoes are thick tiles, mixed face down and stood on end. Same rules.",
        choices={"cards": "Cards", "tiles": "CARDominoes"})
    theme: str = declare(
        "green", LOOK, "Table", "The colour of the table.",
        choices={"green": "Green baize", "midnight": "Midnight", "contrast": "High contrast"})
    back: str = declare(
        "navy", LOOK, "Backs", "The design on the backs.",
        choices={"navy": "Navy", "crimson": "Crimson", "emerald": "Emerald"})
    sort: str = declare(
        "trumps-left", LOOK, "Trumps go", "Which end of your hand holds the trumps.",
        choices={"trumps-left": "On the left", "trumps-right": "On the right"})
    ranks: str = declare(
        "high-first", LOOK, "Each suit runs", "The order of the cards within a suit.",
        choices={"high-first": "High to low", "low-first": "Low to high"})
    speed: str = declare(
        "normal", PLAY, "Speed", "The pace of the cards. A click or a key hurries them.",
        choices={"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"})
    confirm_play: bool = declare(
        False, PLAY, "Playing a card", "With two clicks, the first raises a card and the second plays it.",
        choices={False: "One click", True: "Two clicks"})
    play_forced: bool = declare(False, PLAY, "Play forced cards", "When only one card is proper, it plays itself.")
    finish_hands: bool = declare(
        True, PLAY, "Finish certain hands", "Once you are sure to win every trick left, they are played quickly.")
    tracker: bool = declare(
        False, PLAY, "Card tracker", "Shows the cards still out and who is out of a suit, where the rules allow. "
        "It counts as help.")
    remarks: bool = declare(True, PLAY, "Remarks", "The computer players say a word now and then, some of it cheeky.")
    volume: int = declare(60, SOUND, "Volume", "How loud the cards and the chimes are.", between=(0, 100, 10))
    muted: bool = declare(False, SOUND, "Mute", "Silence, whatever the volume. M does this at any time.")
    text_size: str = declare(
        "normal", ACCESS, "Text size", "The size of the words on every screen.",
        choices={"normal": "Normal", "large": "Large", "largest": "Largest"})
    four_colour: bool = declare(False, ACCESS, "Four-colour suits", "Green clubs and blue diamonds.")
    jumbo: bool = declare(False, ACCESS, "Jumbo indices", "Larger ranks and suits in the corners.")
    reduced_motion: bool = declare(
        False, ACCESS, "Reduced motion", "Cards appear in place instead of flying. The pauses stay.")
    full_screen: bool = declare(False, ACCESS, "Full screen", "Alt+Enter does this at any time.")
    level: str = declare(
        "medium", NEW_GAME, "Opponents", "How well your opponents play.", choices=LEVELS | {MY_LEVEL: "My level"},
        added=_LATER_LEVELS)
    partner_level: str = declare(
        "expert", NEW_GAME, "Partner", "How well your partner plays.", choices=LEVELS, added=_LATER_LEVELS)
    partner: str = declare(
        "ruby", NEW_GAME, "Partner", "Who sits opposite you.", choices=CHARACTERS,
        added=dict.fromkeys((*NEWCOMERS, "anyone"), 2))
    # fmt: on

    name: str = ""  # empty is shown as "You"
    rules: str = "classic"  # the start screen's choice: a preset, or "house:" and a house-rule name
    window: tuple[int, ...] = ()  # x, y, width, height
    seen: tuple[str, ...] = ()  # explanations and offers that are made only once
    lessons_done: tuple[str, ...] = ()
    speech: str = declare(
        "auto", ACCESS, "Speech", "Says every screen and card aloud. V turns it on and off at any time.",
        choices={"auto": "With a screen reader", "on": "On", "off": "Off"}, since=2)  # fmt: skip
    # fmt: off
    high_low: bool = declare(
        True, PARTNERSHIP, "High-low", "Under partner’s winner, high and then low shows just two cards of the suit.",
        since=2)
    sequence_leads: bool = declare(
        True, PARTNERSHIP, "Sequence leads", "From touching honours lead the top one, but the king from ace-king.",
        since=2)
    big_five: bool = declare(
        False, PARTNERSHIP, "Big five", "A bid of 5 before partner’s promises one of the two top trumps.", since=2)
    nil_readiness: str = declare(
        "normally", PARTNERSHIP, "Partner bids nil", "How readily your partner takes a nil that is a close call.",
        choices={"rarely": "Rarely", "normally": "Normally", "readily": "Readily"}, since=2)
    blunder_check: bool = declare(
        False, PLAY, "Stop me before a blunder", "Asks once before a clearly bad bid or card. That counts as help.",
        since=2)
    west: str = declare("anyone", NEW_GAME, "On your left", "Who sits West.", choices=CHARACTERS, since=2)
    east: str = declare("anyone", NEW_GAME, "On your right", "Who sits East.", choices=CHARACTERS, since=2)
    learns_you: bool = declare(
        True, PARTNERSHIP, "The club learns your game",
        "The computer players allow for how you bid and play. History shows what they see.", since=3)
    # fmt: on
    known_since: str = later("", 3)  # the local time of the last "Start afresh"; earlier games are not learned from
    partner_allows: tuple[str, ...] = later((), 3)  # what partner last said she allows for, so that she says it once

    @property
    def conventions(self) -> tuple[str, ...]:
        return tuple(name for name, key in CONVENTION_KEYS.items() if getattr(self, key))


class _Level(Option):
    """One of its choices, or a rating such as "1650"."""

    def parse(self, raw: object) -> Value:
        text = tidy(raw).replace("my level", MY_LEVEL)
        try:
            return text if text in self.choices else parse_level(text)
        except ValueError:
            wanted = f"one of {', '.join(map(str, self.choices))}, or a rating from {WEAKEST} to {STRONGEST}"
            raise RulesError(f"{self.key} must be {wanted}, not {quoted(raw)}") from None

    def step(self, value: Value, direction: int) -> Value:
        if value in self.choices:
            return super().step(value, direction)
        names = list(NAMED_LEVELS)[::direction]
        return next((name for name in names if (rating_of(name) - int(value)) * direction > 0), names[-1])


PREFERENCES = {
    key: _Level(**vars(option)) if key in ("level", "partner_level") else option
    for key, option in options_of(Settings).items()
}
