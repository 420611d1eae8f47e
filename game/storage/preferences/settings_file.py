"""settings.toml, which the game writes and the player may edit."""

import os
import re
from contextlib import suppress
from dataclasses import fields, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from game.rules.declaration import nearest, quoted, tidy
from game.rules.presets import PRESETS
from game.storage.files.disk import LAST_LINE, Disk, good_copy
from game.storage.files.text import BadFile, PartlyBad
from game.storage.files.toml import Entry, read_toml, toml_line
from game.storage.files.versions import version_of, written
from game.storage.preferences.settings import PREFERENCES, Settings
from game.text.grammar import printable

VERSION = 3
_FAULTS_TOLD = 3
KEYS = tuple(field.name for field in fields(Settings))


def _value(key: str, entry: Entry) -> object:
    raw = entry.value
    if key not in KEYS:
        raise BadFile(f"unknown key {quoted(key)}{nearest(key, KEYS)}")
    if key in PREFERENCES:
        return PREFERENCES[key].parse(raw)
    if key == "window":
        numbers = [tidy(each) for each in raw] if isinstance(raw, list) else [""]
        if len(numbers) not in (0, 4) or not all(re.fullmatch(r"-?[0-9]{1,6}", each) for each in numbers):
            raise BadFile("window must be four whole numbers (x, y, width and height), or []")
        return tuple(map(int, numbers))
    if isinstance(getattr(Settings, key), tuple):
        if not isinstance(raw, list) or not all(isinstance(each, str) for each in raw):
            raise BadFile(f"{key} must be a list of words in quotes")
        return tuple(each.strip() for each in raw)
    if isinstance(raw, list | dict):
        raise BadFile(f"{key} must be text, not {quoted(raw)}")
    text = printable(entry.words).strip()
    if key == "known_since" and text:
        with suppress(ValueError):
            return datetime.fromisoformat(text).isoformat(timespec="seconds")
        raise BadFile(f"known_since must be a date such as 2027-01-31, not {quoted(text)}")
    return tidy(text) if key == "rules" and tidy(text) in PRESETS else text


def parse_settings(text: str) -> Settings:
    """Raises PartlyBad if only some lines are wrong, so that one slip does not undo the other edits."""
    entries, faults = read_toml(text, VERSION)
    values: dict[str, Any] = {}
    for key, entry in entries.items():
        try:
            values[key] = _value(key, entry)
        except ValueError as error:
            faults[entry.line] = f"line {entry.line}: {error}"
    if not faults:
        return Settings(**values)
    message = "; ".join(faults[line] for line in sorted(faults)[:_FAULTS_TOLD])
    if not values:
        raise BadFile(message)
    raise PartlyBad(message, lambda good: settings_bytes(replace(good or Settings(), **values)))


def settings_bytes(settings: Settings) -> bytes:
    version = max(version_of(settings), version_of(PRESETS.get(settings.rules, settings)))
    lines = [toml_line(key, value) for key, value in ({"version": version} | written(settings)).items()]
    return "\n".join(["# Spades settings", *lines, ""]).encode(errors="replace") + LAST_LINE


class SettingsFile:
    def __init__(self, disk: Disk, path: Path) -> None:
        self._disk, self._path = disk, path
        self._known: Settings | None = None  # as they were last read or written

    def _read(self) -> Settings | None:
        copy = good_copy(self._path)
        if not os.path.exists(self._path) and os.path.exists(copy) and (place := self._disk.set_aside(copy)):
            self._disk.tell(f"settings.toml was deleted, so the settings start afresh. The old ones are in {place}.")
        return self._disk.read(self._path, parse_settings, "settings.toml")

    def load(self) -> Settings:
        self._known = self._known or self._read()
        return self._known or Settings()

    def save(self, settings: Settings) -> None:
        edited = self._read() not in (None, self._known) and self._known is not None
        if edited and (place := self._disk.set_aside(Path(os.path.realpath(self._path)))):
            self._disk.tell(f"settings.toml was edited while Spades was open. Your edits are set aside as {place}.")
        self._disk.write(self._path, settings_bytes(settings))
        self._known = self._read()
