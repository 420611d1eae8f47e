"""Drawing in design units. The smallest canvas is 1280 x 800 of them, whatever the window's size in pixels."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import Any

from pygame import FRect, Surface

from game.rules import Rules
from game.rules.cards import card_name
from game.ui.art.deck import Deck
from game.ui.art.gallery import Art
from game.ui.art.shelf import Shelf
from game.ui.kit import lettering, shapes
from game.ui.kit.chores import Chores
from game.ui.kit.controls import Control, Point
from game.ui.kit.painter import Stroke
from game.ui.kit.palette import IVORY, NIGHT, THEMES, Colour
from game.ui.kit.reading import Phrase

WIDTH, HEIGHT = 1280, 800
_LARGEST_CARD = 230
_LEAST_BYTES = 5e6  # for boxes and text that have been made
_SMALLEST_TEXT = 0.8  # of the size asked for, before text is shortened instead
_SLICE, _BAND = 192, 64  # pixels across a wide box, and down a veil, that one image serves for


@dataclass(frozen=True)
class Written:
    """Text drawn in this frame, for tests to read and check."""

    text: str
    rect: FRect
    colour: Colour
    fits: bool


class Canvas:
    """Scenes draw everything afresh in each frame, and register their controls as they do."""

    def __init__(self, art: Art) -> None:
        self.art = art
        self.surface = Surface((WIDTH, HEIGHT))
        self.scale = self.text_scale = 1.0
        self.theme = "green"
        self.width: float = WIDTH
        self.height: float = HEIGHT
        self.strokes: list[Stroke] = []
        self.controls: list[Control] = []
        self.written: list[Written] = []
        self.listening = False  # whether anyone wants `phrases`
        self.phrases: list[Phrase] = []
        self._aside = False
        self.focus: str | None = None
        self.hover: str | None = None
        self.pointer: Point = (-1, -1)
        self.clicked = False  # the last press was the mouse's, not a key's
        self.deck = Deck()  # as the player likes it
        self.chores = Chores()
        self._made = Shelf(_LEAST_BYTES)
        self._prepared: tuple[Deck, float] | None = None
        self.parts: dict[str, tuple[object, list[list[Any]]]] = {}
        self._patient_drawn = False  # in this frame

    def begin(self, focus: str | None) -> None:
        self.strokes, self.controls, self.written, self.phrases, self.focus = [], [], [], [], focus
        self._patient_drawn = False

    def part(self, name: str, inputs: object, draw: Callable[[], object], patient: bool = False) -> None:
        """Draw something costly, or repeat it from the last frame if `inputs`, all that it depends on, are equal.

        `patient` parts are drawn afresh one to a frame, and until then stay as they were.
        """

        def seen_by(controls: list[Control]) -> object:
            keys = [control.key for control in controls]  # the focus and the pointer matter only on its own controls
            return inputs, self.surface.size, [key if key in keys else None for key in (self.focus, self.hover)]

        lists: tuple[list[Any], ...] = self.strokes, self.controls, self.written, self.phrases
        if name in self.parts:
            seen, parts = self.parts[name]
            same = seen == seen_by(parts[1])
            if same or (patient and self._patient_drawn):
                for whole, kept in zip(lists, parts, strict=True):
                    whole += kept
                self.chores.stale |= not same
                return
        self._patient_drawn |= patient
        marks = [len(each) for each in lists]
        draw()
        drawn = [each[mark:] for each, mark in zip(lists, marks, strict=True)]
        self.parts[name] = seen_by(drawn[1]), drawn

    def tell(self, text: str, rect: FRect, kind: str = "text") -> None:
        """Words for speech alone, such as what a picture shows. Text and cards tell of themselves."""
        if text and self.listening:
            self.phrases.append(Phrase(text, rect, kind, self._aside))

    @contextmanager
    def aside(self, wanted: bool = True) -> Iterator[None]:
        """What is drawn within is not announced, though it is read when the whole screen is asked for."""
        before, self._aside = self._aside, self._aside or wanted
        try:
            yield
        finally:
            self._aside = before

    def aim_at(self, surface: Surface) -> None:
        scale = max(0.05, min(surface.width / WIDTH, surface.height / HEIGHT))
        if scale != self.scale:
            self._made = Shelf(max(_LEAST_BYTES, 3.5e6 * scale**2))
            lettering.forget_fonts()
        self.surface, self.scale = surface, scale
        self.width, self.height = surface.width / scale, surface.height / scale

    @property
    def bounds(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    def centred(self, width: float = WIDTH, height: float = HEIGHT) -> FRect:
        return FRect((self.width - width) / 2, (self.height - height) / 2, width, height)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def _size(self, rect: FRect) -> tuple[int, int]:
        return max(1, self.px(rect.w)), max(1, self.px(rect.h))

    def themed(self, colour: Colour) -> Colour:
        return THEMES[self.theme].get(colour, colour)

    def _themed(
        self, fill: Colour | None, to: Colour | None, edge: Colour | None
    ) -> tuple[Colour | None, Colour | None, Colour | None]:
        return fill and self.themed(fill), to and self.themed(to), edge and self.themed(edge)

    def use_deck(self, rules: Rules | None = None) -> None:
        """Draw cards with these rules' promoted deuces. Scenes call this as they draw."""
        self.art.deck = replace(self.deck, promoted=rules.pack.promoted) if rules else self.deck
        if self._prepared != (self.art.deck, self.scale):
            self._prepared = (self.art.deck, self.scale)
            self.art.prepare(self.px(_LARGEST_CARD))

    def place(self, image: Surface, corner: tuple[int, int] = (0, 0)) -> None:
        """An image with its top left at a position in pixels."""
        self.strokes.append((image, *corner, *image.size))

    def blit(self, image: Surface, centre: Point) -> None:
        self.place(image, (self.px(centre[0]) - image.width // 2, self.px(centre[1]) - image.height // 2))

    def fill(self, rect: FRect, colour: Colour) -> None:
        """A plain opaque rectangle or rule."""
        self.strokes.append((self.themed(colour), self.px(rect.x), self.px(rect.y), *self._size(rect)))

    def box(
        self,
        rect: FRect,
        fill: Colour | None = None,
        *,
        to: Colour | None = None,
        edge: Colour | None = None,
        width: float = 1,
        radius: float = 12,
    ) -> None:
        (wide, tall), x, y = self._size(rect), self.px(rect.x), self.px(rect.y)
        look = (self.px(radius), *self._themed(fill, to, edge), max(1, self.px(width)))
        end = max(look[0], look[-1])
        size = min(wide, 2 * end + _SLICE), tall
        image = self._made.get((size, look), lambda: shapes.box(size, *look))
        if size[0] == wide:
            self.place(image, (x, y))
            return
        # A wide box is the two ends of a narrow one, with its middle repeated: far less to make and to keep.
        middle = self._made.get((image, "middle"), lambda: image.subsurface(end, 0, _SLICE, tall))
        right = self._made.get((image, "right"), lambda: image.subsurface(end + _SLICE, 0, end, tall))
        self.strokes.append((image, x, y, end, tall))
        stop = x + wide - end
        self.strokes += [(middle, left, y, min(_SLICE, stop - left), tall) for left in range(x + end, stop, _SLICE)]
        self.place(right, (stop, y))

    def veil(self, colour: Colour) -> None:
        """A see-through colour over everything drawn so far."""
        shape = ((self.surface.width, _BAND), 0, colour, None, None, 1)
        for top in range(0, self.surface.height, _BAND):
            self.place(self._made.get(shape, lambda: shapes.box(*shape)), (0, top))

    def disc(
        self, centre: Point, radius: float, fill: Colour | None = None, edge: Colour | None = None, width: float = 1.5
    ) -> None:
        pixels = max(1, self.px(radius))
        shape = ((pixels * 2, pixels * 2), pixels, *self._themed(fill, None, edge), max(1, self.px(width)))
        self.blit(self._made.get(shape, lambda: shapes.box(*shape)), centre)

    def halo(self, rect: FRect, colour: Colour = (0, 0, 0, 110), blur: float = 8, radius: float = 12) -> None:
        shape = (self._size(rect), self.px(radius), max(1, self.px(blur)), colour)
        self.blit(self._made.get(("halo", shape), lambda: shapes.halo(*shape)), rect.center)

    def dashed(self, rect: FRect, colour: Colour, radius: float = 10) -> None:
        shape = (self._size(rect), self.px(radius), colour, max(1, self.px(1.5)))
        self.blit(self._made.get(("dashed", shape), lambda: shapes.dashed(*shape)), rect.center)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        left, top = self.px(min(x for x, _ in points)), self.px(min(y for _, y in points))
        corners = tuple((self.px(x) - left, self.px(y) - top) for x, y in points)
        self.place(self._made.get((corners, colour), lambda: shapes.polygon(corners, colour)), (left, top))

    def lines(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        pixels = max(1, self.px(width))
        for start, end in pairwise((self.px(x), self.px(y)) for x, y in points):
            shape = ((end[0] - start[0], end[1] - start[1]), self.themed(colour), pixels)
            image = self._made.get(("line", shape), partial(shapes.line, *shape))
            self.place(image, (min(start[0], end[0]) - pixels, min(start[1], end[1]) - pixels))

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.blit(self.art.icon(name, max(2, self.px(size)), self.themed(colour)[:3]), centre)

    def suit(self, letter: str, centre: Point, size: float, colour: Colour) -> None:
        self.blit(self.art.suit(letter, max(2, self.px(size)), self.themed(colour)[:3]), centre)

    def portrait(self, name: str, centre: Point, size: float, ring: Colour | None = None) -> None:
        if ring:
            self.disc(centre, size / 2 + 4.5, NIGHT, ring, 2)
        self.blit(self.art.portrait(name, max(2, self.px(size))), centre)

    def card(
        self, code: str | None, centre: Point, height: float, angle: float = 0, *, dim: bool = False, glow: bool = False
    ) -> None:
        """A card or tile of the deck in use; None is its back."""
        if code and self.listening:
            self.tell(card_name(code), FRect(centre, (0, 0)), "card")
        self.blit(self.art.card(code, max(8, self.px(height)), angle, dim=dim, glow=glow), centre)

    def text(
        self,
        text: str,
        rect: FRect,
        size: float = 16,
        colour: Colour = IVORY,
        font: str = "sans",
        align: str = "left",
        *,
        wrap: bool = False,
        top: bool = False,
        tracking: float = 0,
        shorten: bool = False,
        spoken: str | None = None,
        kind: str = "text",
    ) -> FRect:
        """Write inside `rect`, centred on its height unless `top`, and give the area used.

        Text grows with the text-size setting as far as the box allows. `shorten` marks text of any length, such as
        a name, which may end in an ellipsis; any other text that does not fit fails the layout test.
        `spoken` is what speech says in its place.
        """
        sizes = (self.px(size * self.text_scale), self.px(size * _SMALLEST_TEXT))
        colour = self.themed(colour)
        job = (text, font, sizes, colour, self._size(rect), align, wrap, tracking * self.scale)
        made = self._made.get(job, lambda: lettering.set_text(*job))
        used = FRect(0, 0, made.surface.width / self.scale, made.height / self.scale)
        used.x = rect.x + (rect.w - used.w) * {"left": 0, "centre": 0.5, "right": 1}[align]
        used.y = rect.y if top else rect.centery - used.h / 2
        self.place(made.surface, (self.px(used.x), self.px(used.y) - made.top))
        if text:
            self.written.append(Written(text, used, colour, made.fits or shorten))
        self.tell(text if spoken is None else spoken, used, kind)
        return used

    def text_width(self, text: str, size: float = 16, font: str = "sans") -> float:
        face = lettering.font_at(font, self.px(size * self.text_scale))
        return (face.width(lettering.settable(text)) + 2) / self.scale

    def text_height(self, text: str, width: float, size: float = 16, font: str = "sans") -> float:
        """The height that wrapped text needs."""
        pixels = self.px(size * self.text_scale)
        lines = lettering.wrapped(lettering.font_at(font, pixels), lettering.settable(text), self.px(width))
        return ((len(lines) - 1) * round(pixels * lettering.LEADING) + pixels + 2) / self.scale

    def add(self, control: Control) -> tuple[bool, bool]:
        """Register a control; gives whether it has the focus, and whether the pointer is over it."""
        self.controls.append(control)
        return control.key == self.focus, control.key == self.hover
