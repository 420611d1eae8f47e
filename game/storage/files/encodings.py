"""Bytes to text, in whichever encoding an editor saved them."""

from game.storage.files.text import MOST_BYTES, BadFile

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252")


def encoding_of(data: bytes) -> str:
    import chardet  # here, since its first use takes 0.14 s and 26 MB and an ordinary launch has none

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MOST_BYTES)["encoding"]
    if encoding is None:
        raise BadFile("it is not text")
    return encoding


def decode(data: bytes, encoding: str = "") -> str:
    try:
        text = data.decode(encoding or encoding_of(data))
    except UnicodeDecodeError:
        raise BadFile("it is cut off, or is not text") from None
    if "\0" in text:
        raise BadFile("it is not text")
    return text
