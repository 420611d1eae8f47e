"""What was being said as a dialog opened over the table."""

from collections.abc import Mapping

from pygame import FRect

from game.rules.seats import Seat
from game.text.players import Company
from game.ui.kit import palette as ink
from game.ui.kit.canvas import Canvas

REMARK = 48  # the height of each


def draw_remarks(ui: Canvas, room: FRect, company: Company, remarks: Mapping[Seat, str]) -> None:
    """From the top of `room`."""
    for row, (seat, words) in enumerate(remarks.items()):
        line = FRect(room.x + 52, room.y + row * REMARK, room.w - 52, REMARK)
        ui.portrait(company.characters[seat], (room.x + 20, line.centery), 38)
        said = f"{company.names[seat]}: “{words}”"
        ui.text(said, line, 18, ink.IVORY, "serif-italic", shorten=True)
