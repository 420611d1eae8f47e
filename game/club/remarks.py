"""Who remarks on what has just happened. It all follows from the score, so a resumed game repeats nothing either."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.club.voices import VOICES
from game.rules import Table
from game.rules.actions import Draw
from game.rules.events import Event, NilBroken
from game.rules.results import Ending, HandResult, Ruling
from game.rules.seats import Seat, Side
from game.rules.shuffle import Chance

_FAR_BEHIND = 100
_PLAIN_HANDS = 3  # a bid that is merely made is remarked on once in so many

_Occasion = tuple[str, Sequence[Seat]]  # with those who might speak


class Remark(NamedTuple):
    seat: Seat
    words: str


def _lead(result: HandResult, side: Side) -> int:
    return result.sides[side].total - max(score.total for each, score in enumerate(result.sides) if each != side)


def _came_back(results: Sequence[HandResult], side: Side) -> bool:
    """In front now, for the first time since being far behind."""
    behind = 0
    for result in reversed(results[:-1]):
        if _lead(result, side) > 0:
            break
        behind = max(behind, -_lead(result, side))
    return behind >= _FAR_BEHIND and _lead(results[-1], side) > 0


class Banter:
    def __init__(
        self, characters: Sequence[str], seed: str, greeting: Callable[[], Remark | None] = lambda: None
    ) -> None:
        """`greeting` may give a hello from someone who remembers the player."""
        self._characters, self._seed, self._greeting = characters, seed, greeting
        self._heard: set[str] = set()  # an undo can bring the same moment round again

    def remark_on(self, event: Event, table: Table) -> Remark | None:
        """`table` is as the event leaves it."""
        remark = self._find(event, table)
        if remark is None or remark.words in self._heard:
            return None
        self._heard.add(remark.words)
        return remark

    def _find(self, event: Event, table: Table) -> Remark | None:
        rules = table.rules
        match event:
            case Draw():
                return self._greeting() or self._first([("hello", rules.seats)], set(), 0)
            case NilBroken(seat=seat):
                return self._on_broken_nil(table, seat)
            case Ruling(by=side, offenders=offenders) if offenders and _is_first_catch(table, side):
                return self._first([("renege", rules.seats_of(side))], set(), table.hand_number)
            case HandResult() if not table.ending:
                return self._on_hand(table)
            case Ending(winner=winner):
                return self._first([("won", rules.seats_of(winner)), ("lost", rules.seats)], set(), 0)
        return None

    def _first(self, occasions: Sequence[_Occasion], said: set[str], hand: int) -> Remark | None:
        """Something new for the first of these occasions on which anyone has something new to say."""
        for occasion, seats in occasions:
            voices = [(seat, VOICES[self._characters[seat]]) for seat in seats if self._characters[seat] in VOICES]
            fresh = [Remark(seat, line) for seat, voice in voices for line in voice[occasion] if line not in said]
            if fresh:
                remark = fresh[Chance(self._seed, hand, occasion).below(len(fresh))]
                said.add(remark.words)
                return remark
        return None

    def _on_broken_nil(self, table: Table, broken: Seat) -> Remark | None:
        """The game's first broken nil gets somebody's first line, and its second a second line."""
        rules = table.rules
        lines = [(seat, "broke-nil") for seat in rules.seats if rules.side_of(seat) != rules.side_of(broken)]
        earlier = sum(item.kind == "failed-nil" for each in table.results for side in each.sides for item in side.items)
        turn = earlier + sum(table.is_nil(seat) and table.taken[seat] > 0 for seat in rules.seats) - 1
        voices = [
            (seat, VOICES.get(self._characters[seat], {}).get(why, [])) for seat, why in (*lines, (broken, "lost-nil"))
        ]
        fresh = [Remark(seat, said[turn]) for seat, said in voices if turn < len(said)]
        return fresh[Chance(self._seed, "nil", turn).below(len(fresh))] if fresh else None

    def _on_hand(self, table: Table) -> Remark | None:
        said: set[str] = set()
        remark = None
        for hand in range(1, len(table.results) + 1):
            remark = self._first(list(self._occasions(table, table.results[:hand])), said, hand)
        return remark

    def _occasions(self, table: Table, results: Sequence[HandResult]) -> Iterator[_Occasion]:
        """Those of the last of these hands, the most remarkable first."""
        rules, result = table.rules, results[-1]

        def seats_that(kind: str) -> list[Seat]:
            return [seat for seat in rules.seats if result.sides[rules.side_of(seat)].has(kind)]

        chance, were_set = Chance(self._seed, len(results)), seats_that("set")
        if result.boston is not None:
            yield "boston", rules.seats_of(result.boston)
        yield "comeback", [seat for seat in rules.seats if _came_back(results, rules.side_of(seat))]
        yield "dime", seats_that("dime")
        yield "nil", [i.seat for side in result.sides for i in side.items if i.kind == "nil" and i.seat is not None]
        if were_set:
            yield from chance.shuffled([("set", were_set), ("set-them", [s for s in rules.seats if s not in were_set])])
        elif not chance.below(_PLAIN_HANDS):
            yield "made", seats_that("made")


def _is_first_catch(table: Table, side: Side) -> bool:
    """Whether this side cannot have caught a renege before, going by the books moved and the sets given."""
    by_set = table.rules.renege_penalty != "3-books"
    earlier = any(each.sides[side].moved or (by_set and each.sides[1 - side].has("set")) for each in table.results)
    return not earlier and sum(ruling.by == side and bool(ruling.offenders) for ruling in table.rulings) == 1
