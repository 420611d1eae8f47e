"""Rules as they are being edited."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.rules import Rules, RulesError
from game.rules.declaration import Option, Value
from game.rules.options import OPTIONS
from game.rules.presets import PRESETS, adjust, differences

_MOST_VALUES = 12  # offered at once for a number
_ROUND_STEPS = (5, 15, 50, 250)


class Draft:
    """A change adjusts whatever it conflicts with, and the next change of that option puts those back first."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._before: dict[str, dict[str, Any]] = {}  # for each changed option: its old value, and those it adjusted

    def set(self, key: str, value: Value) -> str:
        """Gives a note of whatever else changed."""
        start = self.rules
        with suppress(RulesError):  # a later change may have ruled the old values out
            start = replace(start, **self._before.pop(key, {}))
        for before in self._before.values():
            before.pop(key, None)  # it is the player's own choice now
        rules, notes = (start, []) if getattr(start, key) == value else adjust(start, key, value)
        self._before[key] = {each: getattr(start, each) for each in differences(start, rules)}
        others = [each for each in differences(self.rules, rules) if each != key]
        self.rules = rules
        if len(others) == len(notes) <= 2:
            return " ".join(notes)
        return f"Also changed: {', '.join(setting(rules, each) for each in others)}." if others else ""


def setting(rules: Rules, key: str) -> str:
    return f"{OPTIONS[key].label} “{OPTIONS[key].show(getattr(rules, key))}”"


def values_to_offer(option: Option) -> list[Value]:
    """Every choice; of a long run of numbers, the round ones and those that the presets use."""
    if option.span is None:
        return list(option.choices)
    span = option.span
    runs = (
        range(span.start + -span.start % step, span.stop, step)
        for step in (span.step, *_ROUND_STEPS)
        if step % span.step == 0
    )
    numbers = next((run for run in runs if len(run) < _MOST_VALUES), span[-8:])
    used = (getattr(rules, option.key) for rules in PRESETS.values())
    return sorted({*numbers, *used, *option.choices})
