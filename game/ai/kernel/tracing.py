"""Training compiles the kernel with its own copy of this file, so that ordinary play pays nothing for tracing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

TRACING: Final = False


def note(entry: i64) -> None:
    """In training, record that this entry of a table has been used."""
