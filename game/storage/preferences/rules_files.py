"""Rules files: an optional preset, then any options."""

import re
from pathlib import Path

from game.rules import Rules, RulesError
from game.rules.declaration import quoted
from game.rules.declared import GROUPS
from game.rules.options import OPTIONS
from game.rules.presets import PRESETS, closest_preset, differences, rules_from, values_of
from game.storage.files.text import BadFile, decode, read_given
from game.storage.files.toml import read_toml, toml_line
from game.storage.files.versions import version_of, written
from game.text.grammar import printable

VERSION = 2
LONGEST_NAME = 120
ENDING = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)  # Notepad and TextEdit add the .txt, and hide it


def parse_rules(text: str) -> tuple[str, Rules]:
    """The name that the file gives its rules, if any, and the rules. Raises BadFile."""
    entries, faults = read_toml(text, VERSION)
    if faults:
        raise BadFile(faults[min(faults)])
    name = entries.pop("name", None)
    if name and isinstance(name.value, list | dict):
        raise BadFile(f"line {name.line}: name must be text, not {quoted(name.value)}")
    for key, entry in entries.items():
        try:
            if key in OPTIONS:
                OPTIONS[key].parse(entry.value)
            else:
                rules_from({key: entry.value})
        except RulesError as error:
            raise BadFile(f"line {entry.line}: {error}") from None
    try:
        return name.words if name else "", rules_from({key: entry.value for key, entry in entries.items()})
    except RulesError as error:
        raise BadFile(str(error)) from None


def tidy_name(name: str) -> str:
    return printable(name).strip()[:LONGEST_NAME].strip() or "House rules"


def name_of(given: str, path: Path) -> str:
    """Rules go by the name inside their file, or else by the file's."""
    return tidy_name(given.strip() or ENDING.sub("", path.stem))


def read_rules(path: Path, *, pipes: bool = False) -> tuple[str, Rules]:
    try:
        given, rules = parse_rules(decode(read_given(path, pipes=pipes)))
        return name_of(given, path), rules
    except BadFile as error:
        raise RulesError(f"{printable(path.name or str(path))}: {error}") from None


def rules_toml(rules: Rules, name: str = "", *, every_option: bool = False) -> str:
    """The options, resolved. Version 1 is only a comment, so that other programs meet nothing but options."""
    version, values = version_of(rules), values_of(rules) if every_option else written(rules)
    lines = ["# Spades rules, version 1"] if version == 1 else ["# Spades rules", toml_line("version", version)]
    lines += [toml_line("name", name)] if name else []
    for group in GROUPS:
        lines += ["", f"# {group}"]
        lines += [toml_line(key, value) for key, value in values.items() if OPTIONS[key].group == group]
    return "\n".join(lines) + "\n"


def rules_to_share(rules: Rules, name: str = "") -> str:
    """A rules file short enough for a message: the nearest preset, and what differs from it."""
    base, version = closest_preset(rules), version_of(rules)
    values: dict[str, object] = {"version": version} if version > 1 else {}
    values |= {"name": name, "preset": base} if name else {"preset": base}
    values |= {key: getattr(rules, key) for key in differences(rules, PRESETS[base])}
    return "\n".join(["# Spades rules", *(toml_line(key, value) for key, value in values.items())]) + "\n"
