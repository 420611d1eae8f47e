"""How each event is shown."""

from game.rules import Answer, Count, Cut, PlaceBid, Play, Talk, ThrowIn, TimeUp, View
from game.rules.actions import Draw, Pick
from game.rules.events import (
    Dealt,
    Event,
    Gathered,
    Misdeal,
    NilBroken,
    Passed,
    SpadesBroken,
    Stocked,
    TakenBack,
    Warned,
)
from game.rules.results import HandResult, Ruling
from game.rules.seats import NORTH, SEATS, SOUTH, Seat, opposite
from game.rules.table import Phase
from game.text.events import boston_words, event_words, moment_words
from game.ui.shell.dialogs import Notice
from game.ui.table.animation import dealing, drawing
from game.ui.table.animation.director import Director, Steps
from game.ui.table.dialogs.referee import RulingDialog
from game.ui.table.layout import Spot

_WARNINGS = ("Warning", "Final warning", "Disqualified")


def script_for(director: Director, events: tuple[Event, ...], view: View) -> Steps:
    """`view` is the position that the events lead to."""
    for event in events:
        director.announce(event, view)
        if isinstance(event, HandResult):
            director.notes.clear("caption", *SEATS)
        director.remark_on(event, view)
        yield from _event(director, event, view)
    director.lay_out(view)


def _event(director: Director, event: Event, view: View) -> Steps:
    notes, words = director.notes, event_words(director.company(), event, view)
    if isinstance(event, Count | PlaceBid | TakenBack | Warned | Ruling):
        director.lay_out(view)
    match event:
        case Draw():
            yield from dealing.draw(director, event, words)
        case Cut():
            notes.caption(words, 1.2)
            yield from dealing.split_deck(director)
        case Dealt():
            yield from dealing.deal(director, event, view, words)
        case Stocked():
            yield from drawing.stocked(director, view)
        case Pick():
            yield from drawing.picked(director, event, view)
        case ThrowIn():
            yield from _asked_partner(director, event.seat, view)
            notes.say(event.seat, words, 3)
            director.explain("throw-in")
            yield 1.8
        case Count():
            notes.say(event.seat, words, 6 if event.seat == NORTH else 2.2, aloud=False)
            yield 0.4 if event.seat == SOUTH else 1.0
        case PlaceBid():
            notes.say(event.seat, words, 1.6, aloud=False)
            director.sound("tick")
            yield 0.35 if event.seat == SOUTH else 0.8
        case Answer() | TakenBack():
            notes.say(event.seat, words)
            yield 1.0 if isinstance(event, Answer) else 0.9
        case Talk():
            notes.say(event.seat, words, 3)
            yield 0.8
        case Passed():
            yield from _passed(director, event, view, words)
        case Play():
            yield from _played(director, event, view)
        case SpadesBroken():
            notes.caption(words, 2)
            director.sound("broken")
            yield 0.5
        case Gathered():
            yield from _gathered(director, event, view)
        case NilBroken():
            yield from _moment(director, words, "set")
        case TimeUp():
            yield from _moment(director, words, "referee", 1.8)
        case Misdeal() | Warned() | Ruling():
            _referee(director, event, view, words)
            yield 0
        case HandResult():
            yield from _scored(director, event)


def _asked_partner(director: Director, seat: Seat, view: View) -> Steps:
    """The opponents settle a throw-in aloud. The player has already answered for their own side."""
    if (partner := view.rules.partner_of(seat)) is not None and SOUTH not in (seat, partner):
        director.notes.say(seat, "Shall I throw it in?", 1.2)
        yield 1.0
        director.notes.say(partner, "Yes, throw it in.")
        yield 0.8


def _moment(director: Director, words: str, sound: str, seconds: float = 1.3) -> Steps:
    director.notes.moment(words, seconds * director.pace)
    director.sound(sound)
    yield seconds


def _referee(director: Director, event: Misdeal | Warned | Ruling, view: View, words: str) -> None:
    shell = director.shell
    director.sound("referee")
    if isinstance(event, Ruling):
        shell.push(RulingDialog(shell, director.company(), event, view.table.tricks[event.trick - 1], words))
    else:
        title = _WARNINGS[event.offences - 1] if isinstance(event, Warned) else "Misdeal"
        shell.push(Notice(shell, title, words, portrait="ref"))


def _played(director: Director, play: Play, view: View) -> Steps:
    stage = director.stage
    backs = [key for key, piece in stage.pieces.items() if piece.spot[:2] == ("fan", play.seat)]
    if backs and play.card not in stage.pieces:
        stage.turn_up(backs[-1], play.card)
        stage.foresee(play.card, Spot("trick"))
    if (trick := view.table.trick) and len(trick.cards) > 1 and trick.winner is not None:
        stage.foresee(dict(trick.plays)[trick.winner], Spot("trick"), glow=True)
    director.lay_out(view, 0.36)
    yield 0.2
    director.sound("play")
    yield 0.25 if play.seat == SOUTH else 0.35
    if view.table.phase is Phase.GATHER:
        yield 0.8


def _gathered(director: Director, event: Gathered, view: View) -> Steps:
    stage, winner = director.stage, event.trick.winner or 0
    side = view.rules.side_of(winner)
    won = view.table.won(side)
    spot = Spot("rack", side, won - 1, won) if view.rules.reneges else Spot("pile", winner)
    director.sweeping = True
    for card in event.trick.cards:
        if card in stage.pieces:
            stage.pieces[card].glow = False
            stage.send(card, spot, 0.38, leaving=True)
    director.sound("gather")
    yield 0.36
    director.lay_out(view)
    if view.rules.reneges:
        director.explain("rack")


def _passed(director: Director, event: Passed, view: View, words: str) -> Steps:
    stage, giver, taker = director.stage, event.seat, opposite(event.seat)
    for card in view.passes[-1].cards if SOUTH in (giver, taker) else ():
        if taker == SOUTH:
            stage.put(card, card, Spot("pile", giver))
        elif card in stage.pieces:
            stage.send(card, Spot("pile", taker), 0.5, leaving=True)
    if words:
        director.notes.caption(words, 6 if taker == SOUTH else 2.5)
    director.lay_out(view, 0.5)
    director.sound("deal")
    yield 0.9


def _scored(director: Director, result: HandResult) -> Steps:
    company = director.company()
    director.rush = False
    if result.boston is not None:
        yield from _moment(director, boston_words(company, result.boston), "made")
    for side in company.sides:
        for item in result.sides[side].items:
            if words := moment_words(company, side, item):
                is_set = item.kind == "set"
                sound = "set" if is_set and company.is_ours(side) else "made"
                yield from _moment(director, words, sound, 1.1 if is_set else 1.3)
    yield 0.3
