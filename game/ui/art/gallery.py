"""Everything the window draws that is not text or a box. Sizes are device pixels; the surfaces are shared."""

import math
from pathlib import Path

import pygame
from pygame import Surface
from pygame.typing import ColorLike

from game.rules.cards import Card, Suit
from game.ui.art.cards import CARD_ASPECT, card_drawings, print_card
from game.ui.art.deck import Deck
from game.ui.art.felt import paint_felt
from game.ui.art.pictures import Pictures
from game.ui.art.press import UNITS, Press, Stamps, wash
from game.ui.art.shelf import Shelf
from game.ui.art.tiles import TILE_ASPECT, print_tile, tile_drawings

_DIM = (184, 192, 188, 255)
_HEIGHT_AT_1080P = 310
_BYTES_AT_1080P = 10 << 20  # and the stamps have half as much again
# The room that the drawings of a shadow, a glow and a tile's body leave on every side of the piece.
_CARD_MARGIN, _WIDE_MARGIN, _STANDING_MARGIN = 18, 35, 56


class Art:
    """With `background` off, large pictures are rasterised on the spot, so that every call gives the final art."""

    def __init__(self, cache: Path | None, background: bool = True) -> None:
        self.deck = Deck()
        self.edition = 0  # goes up when sharper art replaces what was handed out
        self._pictures = Pictures(cache, background)
        self._stamps = Stamps(self._pictures)
        self._pieces = Shelf(_BYTES_AT_1080P)
        self._felts = Shelf(0)
        self._to_load: list[tuple[str, int]] = []
        self._background = background

    @property
    def aspect(self) -> float:
        """A piece's width over its height."""
        return TILE_ASPECT if self.deck.tiles else CARD_ASPECT

    @property
    def busy(self) -> bool:
        """Whether `poll` still has work to do."""
        return bool(self._to_load) or self._pictures.busy

    def card(
        self,
        code: Card | None,
        height: float,
        angle: float = 0.0,
        *,
        dim: bool = False,
        glow: bool = False,
        shadow: bool = True,
        standing: bool = False,
    ) -> Surface:
        """A card or tile, or its back for None, turned clockwise, with its face centred in the surface."""
        height = max(4, round(height))
        standing = standing and self.deck.tiles
        # Quarter turns are made before the shadow is added, so the light always comes from above.
        quarters = round(angle / 90)
        tilt = angle - quarters * 90
        look = (code, quarters % 4, glow, shadow, standing)

        def dimmed() -> Surface:
            piece = self.card(code, height, angle, glow=glow, shadow=shadow, standing=standing).copy()
            wash(piece, _DIM, pygame.BLEND_RGBA_MULT)
            return piece

        def upright(tall: int) -> Surface:
            return self._pieces.get((self.deck, look, tall), lambda: self._upright(tall, *look))

        def tilted() -> Surface:
            tall = _height_to_turn(height)
            return pygame.transform.rotozoom(upright(tall), -tilt, height / tall)

        if dim:
            return self._pieces.get((self.deck, look, height, tilt, "dim"), dimmed)
        return self._pieces.get((self.deck, look, height, tilt), tilted) if tilt else upright(height)

    def foresee(self, code: Card | None, height: float, glow: bool = False) -> None:
        """Does half the work for a tilted card that will soon be wanted, so that no one frame has it all."""
        self.card(code, _height_to_turn(_whole(height)), glow=glow)

    def portrait(self, name: str, size: float) -> Surface:
        return self._stamps.picture(f"portraits/{name}", (_whole(size), _whole(size)))

    def suit(self, letter: Suit, size: float, colour: ColorLike) -> Surface:
        return self._stamps.shape(f"suits/{letter}", _whole(size), colour)

    def icon(self, name: str, size: float, colour: ColorLike) -> Surface:
        return self._stamps.shape(f"icons/{name}", _whole(size), colour)

    def dealer_chip(self, size: float) -> Surface:
        return self._stamps.picture("pieces/dealer", (_whole(size), _whole(size)))

    def app_icon(self) -> Surface:
        return self._stamps.picture("pieces/app", (128, 128))

    def felt(self, size: tuple[int, int], theme: str = "green", rays: bool = False) -> Surface:
        """The table, or with `rays` the start screen's panel."""
        size = _whole(size[0]), _whole(size[1])
        # Room for the largest felt in use and some small ones, but not for a trail of them as the window is resized.
        self._felts.resize(max(self._felts.images.maxsize, size[0] * size[1] * 5, 4 << 20))
        return self._felts.get((size, theme, rays), lambda: paint_felt(size, theme, rays))

    def prepare(self, height: float) -> None:
        """Starts making the deck sharp for pieces up to this tall, and makes room to keep them."""
        growth = min(4.0, max(1.0, height / _HEIGHT_AT_1080P) ** 2)
        self._pieces.resize(_BYTES_AT_1080P * growth)
        self._stamps.shelf.resize(_BYTES_AT_1080P * growth / 2)
        names = tile_drawings(self.deck) if self.deck.tiles else card_drawings(self.deck)
        if self._background:
            self._to_load = [(name, _height_to_turn(_whole(height))) for name in names]

    def poll(self) -> bool:
        """To be called each frame. True when sharper art has arrived and a redraw is due."""
        # Polled first, so that what is on screen is sharpened ahead of the rest of the deck.
        sharper = self._pictures.poll()
        if sharper:
            self.edition += 1
            self._pieces.images.clear()
            self._stamps.shelf.images.clear()
        elif self._to_load:
            # One a frame, so that turning up a hand does not have to decode a dozen at once.
            self._pictures.get(*self._to_load.pop())
        return sharper

    def close(self) -> None:
        self._to_load.clear()
        self._pictures.close()

    def _upright(
        self, height: int, code: Card | None, quarters: int, glow: bool, shadow: bool, standing: bool
    ) -> Surface:
        kind = "tile" if self.deck.tiles else "card"
        press = Press(self._stamps, f"pieces/{kind}", (round(height * self.aspect), height))
        (print_tile if self.deck.tiles else print_card)(press, code, self.deck)
        face = pygame.transform.rotate(press.surface, -90 * quarters) if quarters else press.surface

        across = "-across" if quarters % 2 else ""
        body = "standing" if standing else kind
        layers = [f"{body}-shadow"] * shadow + [f"{body}-body"] * self.deck.tiles
        room = _STANDING_MARGIN if standing else _WIDE_MARGIN if self.deck.tiles else _CARD_MARGIN
        piece = self._bed(face, [name + across for name in layers], room, glow)
        if glow:
            halo = self._around(face, f"{kind}-glow{across}", _WIDE_MARGIN)
            piece.blit(halo, halo.get_rect(center=piece.get_rect().center))
        # With nothing under it the face goes on twice, as scaling can leave it a shade short of opaque.
        for _ in range(1 if layers else 2):
            piece.blit(face, face.get_rect(center=piece.get_rect().center))
        return piece

    def _bed(self, face: Surface, layers: list[str], room: int, glow: bool) -> Surface:
        """What lies under a face, with a margin wide enough for all of it."""
        margin = _margin(face, max(room, _WIDE_MARGIN * glow))
        bed = Surface((face.width + 2 * margin, face.height + 2 * margin), pygame.SRCALPHA)
        for name in layers:
            layer = self._around(face, name, room)
            bed.blit(layer, layer.get_rect(center=bed.get_rect().center))
        return bed

    def _around(self, face: Surface, name: str, room: int) -> Surface:
        margin = _margin(face, room)
        return self._stamps.picture(f"pieces/{name}", (face.width + 2 * margin, face.height + 2 * margin), stretch=1.7)


def _whole(size: float) -> int:
    return max(1, round(size))


def _margin(face: Surface, units: int) -> int:
    return _whole(max(face.size) * units / UNITS)


def _height_to_turn(height: int) -> int:
    """Turning blurs, so it starts from a larger piece. A few such sizes serve every height a card flies through."""
    ample = max(height, min(height * 1.15, 420))
    return round(420 * 1.2 ** math.ceil(math.log(ample / 420, 1.2)))
