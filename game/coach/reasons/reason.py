"""What the coach hands back."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Reason:
    principle: str | None  # the key of the idea that the text gives
    headline: str
    text: str  # it says "you" of the seat that chooses
