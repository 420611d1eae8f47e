"""A frame as it would be read aloud. It comes from what was drawn, so a screen needs no second description."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.controls import Control

_UNDER_A_CAPTION = 30  # the most that lies between a caption and the controls which it names


class Phrase(NamedTuple):
    text: str
    rect: FRect
    kind: str  # "text", "heading", "caption" or "card"
    aside: bool  # read only on request


class Description(NamedTuple):
    label: str
    role: str
    value: str
    about: str
    group: str

    @property
    def sentence(self) -> str:
        return f"{', '.join(filter(None, (self.label, self.role, self.value)))}. {self.about}".strip()

    def after(self, group: str) -> str:
        """The sentence, led by its group's name unless the listener is in that already."""
        return self.sentence if self.group in ("", self.label, group) else f"{self.group}: {self.sentence}"


def _drawn_at(control: Control) -> FRect:
    return control.source or control.rect


def _group(control: Control, phrases: Sequence[Phrase]) -> str:
    rect = _drawn_at(control)
    above = [
        each
        for each in phrases
        if each.kind == "caption" and 0 <= rect.y - each.rect.bottom <= _UNDER_A_CAPTION and each.rect.x < rect.right
    ]
    by_key = control.key.partition(":")[0].replace("-", " ").capitalize() if control.role == "option" else ""
    return control.group or (max(above, key=lambda each: each.rect.x).text if above else by_key)


def describe(control: Control, phrases: Sequence[Phrase]) -> Description:
    """A control with no label of its own goes by the words or cards on it, or if it holds a value by its key."""
    rect = _drawn_at(control)
    inside = [each for each in phrases if rect.collidepoint(each.rect.center)] if control.clickable else []
    words = [each.text for each in inside if each.kind != "card"] or [each.text for each in inside]
    if control.value:
        words = []
    named_by_key = control.key.replace("-", " ").capitalize() if control.adjust or control.typed else ""
    label = control.label or (words[0] if words else named_by_key)
    about = control.about or ", ".join(words[1:])
    value = control.value or ("selected" if control.chosen else "")
    return Description(label, control.role, value, about, _group(control, phrases))


def loose(phrases: Sequence[Phrase], controls: Sequence[Control]) -> list[Phrase]:
    """Those that are on no control."""
    grounds = [_drawn_at(control) for control in controls if control.clickable]
    return [each for each in phrases if not any(ground.collidepoint(each.rect.center) for ground in grounds)]


def _follows(first: Phrase, second: Phrase) -> bool:
    level = abs(first.rect.centery - second.rect.centery) < 9
    return level and first.kind != "heading" and first.rect.x < second.rect.x < first.rect.right + 260


def lines(phrases: Sequence[Phrase]) -> list[str]:
    """In the order drawn, with neighbours in one row joined."""
    found: list[str] = []
    for before, each in zip((None, *phrases), phrases, strict=False):
        if before and _follows(before, each):
            found[-1] += f", {each.text}"
        else:
            found.append(each.text)
    return found


def everything(phrases: Sequence[Phrase], controls: Sequence[Control]) -> list[str]:
    """The words and the controls, in the order drawn."""
    found: list[str] = []
    start, group = 0, ""
    for control in (each for each in controls if each.focusable):
        words = lines(loose(phrases[start : control.after], controls))
        described = describe(control, phrases)
        found += [*words, described.after(words[-1] if words else group)]
        start, group = max(start, control.after), described.group
    return [*found, *lines(loose(phrases[start:], controls))]
