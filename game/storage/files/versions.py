"""Which version of its format a file needs.

An older release takes a key that it does not know for damage, but leaves alone a file that says it is newer. So a key
that came later (`declare(..., since=2)` or `later(default)`) is written only when it is not at its default, and a
file gives the oldest version that can hold what is in it.
"""

from dataclasses import fields, is_dataclass
from typing import Any

from game.rules import Rules
from game.rules.declaration import options_of


def written(stored: Any) -> dict[str, Any]:
    """The fields of a dataclass that go in its file."""
    values = ((field, getattr(stored, field.name)) for field in fields(stored))
    return {
        field.name: value for field, value in values if field.metadata.get("since", 1) == 1 or value != field.default
    }


def version_of(stored: Any) -> int:
    """For a dataclass and any others inside it."""
    if not is_dataclass(stored):
        inside = stored.values() if isinstance(stored, dict) else stored if isinstance(stored, tuple) else ()
        return max(map(version_of, inside), default=1)
    kind: type = type(stored)
    values, options = written(stored), options_of(kind)
    versions: list[int] = [field.metadata.get("since", 1) for field in fields(stored) if field.name in values]
    versions += [options[key].added.get(value, 1) for key, value in values.items() if key in options]
    if isinstance(stored, Rules) and stored.bidding == "team" and stored.nil:
        versions.append(2)  # version 1 refuses the pair
    return max(version_of(values), *versions)
