"""The table for large text: the players in a row under the scores, and all that is said in one column on the left."""

from dataclasses import dataclass

from pygame import FRect

from game.rules.seats import EAST, NORTH, SOUTH, WEST, Seat
from game.ui.kit.controls import Point
from game.ui.table.layout import Layout, Pose, Spot

_EDGE, _TOP = 6, 194  # the second is where the rows along the top end
_BESIDE_THE_TRICK = 204


@dataclass
class LargeLayout(Layout):
    """Each rectangle is a room that a panel fills once it is magnified."""

    large = True

    @property
    def centre(self) -> Point:
        return self.width / 2, self.height / 2 - 33

    @property
    def scoreboard(self) -> FRect:
        return FRect(self.left + _EDGE, _EDGE, 700, 92)

    @property
    def toolbar(self) -> FRect:
        left = self.scoreboard.right
        return FRect(left, 14, self.right - left, 84)

    @property
    def standing(self) -> FRect:
        """For the title, the clock and the referee."""
        return FRect(self.right - 232, self.height - 206, 232, 200)

    @property
    def advice(self) -> FRect:
        left = self.left + _EDGE
        return FRect(left, _TOP, self.centre[0] - _BESIDE_THE_TRICK - left, self.height - 258 - _TOP)

    @property
    def prompt_room(self) -> FRect:
        return FRect(self.advice.right, _TOP, self.right - self.advice.right, self.height - 216 - _TOP)

    @property
    def corner(self) -> FRect:
        left = self.centre[0] + _BESIDE_THE_TRICK
        return FRect(left, _TOP, self.right - left, 280)

    @property
    def button(self) -> FRect:
        return FRect(self.corner.x, self.corner.bottom + 4, self.corner.w, 66)

    def plate(self, seat: Seat) -> FRect:
        if seat == SOUTH:
            return FRect(self.left + _EDGE, self.height - 206, 240, 200)
        x = {WEST: self.left + _EDGE, NORTH: self.width / 2 - 203, EAST: self.right - 420}[seat]
        return FRect(x, 104, 420, 84)

    def prompt(self, width: float, height: float) -> FRect:
        return FRect(self.prompt_room.topleft, (self.within(self.prompt_room).w, height))

    def is_tucked(self, seat: Seat) -> bool:
        return True

    def _find(self, spot: Spot) -> Pose:
        pose = super()._find(spot)
        match spot.place:
            case "rack":
                step = min(40, 340 / max(1, spot.among - 1))
                return pose._replace(x=self.corner.x + 36 + spot.order * step, y=self.corner.y + 168 - spot.seat * 98)
            case "stock":
                return pose._replace(x=pose.x + 130)
            case "offer":
                return pose._replace(x=pose.x + 190)
            case "discard" if spot.seat == SOUTH:
                return pose._replace(x=pose.x + 160)
            case "discard":
                return self._in_fan(spot)
        return pose
