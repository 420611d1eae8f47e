"""Flat TOML as people type it. Whatever is valid TOML keeps its meaning; the usual slips are read as meant."""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.declaration import quoted, tidy_key
from game.storage.text import BadFile, check_version, refuse_deep_nesting

MOST_KEYS = 200
LONGEST_VALUE = 20_000
MOST_LINES_A_VALUE = 200

_INVISIBLE = str.maketrans("", "", "\u200b\ufeff\x1a")  # a zero-width space, a stray byte-order mark, DOS's end of file
_STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')


@dataclass(frozen=True)
class Entry:
    line: int
    value: object


def _strict(text: str) -> object:
    """None if this is not a TOML value."""
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return None
    return text if isinstance(value, int) and value.bit_length() > 64 else value


def _value(text: str, further: Iterator[tuple[int, str]]) -> object:
    for _ in range(MOST_LINES_A_VALUE):
        if len(text) > LONGEST_VALUE:
            raise BadFile("the value is too long")
        refuse_deep_nesting(text)
        if (value := _strict(text)) is not None or (value := _strict(text.translate(_STRAIGHT_QUOTES))) is not None:
            return value
        if not text.startswith(("[", '"""', "'''")) or not (more := next(further, None)):
            break
        text += "\n" + more[1]
    bare = text.partition("#")[0].strip().translate(_STRAIGHT_QUOTES)
    if not bare:
        raise BadFile("the value is missing")
    if not re.fullmatch(r"""[^"'\[\]{}=]+|"[^"\\]*"|'[^']*'""", bare):
        raise BadFile("the value has a stray or unclosed quote or bracket")
    return bare.strip("\"'")


def read_toml(text: str, version: int) -> dict[str, Entry]:
    """The entries by tidied key. A file that states no version is version 1."""
    entries: dict[str, Entry] = {}
    lines = enumerate(re.split(r"\r\n|\r|\n", text.translate(_INVISIBLE)), 1)
    for number, line in lines:
        line = line.strip()
        if not line or line.startswith(("#", "```")):  # the fence comes along when rules are pasted from a chat
            continue
        name, equals, rest = line.partition("=")
        key = tidy_key(name.strip().translate(_STRAIGHT_QUOTES).strip("\"'"))
        if line.startswith("["):
            raise BadFile(f"line {number}: this file has no sections, so remove {quoted(line)}")
        if not equals or not key:
            raise BadFile(f"line {number}: expected key = value, not {quoted(line)}")
        if key in entries:
            raise BadFile(f"line {number}: {quoted(key)} is already given on line {entries[key].line}")
        if len(entries) == MOST_KEYS:
            raise BadFile(f"line {number}: there are more than {MOST_KEYS} keys")
        try:
            entries[key] = Entry(number, _value(rest.strip(), lines))
        except BadFile as error:
            raise BadFile(f"line {number}, {quoted(key)}: {error}") from None
        if key == "version":  # at once, since a later format may go on in a way that we would call wrong
            check_version(entries[key].value, version)
    entries.pop("version", None)
    return entries


def toml_line(key: str, value: object) -> str:
    # JSON spells these values as TOML does, but for the delete character.
    return f"{key} = {json.dumps(value, ensure_ascii=False)}".replace("\x7f", "\\u007f")
