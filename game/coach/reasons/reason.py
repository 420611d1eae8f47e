"""What the coach hands back."""

from dataclasses import dataclass

Finding = tuple[str, str]  # a kind of reason, and its sentence before the capital and the full stop


@dataclass(frozen=True)
class Reason:
    kind: str
    headline: str
    text: str
