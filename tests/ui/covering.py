"""Finds what has been painted over a card in play, a control or any words, from the frame's own strokes."""

from itertools import product

from pygame import Rect, Surface

_MARK = 40  # design units: anything smaller on a card is a rating or a crown


def _points(area, across=4, down=4):
    steps = product(range(across), range(down))
    return [(int(area.x + area.w * (i + 0.5) / across), int(area.y + area.h * (j + 0.5) / down)) for i, j in steps]


def _is_opaque(stroke, point):
    what, x, y, *_ = stroke
    inside = Rect(stroke[1:]).collidepoint(point)
    return inside and (not isinstance(what, Surface) or what.get_at((point[0] - x, point[1] - y)).a > 200)


def _hides(strokes, area, points):
    near = [strokes[index] for index in area.collidelistall([Rect(each[1:]) for each in strokes])]
    return any(_is_opaque(stroke, point) for stroke in near for point in points)


def covered(ui, table):
    """Words for each thing that cannot be seen whole. `table` is the scene."""
    strokes, stage = ui.strokes, table.stage
    faces = {piece.drawn[1]: piece.face for piece in stage.pieces.values() if piece.face and piece.drawn}

    def pixels(rect):
        return Rect([ui.px(length) for length in rect])

    for at, stroke in enumerate(strokes):
        if card := faces.get(stroke[0]):
            area = Rect(stroke[1:])
            over = [each for each in strokes[at + 1 :] if each[0] not in faces and max(each[3:]) > ui.px(_MARK)]
            if _hides(over, area, [point for point in _points(area, 12, 16) if _is_opaque(stroke, point)]):
                yield f"the card {card} is covered"
    for each in (each for each in ui.written if each.clip is None or each.clip.contains(each.rect)):
        area = pixels(each.rect)
        level = (at for at, (_, _, y, _, h) in enumerate(strokes) if y <= area.centery <= y + h)
        own = min(level, key=lambda at: (abs(strokes[at][1] - area.x) + abs(strokes[at][3] - area.w), -at))
        if _hides(strokes[own + 1 :], area, _points(area, 8, 2)):
            yield f"{each.text!r} is covered"
    for control in (each for each in ui.controls if each.clickable and each.clip is None):
        area = pixels(control.rect)
        is_own = [area.inflate(ui.px(30), ui.px(30)).contains(each[1:]) for each in strokes]
        first = is_own.index(True) if True in is_own else len(strokes)
        over = [each for each, own in zip(strokes[first:], is_own[first:], strict=True) if not own]
        if control.focusable and not control.adjust and _hides(over, area, _points(area)):
            yield f"the control {control.key} is covered"
