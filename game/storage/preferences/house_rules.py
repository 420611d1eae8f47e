"""The player's own rule sets: a rules file each, with its name inside, so that a name is never a path."""

import hashlib
import os
import re
from collections.abc import Container
from itertools import count
from pathlib import Path

from game.rules import Rules
from game.rules.declaration import nearest, quoted, tidy
from game.rules.presets import PRESETS
from game.storage.files.disk import LAST_LINE, Disk
from game.storage.files.toml import STRAIGHT_QUOTES
from game.storage.preferences.rules_files import (
    ENDING,
    LONGEST_NAME,
    name_of,
    parse_rules,
    read_rules,
    rules_toml,
    tidy_name,
)
from game.text.grammar import printable

HOUSE = "house:"  # before a name, in the settings


def _unused_name(name: str, taken: Container[str]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 8].strip()} ({number})" for number in count(2))
    return name if name not in taken else next(each for each in numbered if each not in taken)


def _loosely(key: str) -> str:
    return " ".join(tidy(key).translate(STRAIGHT_QUOTES).removeprefix(HOUSE).split())


class HouseRules:
    def __init__(self, disk: Disk, folder: Path) -> None:
        self._disk, self._folder = disk, folder

    def _files(self) -> dict[str, tuple[Path, Rules]]:
        names = filter(ENDING.search, self._disk.names_in(self._folder, "Your house rules"))
        paths = (self._folder / name for name in names if not name.startswith("."))
        files: dict[str, tuple[Path, Rules]] = {}
        for path in (path for path in paths if os.path.isfile(path) or not os.path.exists(path)):
            if found := self._disk.read(path, parse_rules, f"The rules file {printable(path.name)}"):
                files[_unused_name(name_of(found[0], path), files)] = path, found[1]
        return files

    def _new_path(self, name: str) -> Path:
        # The hash parts names that differ only in case or punctuation, and steers clear of Windows's CON and NUL.
        stem = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40] or "rules"
        hashes = (hashlib.sha256(f"{attempt} {name}".encode()).hexdigest()[:6] for attempt in count())
        return next(path for each in hashes if not os.path.lexists(path := self._folder / f"{stem}-{each}.toml"))

    def load(self) -> dict[str, Rules]:
        named = {name: rules for name, (_, rules) in self._files().items()}
        return dict(sorted(named.items(), key=lambda pair: pair[0].casefold()))

    def choice_meant(self, typed: str) -> str:
        """The settings' key for a preset or house rules, however their name was typed. Failing that, Classic's."""
        keys = [*PRESETS, *(HOUSE + name for name in self.load())]
        if typed in keys:
            return typed
        known = {_loosely(key): key for key in reversed(keys)}
        if _loosely(typed) in known:
            return known[_loosely(typed)]
        fault = f"no rules are called {quoted(typed.removeprefix(HOUSE))}{nearest(_loosely(typed), known, 0.6) or '.'}"
        self._disk.tell(f"settings.toml: {fault} Classic is chosen for now.")
        return "classic"

    def save(self, name: str, rules: Rules) -> str:
        """Returns the name as it is kept: trimmed, and without control characters."""
        name, files = tidy_name(name), self._files()
        path = files[name][0] if name in files else self._new_path(name)
        self._disk.write(path, f"{rules_toml(rules, name)}\n".encode() + LAST_LINE)
        return name

    def delete(self, name: str) -> None:
        if (found := self._files().get(name)) and self._disk.set_aside(found[0]):
            self._disk.remove(found[0])

    def bring_in(self, path: str | Path) -> str:
        """Copy a rules file in, under a name that replaces no other. Raises RulesError."""
        (name, rules), existing = read_rules(Path(path)), self.load()
        different = {each for each in existing if existing[each] != rules}
        name = _unused_name(name, different)
        return name if name in existing else self.save(name, rules)
