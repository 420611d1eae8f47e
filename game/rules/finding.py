"""Finding an option by what players call it."""

import re

from game.rules.declaration import Option, tidy
from game.rules.options import OPTIONS

_SAME = {"book": "trick", "books": "tricks", "ten": "10", "six": "6", "seven": "7"}


def _words(*texts: str) -> list[str]:
    return [_SAME.get(word, word) for word in re.findall(r"[^\W_]+", tidy(" ".join(texts)))]


def _rank(option: Option, wanted: list[str]) -> int | None:
    """0 for a match with its label, 1 with another name, 2 with anything said of it."""
    label, others = option.label, option.also
    everything = (label, others, option.key, option.help, *option.choices.values(), *option.says.values())
    for rank, texts in enumerate(((label,), (label, others), everything)):
        # Both forms, so that a word is still found while it is half typed.
        text = " ".join([*_words(*texts), tidy(" ".join(texts))])
        if all(word in text for word in wanted):
            return rank
    return None


def find(words: str) -> list[Option]:
    """The options that mention every word: those named by them first, and a switch before what it turns on."""
    wanted = _words(words)
    ranks = {key: rank for key, option in OPTIONS.items() if wanted and (rank := _rank(option, wanted)) is not None}
    return [OPTIONS[key] for key in sorted(ranks, key=lambda key: (ranks[key], not OPTIONS[key].common))]
