"""The manual's tables and examples are true."""

import json
import re
from pathlib import Path

import game.rules
from game.cli.engine import answer
from game.rules import preset
from game.rules.options import OPTIONS
from game.storage.preferences.rules_files import parse_rules


def page(name):
    return (Path(__file__).parents[2] / "docs" / name).read_text(encoding="utf-8")


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_python_example_prints_what_it_says(capsys):
    code = example("command-line.md", "python")
    exec(code, {})
    assert capsys.readouterr().out == code.rpartition("# ")[2]


def test_every_public_name_is_described():
    assert [name for name in game.rules.__all__ if not re.search(f"`{name}[`(]", page("command-line.md"))] == []


def test_the_protocol_example():
    lines = example("command-line.md", "jsonl").splitlines()
    assert [answer(line.encode(), "medium", 0) for line in lines[::2]] == [json.loads(line) for line in lines[1::2]]


def test_the_rules_file_example():
    name, rules = parse_rules(example("files.md", "toml"))
    assert (name, rules.target, rules.bidding) == ("Friday night", 500, "team")


def test_the_table_of_options():
    rows = [[cell.strip(" `") for cell in line.split("|")] for line in re.findall(r"(?m)^\| `.*", page("rules.md"))]
    assert [row[1] for row in rows] == list(OPTIONS)
    for _, key, _, classic, standard, champs, _ in rows:
        for name, cell in (("classic", classic), ("standard", standard), ("champs", champs)):
            assert OPTIONS[key].parse(cell or classic) == getattr(preset(name), key)
