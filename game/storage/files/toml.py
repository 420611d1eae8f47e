"""Flat TOML as people type it. Whatever is valid TOML keeps its meaning; the usual slips are read as meant."""

import json
import re
import tomllib
from dataclasses import dataclass

from game.rules.declaration import quoted, tidy_key
from game.storage.files.text import BadFile, check_version, refuse_deep_nesting

MOST_KEYS = 200
LONGEST_VALUE = 20_000

_INVISIBLE = str.maketrans("", "", "\u200b\ufeff\x1a")  # a zero-width space, a stray byte-order mark, DOS's end of file
STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\])*"?|'[^']*'?|#.*""")
_COMMENT_AFTER_WORDS = re.compile(r"(?<!\S)#(?![0-9])")  # "Table #1" and "C# club" hold none
_NEXT_KEY = re.compile(r"[\w \t-]+=")
_IN_QUOTES = re.compile(r"""(["'])(.*?)\1\s*(#.*)?""")


@dataclass(frozen=True)
class Entry:
    line: int
    value: object
    words: str  # the value as it was typed, for a key that takes any text: 1.10 is not 1.1


def _strict(text: str) -> object:
    """None if this is not a TOML value."""
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return None
    return text if isinstance(value, int) and value.bit_length() > 64 else value


def _brackets_opened(line: str) -> int:
    outside = _STRING_OR_COMMENT.sub("", line.translate(STRAIGHT_QUOTES))
    return outside.count("[") - outside.count("]")


def _value_lines(first: str, lines: list[str], start: int) -> list[str]:
    """A list or a long string may go on from `start`. One that is never closed is taken to be one line."""
    taken, fence = [first], first[:3] if first.startswith(('"""', "'''")) else ""
    depth = int(fence not in first[3:]) if fence else _brackets_opened(first) if first.startswith("[") else 0
    length = len(first)
    for index in range(start, len(lines)):
        if depth <= 0 or length > LONGEST_VALUE or (not fence and _NEXT_KEY.match(lines[index])):
            break
        taken.append(line := lines[index])
        length += len(line) + 1
        depth += -(fence in line) if fence else _brackets_opened(line)
    if length > LONGEST_VALUE:
        raise BadFile("the value is too long")
    return taken if depth <= 0 else [first]


def _value(text: str) -> tuple[object, str]:
    refuse_deep_nesting(text)
    value, straight = _strict(text), text.translate(STRAIGHT_QUOTES)
    if isinstance(value, str):
        return value, value
    if inside := _IN_QUOTES.fullmatch(straight):
        words = text[inside.start(2) : inside.end(2)]
        return words, words
    words = _COMMENT_AFTER_WORDS.split(text)[0].strip()
    if value is not None or (value := _strict(straight)) is not None:
        return value, words
    if not words:
        raise BadFile("the value is missing")
    if straight[0] in "\"'[{" or straight[: len(words)].count('"') % 2:
        raise BadFile("the value has a stray or unclosed quote or bracket")
    if "=" in words:
        raise BadFile("a value with = in it needs quotes")
    return words.partition("#")[0].strip() or words, words


def _key(line: str, entries: dict[str, Entry]) -> str:
    name, equals, _ = line.partition("=")
    key = tidy_key(name.strip().translate(STRAIGHT_QUOTES).strip("\"'"))
    if line.startswith("["):
        raise BadFile(f"this file has no sections, so remove {quoted(line)}")
    if not equals or not key:
        raise BadFile(f"expected key = value, not {quoted(line)}")
    if key in entries:
        raise BadFile(f"{quoted(key)} is already given on line {entries[key].line}")
    return key


def read_toml(text: str, version: int) -> tuple[dict[str, Entry], dict[int, str]]:
    """The entries by tidied key, and by line what is wrong with the rest. With no version, a file is version 1."""
    entries: dict[str, Entry] = {}
    faults: dict[int, str] = {}
    lines, read_to = re.split(r"\r\n|\r|\n", text.translate(_INVISIBLE)), 0
    for number, line in enumerate(map(str.strip, lines), 1):
        # The fence comes along when rules are pasted from a chat.
        if number <= read_to or not line or line.startswith(("#", "```")):
            continue
        if len(entries) + len(faults) == MOST_KEYS:
            raise BadFile(next(iter(faults.values()), f"line {number}: there are more than {MOST_KEYS} keys"))
        key = ""
        try:
            key = _key(line, entries)
            taken = _value_lines(line.partition("=")[2].strip(), lines, number)
            read_to = number + len(taken) - 1
            entries[key] = Entry(number, *_value("\n".join(taken)))
        except BadFile as error:
            faults[number] = f"line {number}, {quoted(key)}: {error}" if key else f"line {number}: {error}"
        if key == "version" and key in entries:  # at once, since a later format may go on in a way that we call wrong
            check_version(entries[key].value, version)
    entries.pop("version", None)
    return entries, faults


def toml_line(key: str, value: object) -> str:
    # JSON spells these values as TOML does, but for the delete character.
    return f"{key} = {json.dumps(value, ensure_ascii=False)}".replace("\x7f", "\\u007f")
