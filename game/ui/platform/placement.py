"""Where the window opens, so that all of it and its title bar are on a screen."""

from collections.abc import Sequence

from pygame import Rect

USUAL, SMALLEST = (1280, 800), (960, 600)
_TITLE_BAR, _BORDER = 38, 6  # as large as any desktop's usual ones


def _room(screen: Rect) -> Rect:
    return Rect(screen.x, screen.y + _TITLE_BAR, screen.w, screen.h - _TITLE_BAR - _BORDER)


def least_size(screens: Sequence[Rect]) -> tuple[int, int]:
    rooms = [_room(screen) for screen in screens]
    return min(SMALLEST[0], *(room.w for room in rooms)), min(SMALLEST[1], *(room.h for room in rooms))


def opening_place(remembered: tuple[int, ...], screens: Sequence[Rect]) -> Rect:
    """A remembered place may be on a screen that has since been unplugged, or scaled."""
    place = Rect(*remembered) if len(remembered) == 4 else Rect((0, 0), USUAL)
    screen = max(screens, key=lambda screen: screen.clip(place).w * screen.clip(place).h)
    still_there = len(remembered) == 4 and screen.colliderect(place)
    room, least = _room(screen if still_there else screens[0]), least_size(screens)
    place.size = max(least[0], min(place.w, room.w)), max(least[1], min(place.h, room.h))
    if not still_there:
        place.center = room.center
    return place.clamp(room)


def fills_a_screen(place: Rect, screens: Sequence[Rect]) -> bool:
    """With no room for a title bar. That is all that shows of a full screen which macOS itself has made."""
    return any(place.inflate(2, 2).contains(screen) and place.w <= screen.w * 1.2 for screen in screens)
