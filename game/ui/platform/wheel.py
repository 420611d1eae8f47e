"""Turns scrolling into notches, whether it comes from a wheel or a trackpad."""

import pygame

_BETWEEN_NOTCHES = 0.5  # seconds; one swipe, with its coasting, is dozens of events
_GESTURE_ENDS = 0.25


class Wheel:
    def __init__(self) -> None:
        self._travel = 0.0
        self._last_smooth = self._last_notch = -1.0

    def notches(self, event: pygame.Event, now: float) -> int:
        """Down is positive."""
        amount: float = -getattr(event, "precise_y", event.y)
        if now - self._last_smooth > _GESTURE_ENDS:
            self._travel = 0.0
            if amount == round(amount):  # a wheel's own click
                return round(amount)
        self._last_smooth = now
        if now - self._last_notch >= _BETWEEN_NOTCHES:
            self._travel += amount
        if abs(self._travel) < 1:
            return 0
        way, self._travel, self._last_notch = (1 if self._travel > 0 else -1), 0.0, now
        return way
