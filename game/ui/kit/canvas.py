"""Drawing in design units. The smallest canvas is 1280 x 800 of them, whatever the window's size in pixels."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from pygame import FRect, Surface

from game.rules import Rules
from game.rules.cards import card_name
from game.ui.art.deck import Deck
from game.ui.art.gallery import Art
from game.ui.kit import lettering, shapes
from game.ui.kit.controls import Point
from game.ui.kit.marks import Written
from game.ui.kit.palette import BRASS, EDGE, IVORY, NIGHT, THEMES, Colour
from game.ui.kit.reflow import Kind
from game.ui.kit.scrolling import BAR, Scroll
from game.ui.kit.sheet import Sheet

_LARGEST_CARD = 230
_SMALLEST_TEXT = 0.8  # of the size asked for, before text is shortened instead
_SLICE, _BAND = 192, 64  # pixels across a wide box, and down a veil, that one image serves for


class Canvas(Sheet):
    """Scenes draw everything afresh in each frame, and register their controls as they do."""

    def __init__(self, art: Art) -> None:
        super().__init__()
        self.art = art
        self.theme = "green"
        self.deck = Deck()  # as the player likes it
        self._prepared: tuple[Deck, float] | None = None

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
        scale = self.surface.width / self.width  # the window's own, even while enlarging
        if self._prepared != (self.art.deck, scale):
            self._prepared = (self.art.deck, scale)
            self.art.prepare(round(_LARGEST_CARD * scale))

    def _put(self, image: Surface, corner: tuple[int, int]) -> None:
        self.strokes.append((image, *corner, *image.size))

    def _put_on(self, image: Surface, centre: Point) -> None:
        self._put(image, (self.px(centre[0]) - image.width // 2, self.px(centre[1]) - image.height // 2))

    def place(self, image: Surface, corner: tuple[int, int] = (0, 0), kind: Kind | None = None) -> None:
        """An image with its top left at a position in pixels."""
        self._put(image, corner)
        if self.enlarging:
            rect = FRect(*(length / self.scale for length in (*corner, *image.size)))
            self._mark(kind or (Kind.GROUND if min(rect.size) > _LARGEST_CARD else Kind.FIGURE), rect)

    def blit(self, image: Surface, centre: Point) -> None:
        self.place(image, (self.px(centre[0]) - image.width // 2, self.px(centre[1]) - image.height // 2))

    def fill(self, rect: FRect, colour: Colour) -> None:
        """A plain opaque rectangle or rule."""
        if self.enlarging and colour == NIGHT and rect.h >= self.height:
            return  # the whole window is that colour already
        self.strokes.append((self.themed(colour), self.px(rect.x), self.px(rect.y), *self._size(rect)))
        if self.enlarging:
            is_rule = min(rect.size) <= 3 and max(rect.size) > 24
            self._mark(Kind.RULE if is_rule else Kind.GROUND, rect, partial(self.fill, colour=colour))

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
            self._put(image, (x, y))
        else:
            self._stretch(image, x, y, wide, end)
        if self.enlarging:
            redraw = partial(self.box, fill=fill, to=to, edge=edge, width=width, radius=radius)
            self._mark(Kind.GROUND, rect, redraw, trim=fill is None)

    def _stretch(self, image: Surface, x: int, y: int, wide: int, end: int) -> None:
        """A wide box is the two ends of a narrow one, with its middle repeated: far less to make and to keep."""
        tall = image.height
        middle = self._made.get((image, "middle"), lambda: image.subsurface(end, 0, _SLICE, tall))
        right = self._made.get((image, "right"), lambda: image.subsurface(end + _SLICE, 0, end, tall))
        self.strokes.append((image, x, y, end, tall))
        stop = x + wide - end
        self.strokes += [(middle, left, y, min(_SLICE, stop - left), tall) for left in range(x + end, stop, _SLICE)]
        self._put(right, (stop, y))

    def _draw_bar(self, scroll: Scroll) -> None:
        self.box(scroll.track, EDGE, radius=BAR / 2)
        self.box(scroll.thumb, BRASS, radius=BAR / 2)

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
        self._put_on(self._made.get(("halo", shape), lambda: shapes.halo(*shape)), rect.center)
        self._mark(Kind.RULE, rect, partial(self.halo, colour=colour, blur=blur, radius=radius), trim=True)

    def dashed(self, rect: FRect, colour: Colour, radius: float = 10) -> None:
        shape = (self._size(rect), self.px(radius), colour, max(1, self.px(1.5)))
        self._put_on(self._made.get(("dashed", shape), lambda: shapes.dashed(*shape)), rect.center)
        self._mark(Kind.GROUND, rect, partial(self.dashed, colour=colour, radius=radius))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        left, top = self.px(min(x for x, _ in points)), self.px(min(y for _, y in points))
        corners = tuple((self.px(x) - left, self.px(y) - top) for x, y in points)
        self.place(self._made.get((corners, colour), lambda: shapes.polygon(corners, colour)), (left, top))

    def lines(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        pixels = max(1, self.px(width))
        for start, end in pairwise((self.px(x), self.px(y)) for x, y in points):
            shape = ((end[0] - start[0], end[1] - start[1]), self.themed(colour), pixels)
            image = self._made.get(("line", shape), partial(shapes.line, *shape))
            self.place(image, (min(start[0], end[0]) - pixels, min(start[1], end[1]) - pixels), Kind.RULE)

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
        self._put_on(self.art.card(code, max(8, self.px(height)), angle, dim=dim, glow=glow), centre)
        self._mark(Kind.FIGURE, FRect(centre, (0, 0)).inflate(height * self.art.aspect, height))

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

        `shorten` marks text of any length, such as a name, which may end in an ellipsis; any other text that does not
        fit fails the layout test. `spoken` is what speech says in its place.
        """
        sizes = (self.px(size), self.px(size * _SMALLEST_TEXT))
        ink = self.themed(colour)
        job = (text, font, sizes, ink, self._size(rect), align, wrap, tracking * self.scale)
        made = self._made.get(job, lambda: lettering.set_text(*job))
        used = FRect(0, 0, made.surface.width / self.scale, made.height / self.scale)
        anchor = {"left": 0, "centre": 0.5, "right": 1}[align]
        used.x = rect.x + (rect.w - used.w) * anchor
        used.y = rect.y if top else rect.centery - used.h / 2
        if text:
            self._put(made.surface, (self.px(used.x), self.px(used.y) - made.top))
            self.written.append(Written(text, used, ink, made.fits or shorten))
        if text and self.enlarging:
            again = partial(self.text, text, size=size, colour=colour, font=font, align=align, spoken="")
            redraw = partial(again, wrap=True, top=True)
            self._mark(Kind.TEXT, used, redraw, partial(self._wrapped_size, text, size=size, font=font), anchor=anchor)
        self.tell(text if spoken is None else spoken, used, kind)
        return used

    def text_width(self, text: str, size: float = 16, font: str = "sans") -> float:
        return (lettering.font_at(font, self.px(size)).width(lettering.settable(text)) + 2) / self.scale

    def text_height(self, text: str, width: float, size: float = 16, font: str = "sans") -> float:
        """The height that wrapped text needs."""
        return self._wrapped_size(text, width, size, font)[1]

    def _wrapped_size(self, text: str, width: float, size: float, font: str) -> tuple[float, float]:
        pixels = self.px(size)
        lines = lettering.wrapped(lettering.font_at(font, pixels), lettering.settable(text), self.px(width))
        return width, ((len(lines) - 1) * round(pixels * lettering.LEADING) + pixels + 2) / self.scale
