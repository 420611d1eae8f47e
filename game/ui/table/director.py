"""Turns what happened into motion, sound and words. Each script yields the seconds to wait before its next step."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.club.characters import CAST
from game.rules import Answer, Count, Cut, PlaceBid, Play, Talk, ThrowIn, TimeUp, View
from game.rules.actions import Draw
from game.rules.cards import card_name
from game.rules.events import Dealt, Event, Gathered, Misdeal, NilBroken, Passed, SpadesBroken, TakenBack, Warned
from game.rules.results import Ending, HandResult, Ruling
from game.rules.seats import NORTH, SEATS, SOUTH, opposite
from game.rules.shuffle import Chance
from game.rules.table import Phase
from game.ui.dialogs import Notice
from game.ui.table import dealing
from game.ui.table.layout import Spot
from game.ui.table.referee import RulingDialog, warning
from game.ui.table.words import NUMBERS, count_words, talk_words

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene

Script = Iterator[float]


class Director:
    def __init__(self, scene: TableScene) -> None:
        self.scene, self.app, self.stage, self.notes = scene, scene.app, scene.stage, scene.notes
        self.company = scene.company
        self.rush = False  # the rest of the hand is certain
        self._scripts: list[Script] = []
        self._wait = 0.0
        self._hurrying = False

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    @property
    def pace(self) -> float:
        return self.app.pace * (0.3 if self.rush else 1)

    def show(self, events: tuple[Event, ...], view: View) -> None:
        self._scripts.append(self._script(events, view))

    def update(self, seconds: float) -> bool:
        self._wait -= seconds
        stepped = False
        while self._scripts and self._wait <= 0 and self.app.scene is self.scene:
            stepped = True
            pause = next(self._scripts[0], None)
            self._wait = 0 if self._hurrying else (pause or 0) * self.pace
            if pause is None:
                self._scripts.pop(0)
            if self._hurrying:
                self.stage.finish()
        return stepped

    def hurry(self) -> None:
        self._hurrying, self._wait = True, 0
        self.stage.finish()
        self.update(0)
        self._hurrying = False
        self.notes.clear("moment")

    def sound(self, name: str) -> None:
        if self.app.pace and not self._hurrying:
            tiles = self.app.settings.pieces == "tiles"
            self.app.sounds.play(
                {"play": "clack", "deal": "clack", "shuffle": "mix"}.get(name, name) if tiles else name
            )

    def moment(self, text: str, sound: str, seconds: float = 1.3) -> Script:
        self.notes.moment(text, seconds * self.pace)
        self.sound(sound)
        yield seconds

    def remark(self, seats: tuple[int, ...], occasion: str, one_in: int = 1) -> None:
        chance = Chance(self.scene.match.record.id, len(self.scene.match.record.actions), occasion)
        speakers = [seat for seat in seats if self.company.characters[seat] in CAST]
        if speakers and self.app.settings.remarks and not self.scene.guide and not chance.below(one_in):
            seat = speakers[chance.below(len(speakers))]
            lines = CAST[self.company.characters[seat]].remarks[occasion]
            self.notes.say(seat, lines[chance.below(len(lines))], 2.6)

    def _script(self, events: tuple[Event, ...], view: View) -> Script:
        for event in events:
            yield from self._event(event, view)
        self.scene.lay_out(view)

    def _event(self, event: Event, view: View) -> Script:
        company, notes, scene = self.company, self.notes, self.scene
        match event:
            case Draw():
                self.remark((NORTH,), "hello")
                yield from dealing.draw(self, event)
            case Cut():
                yield from dealing.cut(self, event)
            case Dealt():
                yield from dealing.deal(self, event, view)
            case Misdeal():
                cause = "The hands count 12 and 14" if event.reason == "miscount" else "That is a second flipped card"
                self.sound("referee")
                loser = company.does(event.dealer, "lose", "the deal")
                text = f"{cause}, so it is a misdeal. {loser}, and it moves to the left."
                self.app.push(Notice(self.app, "Misdeal", text, portrait="ref"))
                yield 0
            case ThrowIn():
                notes.say(event.seat, "No spades. I’m throwing it in.", 3)
                scene.explain("throw-in")
                yield 1.8
            case Count():
                scene.lay_out(view)
                notes.say(event.seat, count_words(event, spoken=True) + ".", 6 if event.seat == NORTH else 2.2)
                yield 0.4 if event.seat == SOUTH else 1.0
            case PlaceBid():
                scene.lay_out(view)
                words = ("blind " if event.bid.blind else "") + NUMBERS[event.bid.tricks]
                team = view.table.team_bid(view.rules.side_of(event.seat))
                notes.say(event.seat, f"We bid {words}." if team else f"{words.capitalize()}.", 1.6)
                self.sound("tick")
                yield 0.35 if event.seat == SOUTH else 0.8
            case Answer():
                notes.say(event.seat, "We’ll take them as made." if event.agree else "No, let’s play it.")
                yield 1.0
            case Passed():
                yield from self._passed(event, view)
            case Play():
                yield from self._played(event, view)
            case SpadesBroken():
                notes.caption("Spades are broken", 2)
                self.sound("broken")
                yield 0.5
            case TakenBack():
                scene.lay_out(view)
                notes.say(event.seat, "Wait, I can follow.")
                yield 0.9
            case Gathered():
                yield from self._gathered(event, view)
            case NilBroken():
                yield from self.moment(f"{company.whose(event.seat)} nil is broken", "set")
            case Talk():
                notes.say(event.seat, talk_words(event), 3)
                yield 0.8
            case Warned():
                scene.lay_out(view)
                self.sound("referee")
                self.app.push(warning(self.app, company, event))
                yield 0
            case Ruling():
                scene.lay_out(view)
                self.sound("referee")
                self.app.push(RulingDialog(self.app, company, view.table, event))
                yield 0
            case TimeUp():
                yield from self.moment("Time! This is the last hand", "referee", 1.8)
            case HandResult():
                yield from self._scored(event)
            case Ending():
                self.remark(view.rules.seats_of(event.winner), "won")

    def _played(self, play: Play, view: View) -> Script:
        backs = [key for key, piece in self.stage.pieces.items() if piece.spot[:2] == ("fan", play.seat)]
        if backs and play.card not in self.stage.pieces:
            self.stage.turn_up(backs[-1], play.card)
            self.stage.foresee(play.card, Spot("trick"))
        if (trick := view.table.trick) and len(trick.cards) > 1 and trick.winner is not None:
            self.stage.foresee(dict(trick.plays)[trick.winner], Spot("trick"), glow=True)
        self.scene.lay_out(view, 0.36)
        yield 0.2
        self.sound("play")
        yield 0.25 if play.seat == SOUTH else 0.35
        if view.table.phase is Phase.GATHER:
            yield 0.8

    def _gathered(self, event: Gathered, view: View) -> Script:
        winner = event.trick.winner or 0
        side = view.rules.side_of(winner)
        spot = (
            Spot("rack", side, view.table.won(side) - 1, view.table.won(side))
            if view.rules.reneges
            else Spot("pile", winner)
        )
        self.scene.sweeping = True
        for card in event.trick.cards:
            if card in self.stage.pieces:
                self.stage.pieces[card].glow = False
                self.stage.send(card, spot, 0.38, leaving=True)
        self.sound("gather")
        yield 0.36
        self.scene.lay_out(view)
        if view.rules.reneges:
            self.scene.explain("rack")

    def _passed(self, event: Passed, view: View) -> Script:
        giver, taker = event.seat, opposite(event.seat)
        if SOUTH in (giver, taker):
            cards = view.passes[-1].cards
            for card in cards:
                if taker == SOUTH:
                    self.stage.put(card, card, Spot("pile", giver))
                elif card in self.stage.pieces:
                    self.stage.send(card, Spot("pile", taker), 0.5, leaving=True)
            if taker == SOUTH:
                self.notes.caption(f"You get the {', '.join(map(card_name, cards))}", 6)
        else:
            self.notes.caption(self.company.does(giver, "pass", f"{event.count} to {self.company.names[taker]}"))
        self.scene.lay_out(view, 0.5)
        self.sound("deal")
        yield 0.9

    def _scored(self, result: HandResult) -> Script:
        self.rush = False
        self.notes.clear("caption", *SEATS)
        for side in self.company.sides:
            seats = self.company.rules.seats_of(side)
            for item in result.sides[side].items:
                if item.kind == "nil" and item.seat is not None:
                    self.remark((item.seat,), "nil")
                    yield from self.moment(self.company.does(item.seat, "make", "nil"), "made")
                elif item.kind == "dime":
                    name = self.company.side_name(side)
                    yield from self.moment(f"A dime for {name.lower() if len(seats) > 1 else name}", "made")
                elif item.kind == "set":
                    self.remark(seats, "set", 2)
                    yield from self.moment(
                        f"{self.company.side_is(side)} set", "set" if SOUTH in seats else "made", 1.1
                    )
                elif item.kind == "made":
                    self.remark(seats, "made", 4)
        yield 0.3
