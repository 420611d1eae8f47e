"""Where everything lies on the table: a function of the canvas size and the rules alone."""

import math
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from pygame import FRect

from game.rules import Rules
from game.rules.seats import EAST, NORTH, SOUTH, WEST, Seat
from game.ui.kit.controls import Point
from game.ui.kit.scrolling import BAR

_WIDEST = 1640  # beyond this the side seats would be too far from the trick
_FAN_RADIUS = 2400
_TRICK = {NORTH: (0, -86, 1.5), EAST: (138, 0, 4.5), SOUTH: (0, 90, -1.5), WEST: (-138, 0, -4.5)}
_TRICK_OF_THREE = _TRICK | {EAST: (84, -80, 4.5), WEST: (-84, -80, -4.5)}
BELOW_PLATES, ON_TABLE, IN_HAND = 0, 100, 200  # layers


class Spot(NamedTuple):
    """A place for a card, by name, so that it survives a resize."""

    place: str  # hand, fan, trick, drawn, deck, packet, mix, pile, rack, stock, offer, discard or pointer
    seat: Seat = 0
    order: int = 0
    among: int = 1
    lift: float = 0


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0
    layer: float = ON_TABLE
    standing: bool = False

    def bounds(self, aspect: float) -> FRect:
        wide, tall, lean = self.height * aspect, self.height, abs(math.sin(math.radians(self.angle)))
        return FRect(self.x, self.y, 0, 0).inflate(wide + tall * lean, tall + wide * lean)

    def holds(self, point: Point, aspect: float) -> bool:
        turn = math.radians(self.angle)
        dx, dy = point[0] - self.x, point[1] - self.y
        across, down = dx * math.cos(turn) + dy * math.sin(turn), dy * math.cos(turn) - dx * math.sin(turn)
        return abs(across) <= self.height * aspect / 2 and abs(down) <= self.height / 2


def _scatter(*numbers: int) -> float:
    """A steady number from -1 to 1 that looks like chance."""
    return (
        math.sin(sum(number * weight for number, weight in zip(numbers, (12.99, 78.23, 37.72), strict=False)))
        * 437.5
        % 2
        - 1
    )


@dataclass
class Layout:
    large: ClassVar[bool] = False

    width: float
    height: float
    rules: Rules = field(default_factory=Rules)
    tiles: bool = False
    aspect: float = 0.7  # a piece's width over its height
    zoom: float = 1  # of text
    west_raised: bool = field(default=False, compare=False)  # to make way for a tall note
    playing: bool = field(default=False, compare=False)  # before that, panels come and go in the middle
    prompting: bool = field(default=False, compare=False)  # a panel in the middle is asking something
    pointer: Point = field(default=(0, 0), compare=False)
    _poses: dict[Spot, Pose] = field(default_factory=dict, compare=False)

    @property
    def left(self) -> float:
        return max(0, (self.width - _WIDEST) / 2)

    @property
    def right(self) -> float:
        return self.width - self.left

    @property
    def centre(self) -> Point:
        return self.width / 2, self.height / 2 - 58

    @property
    def scoreboard(self) -> FRect:
        return FRect(self.left + 24, 22, 272, 162 if self.rules.partners else 46 + 29 * self.rules.players)

    @property
    def corner(self) -> FRect:
        """For the racked books, or the tracker."""
        return FRect(self.right - 236, self.height - 352, 212, 308)

    @property
    def toolbar(self) -> FRect:
        left = self.centre[0] + 112
        return FRect(left, 22, self.right - 24 - left, 38)

    @property
    def button(self) -> FRect:
        return FRect(self.centre[0] + 76, self.centre[1] + 128, 240, 44)

    @property
    def advice(self) -> FRect:
        """All the room that a hint or a note may take. Each stands at its foot, and is only as tall as it must be."""
        left, top = self.left + 14, self.scoreboard.bottom + 96
        right, bottom = (206, 258) if self.playing and not self.prompting else (348, 204)
        return FRect(left, top, min(440, self.centre[0] - right - left), self.height - bottom - top)

    @property
    def prompt_room(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    def within(self, room: FRect) -> FRect:
        """What fills a room once it is magnified, leaving space for a scroll bar."""
        return FRect(room.topleft, ((room.w - BAR - 7) / self.zoom, room.h / self.zoom)) if self.large else FRect(room)

    def make_way(self, margin: FRect | None) -> None:
        """West's plate moves up from under a tall note."""
        raised = margin is not None and margin.y < self._level + 72
        if raised != self.west_raised:
            self.west_raised = raised
            self._poses.clear()

    def is_tucked(self, seat: Seat) -> bool:
        """Whether a player's cards lie out of sight, under their plate."""
        return seat == WEST and self.west_raised

    @property
    def _level(self) -> float:
        return self.centre[1] - (56 if self.rules.players == 3 else 10)  # two opponents sit further round

    def plate(self, seat: Seat) -> FRect:
        level = self._level
        x, y = {
            NORTH: (self.width / 2 - 104, 26),
            EAST: (self.right - 246, level),
            SOUTH: (self.left + 30, self.height - 116),
            WEST: (self.left + 34, self.scoreboard.bottom + 22 if self.west_raised else level),
        }[seat]
        return FRect(x, y, 208, 68)

    def dealer_chip(self, seat: Seat) -> Point:
        plate = self.plate(seat)
        if seat == SOUTH:
            return plate.x + 8, plate.y - 20
        return plate.right + 26 if seat == WEST else plate.x - 28, plate.centery

    def prompt(self, width: float, height: float) -> FRect:
        """A panel that leaves the hand in view."""
        return FRect(
            self.centre[0] - width / 2,
            min(self.centre[1] + 214 - height, self.centre[1] + 50 - height / 2),
            width,
            height,
        )

    def pose(self, spot: Spot) -> Pose:
        if spot.place == "pointer":
            return Pose(*self.pointer, 150 if self.tiles else 200, 0, 1000)
        if spot not in self._poses:
            self._poses[spot] = self._find(spot)
        return self._poses[spot]

    def _find(self, spot: Spot) -> Pose:
        x, y = self.centre
        match spot.place:
            case "hand":
                return self._in_hand(spot)
            case "fan":
                return self._in_fan(spot)
            case "trick" | "drawn":
                dx, dy, angle = (_TRICK_OF_THREE if self.rules.players == 3 else _TRICK)[spot.seat]
                shift = 24 * min(spot.order, 3) if spot.place == "drawn" else 0
                return Pose(x + dx + shift, y + dy, 162, angle, ON_TABLE + spot.order)
            case "deck":
                return Pose(x - spot.order * 0.12, y - spot.order * 0.2, 90 if self.tiles else 132, 0, 150 - spot.order)
            case "packet":
                return Pose(x + (70 if spot.seat else -70), y, 132, 4 if spot.seat else -4, 150 - spot.order)
            case "mix":
                place = (spot.order * (7, 11, 15)[spot.seat % 3] + spot.seat * 17) % max(52, len(self.rules.pack.cards))
                across, down = place % 11 - 5 + _scatter(place, spot.seat, 1) * 0.2, place // 11 - 2
                angle = round(_scatter(place, spot.seat, 2) * 3) * 12
                return Pose(x + across * 50, y + 20 + down * 68, 66, angle, ON_TABLE + place)
            case "stock":
                return Pose(x - 190 - spot.order * 2, y - spot.order * 2, 162, 0, ON_TABLE + spot.order)
            case "offer":
                return Pose(x, y - 6, 198, 0, ON_TABLE + 40)
            case "discard" if spot.seat == SOUTH:
                step: float = 42 if self.tiles else 28
                row, column = divmod(spot.order, 7)
                return Pose(
                    x + 190 + column * step,
                    y - 34 + row * (88 if self.tiles else 64),
                    80 if self.tiles else 108,
                    0,
                    ON_TABLE + spot.order,
                )
            case "discard":
                return Pose(x - 370, y, 108, round(_scatter(spot.order) * 2) * 5, ON_TABLE + spot.order)
            case "rack":
                step = min(36, 152 / max(1, spot.among - 1))
                return Pose(
                    self.corner.x + 30 + spot.order * step,
                    self.corner.y + 74 + (1 - spot.seat) * 104,
                    50,
                    0,
                    60 + spot.order,
                )
        return Pose(*self.plate(spot.seat).center, 48, 0, ON_TABLE + spot.order)

    def _in_hand(self, spot: Spot) -> Pose:
        offset, dealt = spot.order - (spot.among - 1) / 2, self.rules.hand_size
        if self.tiles:
            step = min(78, (self.right - self.left - (500 if dealt <= 13 else 484)) / dealt)
            x = self.width / 2 + offset * step * min(1, dealt / spot.among)
            return Pose(x, self.height - 100 - spot.lift * 0.7, step * 1.92, 0, IN_HAND + spot.order, True)
        # A long hand has smaller cards in a wider fan, so that every index still shows.
        height, spread = (208, 610) if dealt <= 13 else (172, 666)
        dx = offset * min(75, spread / max(1, spot.among - 1))
        y = self.height - 214 + height / 2 + dx * dx / (2 * _FAN_RADIUS) - spot.lift
        return Pose(self.width / 2 + dx, y, height, round(math.degrees(dx / _FAN_RADIUS)), IN_HAND + spot.order)

    def _in_fan(self, spot: Spot) -> Pose:
        plate, layer = self.plate(spot.seat), BELOW_PLATES + spot.order
        if self.is_tucked(spot.seat):
            return Pose(*plate.center, 44, 0, layer)
        offset = spot.order - (spot.among - 1) / 2
        if self.tiles and spot.seat == NORTH:
            return Pose(plate.centerx + offset * 24, plate.bottom + 34, 44, 0, layer, True)
        if self.tiles:
            row, column = divmod(spot.order, 9 if spot.among > 14 else 7)
            return Pose(
                plate.x + 34 + column * (21 if spot.among > 14 else 25),
                plate.y - 34 - row * 30,
                44,
                0,
                20 - row * 10 + column,
                True,
            )
        angle = offset * 6
        outward = -1 if spot.seat == NORTH else 1
        pivot = plate.bottom - 46 if spot.seat == NORTH else plate.y + 44
        turn = math.radians(angle)
        return Pose(
            plate.centerx + outward * 66 * math.sin(turn), pivot - outward * 66 * math.cos(turn), 80, angle, layer
        )
