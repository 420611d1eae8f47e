"""The questions that the table puts to the player, in panels that leave the hand in view."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.ai.conduct import agrees_to_throw_in, wants_to_throw_in
from game.rules import Answer, Bid, Challenge, Cut, Pass, Phase, Play, TakeBack, ThrowIn
from game.rules.actions import Score
from game.rules.bidding import cards_to_pass, grounds_to_throw_in
from game.rules.cards import SUIT_NAMES, card_name
from game.rules.scoring import stakes
from game.rules.seats import NORTH, SOUTH
from game.rules.tricks import suit_led
from game.text.actions import choice_words
from game.text.cards import short
from game.text.grammar import capital, listed, plural
from game.text.referee import LACKING, renege_cost
from game.text.scores import signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.widgets import Handler
from game.ui.table.commands import LiveTable
from game.ui.table.layout import Layout

SECONDS_TO_TAKE_BACK = 6.0


class Prompt:
    in_one_piece = True  # is magnified as a whole for large text

    def __init__(self, live: LiveTable) -> None:
        state = live.state
        self.live, self.view, self.company = live, state.view, state.company
        self.rect = FRect()  # where it was last drawn

    @property
    def looks(self) -> list[object]:
        """All of its own that its picture can depend on."""
        return [value for name, value in vars(self).items() if name != "rect"]

    def stands_beside(self, layout: Layout) -> bool:
        """Whether it goes in the column on the left, to leave a trick in view."""
        return False

    def draw(self, ui: Canvas, layout: Layout) -> None:
        raise NotImplementedError

    def draw_beside(self, ui: Canvas, layout: Layout, room: FRect) -> None:
        """At the foot of `room`."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        return False

    def key(self, name: str) -> bool:
        return False

    def frame(self, ui: Canvas, layout: Layout, width: float, height: float, title: str) -> FRect:
        """Draw the panel; gives its inside, title included. With large text it has the width that there is."""
        return self._frame(ui, layout.prompt(width, height), title, tight=layout.large)

    def _frame(self, ui: Canvas, rect: FRect, title: str, tight: bool) -> FRect:
        self.rect, inner = rect, rect.inflate((-24, -14) if tight else (-56, -40))
        widgets.panel(ui, rect, 12 if tight else 18, ink.BRONZE)
        widgets.heading(ui, title, FRect(inner.x, inner.y, inner.w, 24 if tight else 34), 18 if tight else 24)
        return inner


class Choice(Prompt):
    """The first choice is the safe one, and is highlighted."""

    def __init__(self, live: LiveTable, title: str, text: str, choices: Mapping[str, Handler]) -> None:
        super().__init__(live)
        self.title, self.text, self.choices = title, text, choices

    def stands_beside(self, layout: Layout) -> bool:
        return bool(self.view.table.trick and self.view.table.trick.cards)

    def draw(self, ui: Canvas, layout: Layout) -> None:
        if layout.large:
            self._draw_tight(ui, layout.prompt(560, 0), at_foot=False)
            return
        height = ui.text_height(self.text, 504, 17)
        inner = self.frame(ui, layout, 560, height + 146, self.title)
        ui.text(self.text, FRect(inner.x, inner.y + 42, inner.w, height), 17, ink.QUIET, wrap=True)
        self._buttons(ui, FRect(inner.x, inner.bottom - 46, inner.w, 46), 17)

    def draw_beside(self, ui: Canvas, layout: Layout, room: FRect) -> None:
        self._draw_tight(ui, room, at_foot=True)

    def _draw_tight(self, ui: Canvas, room: FRect, at_foot: bool) -> None:
        height = ui.text_height(self.text, room.w - 24, 16)
        rect = FRect(room.x, room.y, room.w, height + 88)
        rect.bottom = room.bottom if at_foot else rect.bottom
        inner = self._frame(ui, rect, self.title, tight=True)
        ui.text(self.text, FRect(inner.x, inner.y + 28, inner.w, height), 16, ink.QUIET, wrap=True)
        self._buttons(ui, FRect(inner.x, inner.bottom - 37, inner.w, 34), 16)

    def _buttons(self, ui: Canvas, row: FRect, size: float) -> None:
        cells = widgets.columns(row, len(self.choices), 10)
        for index, ((label, action), cell) in enumerate(zip(self.choices.items(), reversed(cells), strict=True)):
            widgets.button(ui, cell, label, action, style="plain" if index else "gold", default=not index, size=size)


def throw_in(live: LiveTable) -> Prompt:
    text = "You may throw this hand in. Nobody scores, and the deal moves to the left."
    view = live.state.view
    choices: dict[str, Handler] = {"Throw it in": partial(live.act, ThrowIn(SOUTH)), "Play it": live.keep_hand}
    if not (live.state.allowed.hints and wants_to_throw_in(view)):
        choices = dict(reversed(choices.items()))
    return Choice(live, f"You have {LACKING[grounds_to_throw_in(view.rules, view.hand) or '']}", text, choices)


def partners_throw_in(live: LiveTable) -> Prompt:
    view, partner = live.state.view, live.state.company.names[NORTH]
    on = {"no-spades": view.rules.no_spades_throw_in, "no-faces": view.rules.no_faces_throw_in}
    lacking = " or ".join(words for grounds, words in LACKING.items() if on[grounds])
    text = f"{partner} has {lacking}, and asks for a yes or a no. If it goes in, nobody scores and the deal moves on."
    choices: dict[str, Handler] = {"Yes, throw it in": partial(live.act, ThrowIn(NORTH)), "No, play it": live.keep_hand}
    if not (live.state.allowed.hints and agrees_to_throw_in(view)):
        choices = dict(reversed(choices.items()))
    return Choice(live, "Throw the hand in?", text, choices)


def books_made(live: LiveTable) -> Prompt:
    table, company = live.state.view.table, live.state.company
    points = ", ".join(
        f"{company.side_name(side)} {signed(stakes(table.rules, Bid(table.contract(side)))[0])}"
        for side in company.sides
    )
    total = sum(map(table.contract, company.sides))
    text = f"The bids total {total}. If all agree, each side scores its bid without playing: {points}."
    choices = {
        "Play the hand": partial(live.act, Answer(SOUTH, False)),
        "Take them as made": partial(live.act, Answer(SOUTH, True)),
    }
    return Choice(live, "Are the books made?", text, choices)


def last_chance(live: LiveTable) -> Prompt:
    text = "Once the hand is scored, it is too late to name a book to the referee."
    choices: list[tuple[str, Handler]] = [
        ("Score the hand", partial(live.act, Score())),
        ("Name a book", live.call_referee),
    ]
    if isinstance(live.state.answer, Challenge):
        choices.reverse()
    return Choice(live, "Any renege to call?", text, dict(choices))


class SecondThought(Choice):
    """Esc goes back to the question, as the first choice does."""

    def key(self, name: str) -> bool:
        if name == "escape":
            self.live.ask_again()
        return name == "escape"


class ConfirmBlunder(SecondThought):
    def __init__(self, live: LiveTable) -> None:
        asking = live.state.asking
        assert asking and asking.suggestion and asking.warning
        verb = "Play" if isinstance(asking.suggestion, Play) else "Bid"
        choices: dict[str, Handler] = {"Think again": live.ask_again, f"{verb} it anyway": live.insist}
        super().__init__(live, f"{capital(choice_words(asking.suggestion))}?", asking.warning.text, choices)


class ConfirmRenege(SecondThought):
    def __init__(self, live: LiveTable) -> None:
        (card,) = live.state.raised
        led, cost = SUIT_NAMES[suit_led(live.state.view.table) or "S"], renege_cost(live.state.view.rules)
        text = f"You still hold {led}. If they name this book, the {card_name(card)} costs you {cost}."
        choices: dict[str, Handler] = {"Follow suit": live.ask_again, "Renege": partial(live.act, Play(SOUTH, card))}
        super().__init__(live, "That would be a renege", text, choices)


class CatchRenege(Choice):
    """Holds the table for a while, at any speed, so that the player can catch their own renege."""

    def __init__(self, live: LiveTable) -> None:
        choices: dict[str, Handler] = {"Pick it up": partial(live.act, TakeBack(SOUTH)), "Let it stand": live.let_stand}
        super().__init__(live, "That was a renege", "You can still catch it.", choices)
        self.left = SECONDS_TO_TAKE_BACK

    @property
    def _share_left(self) -> float:
        return round(self.left / SECONDS_TO_TAKE_BACK, 2)

    def update(self, seconds: float) -> bool:
        before, self.left = self._share_left, self.left - seconds
        if self.left <= 0:
            self.live.let_stand()
        return self._share_left != before

    def draw_beside(self, ui: Canvas, layout: Layout, room: FRect) -> None:
        super().draw_beside(ui, layout, room)
        widgets.progress(ui, FRect(self.rect.x + 170, self.rect.y + 18, self.rect.w - 184, 4), self._share_left)


class PassPrompt(Prompt):
    def __init__(self, live: LiveTable) -> None:
        super().__init__(live)
        self.count = cards_to_pass(self.view.table)

    def draw(self, ui: Canvas, layout: Layout) -> None:
        chosen = self.live.state.raised
        title = f"Pass {plural(self.count, 'card')} to {self.company.names[NORTH]}"
        inner, tall = self.frame(ui, layout, 560, 140 if layout.large else 176, title), 34 if layout.large else 46
        aim = (
            "Give away what might take a trick."
            if self.view.table.is_nil(SOUTH)
            else "Give back what is safe for a nil."
        )
        line = FRect(inner.x, inner.bottom - tall - 50, inner.w, 44)
        ui.text(f"{aim} Pick a card to raise or lower it.", line, 17, ink.QUIET, wrap=True)
        cards = self.view.rules.pack.sort(chosen)
        tally = f"{len(chosen)} of {self.count} chosen" + ": " * bool(cards)
        shown, said = tally + " ".join(map(short, cards)), tally + listed([card_name(card) for card in cards])
        ui.text(shown, FRect(inner.x, inner.bottom - tall, inner.w * 0.62, tall), 17, shorten=True, spoken=said)
        action = partial(self.live.act, Pass(SOUTH, cards))
        ready = len(chosen) == self.count
        button = FRect(inner.x + inner.w * 0.64, inner.bottom - tall, inner.w * 0.36, tall)
        widgets.button(ui, button, "Pass them", action, style="gold", default=True, enabled=ready)


class CutPrompt(Prompt):
    def __init__(self, live: LiveTable) -> None:
        super().__init__(live)
        self.depth, self.cards = Cut(SOUTH).depth, len(self.view.rules.pack.cards)

    def _move(self, cards: int) -> None:
        self.depth = max(1, min(self.cards - 1, self.depth + cards))

    def draw(self, ui: Canvas, layout: Layout) -> None:
        opening = self.view.table.phase is Phase.DRAW
        inner = self.frame(
            ui, layout, 660, 176 if layout.large else 270, "Cut for the first deal" if opening else "Your cut"
        )
        top, height, foot = (28, 64, 42) if layout.large else (46, 96, 46)
        strip = FRect(inner.x, inner.y + top, inner.w, height + 24)
        width = height * ui.art.aspect
        step = (strip.w - 2 * width - 34) / (self.cards - 2)

        def cut() -> None:
            self.live.act(Cut(SOUTH, self.depth))

        def point() -> None:
            self._move(round((ui.pointer[0] - strip.x - width - 17) / step) + 1 - self.depth)

        deck = Control(
            "deck", strip, cut, default=True, adjust=self._move, click=point,
            role="slider", label="Cut", value=plural(self.depth, "card"),
        )  # fmt: skip
        focused, _ = ui.add(deck)
        self._spread(ui, strip, height, step)
        if focused:
            widgets.focus_ring(ui, strip.inflate(0, -8))
        words = f"Lifting {plural(self.depth, 'card')}. Click the deck or use the arrows."
        button = FRect(inner.right - inner.w / 3, inner.bottom - foot, inner.w / 3, foot)
        ui.text(words, FRect(inner.x, button.y, button.x - inner.x - 16, foot), 16, ink.QUIET, wrap=True, spoken="")
        widgets.button(ui, button, "Cut here", cut, style="gold")

    def _spread(self, ui: Canvas, strip: FRect, height: float, step: float) -> None:
        width = height * ui.art.aspect
        for index in range(self.cards):
            x = strip.x + 6 + width / 2 + index * step + (width + 22 - step if index >= self.depth else 0)
            image = ui.art.card(None, ui.px(height), shadow=index in (0, self.depth))
            ui.blit(image, (x, strip.centery))
        ui.icon("scissors", (strip.x + width + 17 + (self.depth - 1) * step, strip.centery), 18, ink.GILT)
