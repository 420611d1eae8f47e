"""A challenge in duplicate: six hands that are the same for everyone, scored against a field of computer players."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from game.ai.levels import Player
from game.club.characters import CAST, usually
from game.club.other_tables import hand_points, with_next_hand
from game.club.seating import players_of
from game.match.thinkers import Thinkers
from game.rules.actions import Draw
from game.rules.seats import SEATS, SOUTH
from game.rules.shuffle import Chance
from game.storage.games.action_log import Log, decoded, encoded
from game.storage.games.record import Record
from game.storage.games.replays import state_after
from game.storage.progress.challenges import BOARDS, CARD, FIELD, FIGURES, RULES, Board, Card
from game.storage.store import Store
from game.text.players import YOU
from game.text.scores import halves
from game.workers.worker import Job

Key = date | int  # a day, or a game number

_FOLDER = "challenges"
_FIELD_EFFORT = 2.0  # of the budget that needs no compiler


def _name(key: Key) -> str:
    return f"{_FOLDER}/{key if isinstance(key, date) else f'number-{key}'}.json"


def company(key: Key) -> tuple[list[str], list[str]]:
    """North, East and West; and the field, with Expert last.

    Those at the table play as Medium, which has no chance in it: the same play always gets the same answer.
    """
    chance = Chance("challenge", str(key))
    easy, medium, hard = (chance.shuffled(usually(level)) for level in ("easy", "medium", "hard"))
    return medium[:3], [*easy[:2], *medium[3:5], *hard[:2], "ruby"]


def board_record(key: Key, board: int, log: Log = (), south: str = "expert") -> Record:
    """`south` is the level that plays there, should the computer be asked to."""
    chance, (north, east, west) = Chance("challenge", str(key), board), company(key)[0]
    number, actions = chance.below(10**6) * 10**6 + chance.below(10**6), decoded(log) or (Draw(SEATS[board % 4]),)
    levels = ("medium", "medium", south, "medium")
    return Record(f"challenge-{key}-{board}", "", number, RULES, "Standard", (north, east, YOU, west), levels, actions)


def lead_in(record: Record) -> int | None:
    """South's side's lead, with each bag charged its share; None until the hand is over."""
    results = state_after(RULES, record.actions).table.results
    if not results:
        return None
    ours, theirs = hand_points(RULES, results[0], (0, 0))
    return round(ours - theirs)


def play_field(key: Key, board: int, effort: float) -> tuple[tuple[int, ...], Log]:
    """Each of the field takes South's seat. Gives their leads, and Expert's play."""
    record, leads = board_record(key, board), []
    players = list(players_of(record))
    for name in company(key)[1]:
        level, style = CAST[name].level, CAST[name].style
        south: Player = replace(players[SOUTH], level=level, style=style, effort=effort * _FIELD_EFFORT, portable=True)
        played = with_next_hand(record, [*players[:SOUTH], south, *players[SOUTH + 1 :]])
        leads.append(lead_in(played) or 0)
    return tuple(leads), encoded(played.actions)


def matchpoints(board: Board) -> float | None:
    """One for each of the field beaten, and a half for a tie."""
    if board.points is None or not board.field:
        return None
    return sum(1.0 if board.points > other else 0.5 * (board.points == other) for other in board.field)


def percent(card: Card) -> float | None:
    """Of the matchpoints to be had; None until every hand is scored."""
    earned = [each for board in card.boards if (each := matchpoints(board)) is not None]
    return round(100 * sum(earned) / (BOARDS * FIELD), 1) if len(earned) == BOARDS else None


def calendar(store: Store) -> dict[date, Card]:
    cards = {}
    for name in store.documents.names_in(_FOLDER):
        with suppress(ValueError):  # a numbered challenge, or a good copy
            if card := store.documents.load(FIGURES, _name(day := date.fromisoformat(name.removesuffix(".json")))):
                cards[day] = card
    return cards


def streaks(cards: dict[date, Card], today: date) -> tuple[int, int]:
    """The present run of days and the longest. A day counts if it was begun on that date, and is finished."""
    days = {day for day, card in cards.items() if card.begun == str(day) and not card.autoplayed}
    runs: dict[date, int] = {}
    for day in sorted(day for day in days if all(board.points is not None for board in cards[day].boards)):
        runs[day] = 1 + (runs.get(day - timedelta(1), 0) if day > date.min else 0)
    # Days after today count too, since the clock may have been set back.
    return max((run for day, run in runs.items() if (today - day).days <= 1), default=0), max(runs.values(), default=0)


class Challenge:
    def __init__(self, store: Store, thinkers: Thinkers, key: Key) -> None:
        self._store, self._thinkers, self.key = store, thinkers, key
        self.card = store.documents.load(CARD, _name(key)) or Card("", (Board(),) * BOARDS)
        self._job: Job | None = None

    @property
    def title(self) -> str:
        key = self.key
        return f"{key:%A} {key.day} {key:%B} {key.year}" if isinstance(key, date) else f"Challenge {key}"

    @property
    def next_board(self) -> int | None:
        return next((number for number, board in enumerate(self.card.boards) if board.points is None), None)

    def _change(self, number: int, board: Board) -> None:
        self.card = replace(self.card, boards=(*self.card.boards[:number], board, *self.card.boards[number + 1 :]))
        self._store.documents.save(CARD, _name(self.key), self.card)

    # As the keeper of each hand.

    @property
    def saving(self) -> bool:
        return self._store.saving

    def save_game(self, record: Record) -> None:
        number, card = int(record.id.rpartition("-")[2]), self.card
        if card.boards[number].points is None:
            self.card = replace(
                card, begun=card.begun or str(date.today()), autoplayed=card.autoplayed or record.autoplayed
            )
            self._change(number, replace(card.boards[number], played=encoded(record.actions), points=lead_in(record)))
        self.carry_on()

    finish_game = save_game

    # The field.

    def carry_on(self) -> None:
        """Once the challenge is begun, have the field play its hands."""
        waiting = [number for number, board in enumerate(self.card.boards) if not board.field]
        if waiting and self.card.begun and self._job is None:
            terms = self.key, waiting[0], self._thinkers.effort
            self._job = self._thinkers.background.submit(play_field, *terms, then=partial(self._played, *terms))

    def _played(self, key: Key, number: int, effort: float, job: Job) -> None:
        """If the worker has failed the field plays here, since nothing less would be the same for everyone."""
        field, par = job.result or play_field(key, number, effort)
        self._job = None
        self._change(number, replace(self.card.boards[number], field=field, par=par))
        self.carry_on()

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def shared_text(self) -> str:
        """For a friend who has yet to play: it says nothing of the cards, the bids or the points."""
        marks = " ".join(halves(matchpoints(board) or 0) for board in self.card.boards)
        name = f"daily {self.key}" if isinstance(self.key, date) else f"challenge, game number {self.key}"
        return f"Spades {name}\n{percent(self.card):.0f}% against the field\n♠ {marks} (of {FIELD} a hand)\n"

    def outcome(self) -> dict[str, object]:
        """What `--autoplay` prints when every hand is scored."""
        boards = [{"points": b.points, "par": b.field[-1], "matchpoints": matchpoints(b)} for b in self.card.boards]
        return {"date": str(self.key), "boards": boards, "percent": percent(self.card)}
