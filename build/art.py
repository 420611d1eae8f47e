"""Remakes what is derived from the drawings in assets/: the previews and the icons.

Run `python build/art.py` after changing a drawing.
"""

import hashlib
import json
import struct
from pathlib import Path

from game.ui.art.raster import drawing, rasterise
from game.ui.assets import asset

ICONS = Path(__file__).parent / "icons"
# Tall enough that a 1920 x 1080 window needs nothing else.
PREVIEW_HEIGHTS = {
    "faces": 420,
    "backs": 420,
    "tiles": 420,
    "pieces": 560,
    "portraits": 224,
    "suits": 256,
    "marks": 192,
    "icons": 96,
}
SMALL_PIECES = ("pieces/app", "pieces/dealer")
ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def make_previews() -> None:
    """Only changed drawings are redone. sources.json records what each preview was made from."""
    record = asset("previews", "sources.json")
    before = json.loads(record.read_text()) if record.exists() else {}
    after = {}
    for path in sorted(asset().glob("*/*.svg")):
        name = f"{path.parent.name}/{path.stem}"
        after[name] = hashlib.sha256(drawing(name).encode()).hexdigest()[:16]
        preview = asset("previews", name + ".png")
        if before.get(name) != after[name] or not preview.exists():
            preview.parent.mkdir(parents=True, exist_ok=True)
            height = 192 if name in SMALL_PIECES else PREVIEW_HEIGHTS[path.parent.name]
            preview.write_bytes(rasterise(drawing(name), height))
    for name in before.keys() - after.keys():
        asset("previews", name + ".png").unlink(missing_ok=True)
    record.write_text(json.dumps(after, indent=1) + "\n")


def make_icons() -> None:
    svg = drawing("pieces/app")
    png = {size: rasterise(svg, size) for size in {*ICO_SIZES, *ICNS_SIZES.values()}}
    (ICONS / "spades.svg").write_text(svg, encoding="utf-8")
    (ICONS / "spades.png").write_bytes(png[256])
    asset("dock-icon.png").write_bytes(png[512])

    directory = struct.pack("<3H", 0, 1, len(ICO_SIZES))
    offset = len(directory) + 16 * len(ICO_SIZES)
    for size in ICO_SIZES:
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png[size]), offset)
        offset += len(png[size])
    (ICONS / "spades.ico").write_bytes(directory + b"".join(png[size] for size in ICO_SIZES))

    chunks = b"".join(kind + struct.pack(">I", 8 + len(png[size])) + png[size] for kind, size in ICNS_SIZES.items())
    (ICONS / "spades.icns").write_bytes(b"icns" + struct.pack(">I", 8 + len(chunks)) + chunks)


if __name__ == "__main__":
    make_previews()
    make_icons()
