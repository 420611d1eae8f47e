"""settings.toml, which the game writes and the player may edit."""

import re
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from game.rules.declaration import nearest, quoted, tidy
from game.rules.presets import PRESETS
from game.storage.files.disk import LAST_LINE, Disk, KeepOff
from game.storage.files.text import BadFile, PartlyBad
from game.storage.files.toml import Entry, read_toml, toml_line
from game.storage.files.versions import version_of, written
from game.storage.preferences.settings import PREFERENCES, Settings
from game.text.grammar import printable
from game.text.levels import parse_level

VERSION = 3
_FAULTS_TOLD = 3
_LEVEL_KEYS = ("level", "partner_level")
KEYS = tuple(field.name for field in fields(Settings))


def _value(key: str, entry: Entry) -> object:
    raw = entry.value
    if key not in KEYS:
        raise BadFile(f"unknown key {quoted(key)}{nearest(key, KEYS)}")
    if key in _LEVEL_KEYS and (number := re.fullmatch(r"([0-9]+)(\.0*)?", tidy(raw))):
        return parse_level(number[1])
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
    levels = 3 if any(getattr(settings, key).isdigit() for key in _LEVEL_KEYS) else 1
    version = max(version_of(settings), levels, version_of(PRESETS.get(settings.rules, settings)))
    lines = [toml_line(key, value) for key, value in ({"version": version} | written(settings)).items()]
    return "\n".join(["# Spades settings", *lines, ""]).encode(errors="replace") + LAST_LINE


class SettingsFile:
    def __init__(self, disk: Disk, path: Path) -> None:
        self._disk, self._path = disk, path
        self._known = Settings()  # as this copy last read or wrote them
        self._unwritten: Settings | None = None

    def _read(self) -> Settings | None:
        return self._disk.read(self._path, parse_settings, "settings.toml")

    def load(self) -> Settings:
        if self._unwritten:
            return self._unwritten
        try:
            self._known = self._read() or Settings()
        except KeepOff:
            self._known = Settings()
        return self._known

    def save(self, settings: Settings) -> None:
        """Only what this copy changed is written over what is there, which may be another copy's or an editor's."""
        self._unwritten = settings
        changed = {key: getattr(settings, key) for key in KEYS if getattr(settings, key) != getattr(self._known, key)}
        try:
            merged = replace(self._read() or settings, **changed)
        except KeepOff:
            return
        if self._disk.write(self._path, settings_bytes(merged)):
            self._known, self._unwritten = settings, None

    def catch_up(self) -> None:
        if self._unwritten:
            self.save(self._unwritten)
