"""Declares an option once, on a dataclass field, for screens, files, errors and the rulebook to read."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any

from game.rules.errors import RulesError

Value = bool | int | str

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "none": False}
_OFF: tuple[Value, ...] = ("off", "none", "any", 0)  # what "no" means, for an option that has such a choice


@dataclass(frozen=True)
class Option:
    key: str
    default: Value
    group: str
    label: str
    help: str
    choices: Mapping[Value, str]  # every value with its label; for a number, only the special ones
    says: Mapping[Value | None, str]  # the rulebook's sentence by value; None is any other, with {} for it
    span: range | None = None  # a number's limits; its step is how far a click moves it
    common: bool = False  # among those that players most often change
    added: Mapping[Value, int] = field(default_factory=dict)  # later values, with the stored formats' version for each
    also: str = ""  # what other tables call it, for a search to find

    def show(self, value: Value) -> str:
        return self.choices.get(value, str(value).replace("-", "−"))

    def sentence(self, value: Value, **facts: object) -> str:
        return self.says.get(value, self.says.get(None, "")).format(self.show(value), **facts)

    def step(self, value: Value, direction: int) -> Value:
        """The next value up or down: numbers stop at their limits, choices go round."""
        if self.span is not None:
            size = self.span.step
            notch = int(value) // size + 1 if direction > 0 else -(-int(value) // size) - 1
            stops = [max(self.span.start, min(self.span.stop - 1, notch * size)), *map(int, self.choices)]
            ahead = [stop for stop in stops if (stop - int(value)) * direction > 0]
            return min(ahead, key=lambda stop: abs(stop - int(value)), default=value)
        values = list(self.choices)
        return values[(values.index(value) + direction) % len(values)]

    def parse(self, raw: object) -> Value:
        """The value that a person meant, whatever its case, spaces or quotes."""
        text = tidy(raw) if isinstance(raw, bool | int | float | str) else ""
        if isinstance(self.default, bool):
            if text in _TRUTH:
                return _TRUTH[text]
            wanted = "true or false"
        elif _TRUTH.get(text) is False and (off := [each for each in _OFF if each in self.choices]):
            return off[0]
        elif self.span is not None:
            least, most = self.span.start, self.span.stop - 1
            match = re.fullmatch(r"([+-]?)\s*([0-9]{1,9})(\.0*)?", text)
            if match and (least <= (number := int(match[1] + match[2])) <= most or number in self.choices):
                return number
            apart = [str(each) for each in self.choices if not least <= int(each) <= most]
            wanted = " or ".join([*apart, f"a whole number from {least} to {most}"])
        else:
            text = re.sub(r"[\s_-]+", "-", text)
            if text in self.choices:
                return text
            wanted = "one of " + ", ".join(map(str, self.choices))
        raise RulesError(f"{self.key} must be {wanted}, not {quoted(raw)}")


def tidy(raw: object) -> str:
    if isinstance(raw, int) and abs(raw) > 10**30:
        return "a huge number"
    return unicodedata.normalize("NFKC", str(raw)).strip().lower().replace("−", "-").replace("–", "-")


def tidy_key(raw: object) -> str:
    return re.sub(r"[\s_-]+", "_", tidy(raw))


def quoted(raw: object) -> str:
    """Someone's input, short enough for a message."""
    if isinstance(raw, list | tuple | dict):
        return "a table" if isinstance(raw, dict) else "a list"
    text = f'"{raw}"' if isinstance(raw, str) else "nothing" if raw is None else tidy(raw)
    text = "".join(letter if letter.isprintable() else "?" for letter in text[:80])
    return text if len(text) <= 42 else text[:40] + "…"


def nearest(word: str, known: Iterable[str], cutoff: float = 0.3) -> str:
    """The end of a message about an unknown word, offering the closest known one."""
    close = difflib.get_close_matches(word[:60], list(known), n=1, cutoff=cutoff)
    return f"; did you mean {close[0]}?" if close else ""


def declare(
    default: Value,
    group: str,
    label: str,
    help: str,
    *,
    choices: Mapping[Value, str] | None = None,
    says: Mapping[Value | None, str] | None = None,
    between: tuple[int, int, int] | None = None,
    common: bool = False,
    since: int = 1,
    added: Mapping[Value, int] | None = None,
    also: str = "",
) -> Any:
    """A dataclass field that is an option. `between` is a number's least, greatest and step.

    `since` is the version of the stored formats that first had the key, and `added` that of any later value.
    """
    if choices is None:
        choices = {False: "Off", True: "On"} if isinstance(default, bool) else {}
    span = range(between[0], between[1] + 1, between[2]) if between else None
    declared = (group, label, help, choices, says or {}, span, common, added or {}, also)
    return field(default=default, metadata={"option": declared, "since": since})


def later(default: object, since: int = 2) -> Any:
    """A dataclass field, other than an option, that the first stored formats did not have."""
    return field(default=default, metadata={"since": since})


@cache
def options_of(declared: type[Any]) -> dict[str, Option]:
    return {
        each.name: Option(each.name, getattr(declared, each.name), *each.metadata["option"])
        for each in fields(declared)
        if "option" in each.metadata
    }
