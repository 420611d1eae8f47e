"""The named games, and ways to make other rules from them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.rules.conflicts import first_conflict
from game.rules.declaration import Value, nearest, quoted, tidy, tidy_key
from game.rules.errors import RulesError
from game.rules.options import OPTIONS, Rules

_STANDARD = Rules(blind_nil="behind", bag_limit=10)
_SOLO = replace(_STANDARD, partners=False, nil=50, blind_nil="off", target=300)

# fmt: off
PRESETS: Mapping[str, Rules] = {
    "classic": Rules(),
    "standard": _STANDARD,
    "champs": Rules(
        trumps="joker-joker-deuce", first_dealer="first-diamond", bidding="team", board=4, nil=0, overtrick=0,
        dime=True, lead_spades="anytime", target=350, minutes=30, no_spades_throw_in=True, books_made="10-or-fewer",
        cut=True, misdeals=True, reneges=True, table_talk=True, cards_stick=True),
    "jokers": replace(
        _STANDARD, trumps="joker-joker-deuce-deuce", bidding="team", board=4, nil=0, blind_nil="off", blind_six=True,
        dime=True, first_hand_bids_itself=True),
    "whiz": replace(_STANDARD, bidding="whiz", blind_nil="off"),
    "mirror": replace(_STANDARD, bidding="mirror", blind_nil="off"),
    "suicide": replace(_STANDARD, bidding="suicide", board=4, blind_nil="off"),
    "solo": _SOLO,
    "three-handed": replace(_SOLO, players=3),
    "two-handed": replace(_SOLO, players=2, nil=100),
}
# fmt: on


def preset(name: object) -> Rules:
    key = tidy(name) if isinstance(name, str) else ""
    if key not in PRESETS:
        raise RulesError(f"preset must be one of {', '.join(PRESETS)}, not {quoted(name)}{nearest(key, PRESETS)}")
    return PRESETS[key]


def rules_from(given: Mapping[str, object]) -> Rules:
    """The rules that an optional `preset` and any option keys describe."""
    values: dict[str, Any] = {}
    for raw_key, raw in given.items():
        key = tidy_key(raw_key)
        if key != "preset" and key not in OPTIONS:
            raise RulesError(f"unknown key {quoted(raw_key)}{nearest(key, ['preset', *OPTIONS])}")
        if key in values:
            raise RulesError(f"{key} is given twice")
        values[key] = raw
    if OPTIONS["players"].parse(values.get("players", 4)) != 4:
        values.setdefault("partners", False)
    return replace(preset(values.pop("preset", "classic")), **values)


def values_of(rules: Rules) -> dict[str, Value]:
    return {key: getattr(rules, key) for key in OPTIONS}


def differences(rules: Rules, other: Rules) -> list[str]:
    return [key for key in OPTIONS if getattr(rules, key) != getattr(other, key)]


def closest_preset(rules: Rules) -> str:
    return min(PRESETS, key=lambda name: len(differences(rules, PRESETS[name])))


def adjust(rules: Rules, key: str, value: Value) -> tuple[Rules, list[str]]:
    """Change one option and whatever then conflicts with it, with a sentence on each further change."""
    values: dict[str, Any] = values_of(rules) | {key: OPTIONS[key].parse(value)}
    settled, notes = {key}, []

    def also(other: str, remedy: Value, reason: str) -> None:
        values[other] = remedy
        settled.add(other)
        notes.append(f"{OPTIONS[other].label} is now “{OPTIONS[other].show(remedy)}”: {reason}.")

    if values["bidding"] == "team" != rules.bidding and rules.nil:
        also("nil", 0, "most tables that bid as a team have none, but you can turn it back on")
    while conflict := first_conflict(values):
        half = conflict.second if conflict.first.key in settled else conflict.first
        also(half.key, half.remedy, conflict.reason)
    return Rules(**values), notes
