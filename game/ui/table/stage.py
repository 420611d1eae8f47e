"""The cards on the table, each gliding to its spot."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Surface

from game.rules.cards import Card
from game.ui.kit import lettering
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Stroke
from game.ui.table.layout import ON_TABLE, Layout, Pose, Spot

_FLIP_RATE = 1.4  # a card has turned over before it lands

Look = tuple[Card | None, float, float, bool, bool, bool, int]


@dataclass
class Piece:
    face: Card | None
    spot: Spot
    origin: Pose | None = None  # where it set out from; None at rest
    elapsed: float = 0  # below zero while it waits to set out
    duration: float = 0
    flipping: bool = False  # turns from its back to `face` on the way
    leaving: bool = False  # is removed on arrival
    dim: bool = False
    glow: bool = False
    drawn: tuple[Look, Surface] | None = None
    resting: tuple[object, Stroke] | None = None  # its stroke when it last lay still, and what that depended on

    @property
    def progress(self) -> float:
        return 1.0 if self.origin is None else max(0.0, min(1.0, self.elapsed / self.duration))


class Stage:
    def __init__(self) -> None:
        self.pieces: dict[Hashable, Piece] = {}
        self.layout = Layout(1280, 800)
        self.pace = 1.0  # 0 puts cards in place at once
        self._coming: list[tuple[Card, float, bool]] = []
        self._style: object = None

    def pose(self, piece: Piece) -> Pose:
        end, start = self.layout.pose(piece.spot), piece.origin
        if start is None:
            return end
        if piece.elapsed <= 0:
            return start
        along = 1 - (1 - piece.progress) ** 3
        x, y, height, angle = (a + (b - a) * along for a, b in zip(start[:4], end[:4], strict=True))
        if (
            math.dist(start[:2], end[:2]) < 90
            and abs(start.height - end.height) < 6
            and abs(start.angle - end.angle) < 8
        ):
            return end._replace(x=x, y=y)
        if piece.flipping and piece.progress * _FLIP_RATE >= 0.5:  # edge on, it takes its last size unnoticed
            return end._replace(x=x, y=y, layer=max(end.layer, ON_TABLE + 60))
        # Coarse steps in flight let one image serve many frames and many cards.
        angle += 7 * math.sin(along * math.pi)
        height = end.height + round((height - end.height) / 18) * 18
        angle = end.angle if along > 0.96 else round(angle / 5) * 5
        return Pose(x, y, height, angle, max(end.layer, ON_TABLE + 60) if along < 0.9 else end.layer, end.standing)

    def put(self, key: Hashable, face: Card | None, spot: Spot) -> Piece:
        self.pieces[key] = Piece(face, spot)
        return self.pieces[key]

    def send(self, key: Hashable, spot: Spot, seconds: float = 0.32, leaving: bool = False) -> None:
        piece = self.pieces[key]
        if piece.spot != spot and self.pace:
            piece.origin, piece.elapsed, piece.duration = self.pose(piece), 0, seconds * self.pace
        piece.spot, piece.leaving = spot, leaving
        if leaving and piece.origin is None:
            del self.pieces[key]

    def turn_up(self, key: Hashable, card: Card, seconds: float = 0.32, delay: float = 0) -> None:
        """Turn a face-down piece over; it is known by its card from now on."""
        piece = self.pieces[card] = self.pieces.pop(key)
        piece.face = card
        if self.pace:
            piece.origin, piece.elapsed, piece.duration = self.pose(piece), -delay * self.pace, seconds * self.pace
            piece.flipping = True

    def arrange(self, wanted: dict[Hashable, tuple[Card | None, Spot]], seconds: float = 0.25) -> None:
        """Glide to exactly these pieces; new ones simply appear."""
        for key in [key for key, piece in self.pieces.items() if key not in wanted and not piece.leaving]:
            del self.pieces[key]
        for key, (face, spot) in wanted.items():
            if key in self.pieces:
                self.send(key, spot, seconds)
            else:
                self.put(key, face, spot)

    def foresee(self, card: Card, spot: Spot, glow: bool = False) -> None:
        """Make ready, in a frame with time to spare, a card that is about to show."""
        if self.pace and not (self.layout.tiles and spot.place == "hand"):
            self._coming.append((card, self.layout.pose(spot).height, glow))

    def update(self, seconds: float) -> bool:
        moving = [(key, piece) for key, piece in self.pieces.items() if piece.origin]
        for key, piece in moving:
            piece.elapsed += seconds
            if piece.elapsed >= piece.duration:
                piece.origin, piece.flipping = None, False
                if piece.leaving:
                    del self.pieces[key]
        return bool(moving or self._coming)

    def finish(self) -> None:
        self.update(math.inf)

    def faces(self) -> list[FRect]:
        """Where the cards that are face up lie, or are about to."""
        layout = self.layout
        spots = (piece.spot for piece in self.pieces.values() if piece.face and not piece.leaving)
        return [layout.pose(spot).bounds(layout.aspect) for spot in spots if spot.place != "pointer"]

    def ordered(self, ui: Canvas) -> list[tuple[Pose, Piece]]:
        """Bottom first. Starts a frame's drawing."""
        if self._style != (ui.art.deck, ui.scale):
            if self._style is None and self.pace:  # a slow frame does no harm as the table opens
                for height in range(54, 217, 18):
                    ui.art.foresee(None, ui.px(height), glow=height in (162, 216))
                    ui.art.foresee("C3", ui.px(height))
                for job in lettering.rehearsals(lambda size: ui.px(size * ui.text_scale)):
                    ui.chores.sometime(job)
            self._style = (ui.art.deck, ui.scale)
            for piece in self.pieces.values():
                piece.drawn = piece.resting = None
        for card, tall, glow in self._coming:
            ui.chores.sometime(partial(ui.art.foresee, card, ui.px(tall), glow))
        self._coming.clear()
        return sorted(((self.pose(piece), piece) for piece in self.pieces.values()), key=lambda pair: pair[0].layer)

    def draw(self, ui: Canvas, pose: Pose, piece: Piece) -> None:
        still = pose, piece.face, piece.dim, piece.glow, piece.drawn, ui.art.edition
        if piece.resting and piece.resting[0] == still and piece.origin is None:
            ui.strokes.append(piece.resting[1])
            return
        turned = min(1.0, piece.progress * _FLIP_RATE) if piece.flipping else 1.0
        face = piece.face if turned >= 0.5 else None
        look = (face, pose.height, pose.angle, piece.dim, piece.glow, pose.standing, ui.art.edition)
        if piece.drawn is None or piece.drawn[0] != look:
            # A card in motion keeps its last image for one more frame, so that no frame waits for a new one.
            if self.pace and piece.drawn and (piece.drawn[0][0] == face or (piece.flipping and turned < 0.75)):
                ui.chores.soon(id(piece), partial(_make_image, ui, piece, look))
            else:
                _make_image(ui, piece, look)
        assert piece.drawn is not None
        image = piece.drawn[1]
        if 0 < turned < 1:
            image = pygame.transform.scale(
                image, (max(2, round(image.width * abs(math.cos(turned * math.pi)))), image.height)
            )
        ui.blit(image, (pose.x, pose.y))
        piece.resting = (still, ui.strokes[-1]) if piece.origin is None and piece.drawn[0] == look else None


def _make_image(ui: Canvas, piece: Piece, look: Look) -> None:
    face, height, angle, dim, glow, standing, _ = look
    piece.drawn = look, ui.art.card(face, max(8, ui.px(height)), angle, dim=dim, glow=glow, standing=standing)
