"""Reading what people and other programs write, within limits on size and nesting."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from game.text.grammar import printable

T = TypeVar("T")

MOST_BYTES = 1024 * 1024
MOST_NESTING = 20

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252")
_ALL_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class BadFile(ValueError):
    """Text that cannot be used. The message names the cause."""


class PartlyBad(BadFile):
    """Some lines can be used. `mend` makes a sound file of them and of what the good copy held, if there is one."""

    def __init__(self, message: str, mend: Callable[[Any], bytes]) -> None:
        super().__init__(message)
        self.mend = mend


class NewerFile(BadFile):
    """Written by a later release, so not ours to change."""


def read_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise BadFile("it is too large (over 1 MB)")
    return data


def read_given(path: Path, *, pipes: bool = False) -> bytes:
    """A file that the player named. The window takes no `pipes`, since reading one could wait for ever."""
    try:
        if path.is_dir():
            raise BadFile("it is a folder, not a file")
        if not pipes and path.exists() and not path.is_file():
            raise BadFile("it is not an ordinary file")
        return read_bytes(path)
    except BadFile:
        raise
    except (OSError, ValueError) as error:
        raise BadFile(f"it cannot be read ({cause(error)})") from None


def decode(data: bytes) -> str:
    """In whichever encoding an editor saved it."""
    with suppress(UnicodeDecodeError):  # what the game wrote is UTF-8, and chardet would cost a launch 0.12 s and 20 MB
        if b"\0" not in data:
            return data.decode("utf-8-sig")
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MOST_BYTES)["encoding"]
    with suppress(UnicodeDecodeError):
        if encoding and "\0" not in (text := data.decode(encoding)):
            return text
    raise BadFile("it is cut off, or is not text")


def cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()


def refuse_deep_nesting(text: str) -> None:
    outside_strings = "".join(re.sub(r"\\.", "", text).split('"')[::2])
    brackets = outside_strings.encode(errors="ignore").translate(_ALL_SQUARE, _NOT_BRACKETS)
    for _ in range(MOST_NESTING):  # each pass peels off the innermost level
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or brackets.count(b"[") > MOST_NESTING:
        raise BadFile(f"it is nested more than {MOST_NESTING} deep")


def _refuse_constant(word: str) -> None:
    raise BadFile(f"{word} is not a JSON number")


def parse_json(text: str) -> Any:
    if not text.strip():
        raise BadFile("it is empty")
    refuse_deep_nesting(text)
    try:
        return json.loads(text, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        raise BadFile(f"it is not valid JSON (line {error.lineno}, column {error.colno})") from None
    except BadFile:
        raise
    except ValueError:
        raise BadFile("it holds a number with too many digits") from None


def typed(raw: object, kind: type[T]) -> T:
    """Decoded JSON as `kind`, such as a dataclass."""
    import msgspec  # a launch with no saved game never needs it

    try:
        return msgspec.convert(raw, kind)
    except ValueError as error:
        raise BadFile(f"a value is wrong ({printable(str(error)[:200])})") from None


def parse_document(text: str, name: str, version: int, what: str) -> dict[str, Any]:
    """One of the game's own JSON files."""
    document = parse_json(text)
    if not isinstance(document, dict) or document.get("format") != name:
        raise BadFile(f"it is not {what}")
    check_version(document.get("version"), version)
    return document


def check_version(given: object, ours: int) -> None:
    number = re.fullmatch(r"([0-9]{1,9})(\.0*)?", given.strip() if isinstance(given, str) else repr(given)[:20])
    if not number or int(number[1]) < 1:
        raise BadFile(f"version must be a whole number, such as {ours}")
    if int(number[1]) > ours:
        raise NewerFile("it was written by a newer version of Spades")
