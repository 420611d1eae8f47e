"""Takes the place of the kernel's file of this name, so that the tables can note which entries were used."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import append, vec
from mypy_extensions import i16

if TYPE_CHECKING:
    from mypy_extensions import i64

TRACING: Final = True


class Trace:
    def __init__(self) -> None:
        self.on = False
        self.entries = vec[i16]()

    def take(self) -> vec[i16]:
        entries, self.entries = self.entries, vec[i16]()
        return entries


TRACE: Final = Trace()


def note(entry: i64) -> None:
    if TRACE.on:
        TRACE.entries = append(TRACE.entries, i16(entry))
