"""The files of tournaments, challenges and puzzles: each a dataclass as versioned JSON, kept as safely as a game."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.rules import IllegalAction, RulesError
from game.storage.files.disk import Disk, peek
from game.storage.files.text import BadFile, parse_document, typed
from game.storage.files.versions import version_of, written
from game.storage.games.record import Record
from game.storage.games.record_files import parse_record, record_bytes

T = TypeVar("T")


@dataclass(frozen=True)
class Format(Generic[T]):
    name: str
    version: int  # the newest
    kind: type[T]
    what: str  # how a notice begins
    check: Callable[[T], object]  # raises BadFile for values that the types allow but the game does not
    needs: Callable[[T], int] = lambda _: 1  # the version that a value calls for, apart from its later keys

    def bytes_of(self, value: Any) -> bytes:
        fields = {"format": self.name, "version": max(version_of(value), self.needs(value))} | written(value)
        lines = (f'"{key}": {json.dumps(each, separators=(",", ":"), default=written)}' for key, each in fields.items())
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode()

    def parse(self, text: str) -> T:
        value = typed(parse_document(text, self.name, self.version, f"of the format {self.name}"), self.kind)
        try:
            self.check(value)
        except (RulesError, IllegalAction) as error:
            raise BadFile(str(error)) from None
        return value


class Documents:
    """Names are paths under the folder of games, such as "challenges/2027-01-31.json"."""

    def __init__(
        self, disk: Disk, folder: Path, later: Callable[[Callable[[], object]], None], flush: Callable[[], None]
    ) -> None:
        self._disk, self._folder, self._later, self._flush = disk, folder, later, flush

    def path(self, name: str) -> Path:
        return self._folder / name

    def names_in(self, folder: str) -> list[str]:
        self._flush()
        return self._disk.names_in(self.path(folder), f"Your {folder}")

    def _read(self, name: str, parse: Callable[[str], T], what: str) -> T | None:
        self._flush()
        return self._disk.read(self.path(name), parse, what)

    def load(self, form: Format[T], name: str) -> T | None:
        return self._read(name, form.parse, form.what)

    def peek(self, form: Format[T], name: str) -> T | None:
        """For any thread: it neither waits for writes nor mends anything."""
        held = self._disk.held.get(self.path(name))
        return form.parse(held.decode()) if held else peek(self.path(name), form.parse)

    def save(self, form: Format[T], name: str, value: T) -> None:
        self._later(lambda: self._disk.write(self.path(name), form.bytes_of(value)))

    def load_game(self, name: str, what: str) -> Record | None:
        return self._read(name, lambda text: parse_record(text)[0], what)

    def save_game(self, name: str, record: Record) -> None:
        self._later(lambda: self._disk.write(self.path(name), record_bytes(record)))
