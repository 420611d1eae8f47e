"""Bytes to text, in whichever encoding an editor saved them."""

import zlib
from contextlib import suppress
from pathlib import Path

from game.storage.text import MOST_BYTES, BadFile

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252")


def _encoding_of(data: bytes) -> str:
    import chardet  # here, since its first use takes 0.14 s and 26 MB and an ordinary launch has none

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MOST_BYTES)["encoding"]
    if encoding is None:
        raise BadFile("it is not text")
    return encoding


def decode(data: bytes, encoding: str = "") -> str:
    try:
        text = data.decode(encoding or _encoding_of(data))
    except UnicodeDecodeError:
        raise BadFile("it is cut off, or is not text") from None
    if "\0" in text:
        raise BadFile("it is not text")
    return text


class KnownEncodings:
    """Remembers the encoding of each file that has been read or written, for as long as its bytes stay the same."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _note(self, path: Path) -> Path:
        return self._folder / path.parent.name / f"{path.name}.txt"

    def remember(self, path: Path, data: bytes, encoding: str) -> None:
        with suppress(OSError):  # it is only a cache
            self._note(path).parent.mkdir(parents=True, exist_ok=True)
            self._note(path).write_bytes(_signed(encoding, data))

    def decode(self, path: Path, data: bytes) -> str:
        with suppress(OSError):
            note = self._note(path).read_bytes()
            encoding = note.partition(b" ")[0].decode(errors="replace")
            if note == _signed(encoding, data):
                return decode(data, encoding)
        encoding = _encoding_of(data)
        self.remember(path, data, encoding)
        return decode(data, encoding)


def _signed(encoding: str, data: bytes) -> bytes:
    return b"%s %08x" % (encoding.encode(), zlib.crc32(encoding.encode() + data))
