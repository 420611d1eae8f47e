"""Rules as the command line names them."""

import os
from pathlib import Path

from game.rules import Rules, RulesError, preset
from game.rules.declaration import nearest, tidy
from game.rules.presets import PRESETS
from game.storage.preferences.rules_files import read_rules
from game.text.grammar import printable


def named_rules(name_or_path: str | Path) -> tuple[str, Rules]:
    """A preset by name, or else a rules file, with the name to show. Raises RulesError, naming the key or the line."""
    if isinstance(name_or_path, str) and tidy(name_or_path) in PRESETS:
        return tidy(name_or_path).capitalize(), preset(name_or_path)
    if not os.path.exists(name_or_path):
        raise RulesError(
            f'"{printable(str(name_or_path))[-200:]}" is neither a file nor a preset ({", ".join(PRESETS)})'
            + nearest(tidy(name_or_path), PRESETS, cutoff=0.6)
        )
    return read_rules(Path(name_or_path), pipes=True)


def load_rules(name_or_path: str | Path) -> Rules:
    return named_rules(name_or_path)[1]
