"""A challenge in duplicate: six hands that are the same for everyone, scored against a field of computer players."""

from dataclasses import replace
from datetime import date

from game.ai.strength import within_reach
from game.club.characters import CAST
from game.club.other_tables import hand_points, with_next_hand
from game.club.seating import players_of
from game.club.standings import Key, company, matchpoints, percent
from game.match.past.files import card_name
from game.match.thinkers import Thinkers
from game.rules.actions import Draw
from game.rules.results import HandResult
from game.rules.seats import SEATS, SOUTH
from game.rules.shuffle import Chance
from game.storage.games.action_log import Log, decoded, encoded
from game.storage.games.record import Record
from game.storage.games.replays import state_after
from game.storage.progress.challenges import BOARDS, CARD, FIELD, RULES, Board, Card, Entrant
from game.storage.store import Store
from game.text.players import YOU
from game.text.scores import halves
from game.workers.worker import Job

_FIELD_EFFORT = 2.0  # of the budget that needs no compiler


def board_record(key: Key, board: int, log: Log = (), south: str = "expert") -> Record:
    """`south` is the level that plays there, should the computer be asked to."""
    chance, (north, east, west) = Chance("challenge", str(key), board), company(key)[0]
    number, actions = chance.below(10**6) * 10**6 + chance.below(10**6), decoded(log) or (Draw(SEATS[board % 4]),)
    levels = ("medium", "medium", south, "medium")
    return Record(f"challenge-{key}-{board}", "", number, RULES, "Standard", (north, east, YOU, west), levels, actions)


def field_of(key: Key, card: Card) -> tuple[Entrant, ...]:
    """Each at their own rating, as far as every computer can reach it.

    A card that was begun without naming its field was given one at the named levels.
    """
    return card.field or tuple(
        Entrant(who, CAST[who].level if card.begun else within_reach(CAST[who].own_level, compiled=False))
        for who in company(key)[1]
    )


def _result(record: Record) -> HandResult | None:
    return next(iter(state_after(RULES, record.actions).table.results), None)


def lead_in(result: HandResult) -> int:
    """South's side's lead, with each bag charged its share."""
    ours, theirs = hand_points(RULES, result, (0, 0))
    return round(ours - theirs)


def _bid_and_taken(result: HandResult) -> tuple[int, int]:
    return dict(result.bids)[SOUTH].tricks, result.taken[SOUTH]


def play_field(key: Key, number: int, field: tuple[Entrant, ...], effort: float) -> Board:
    """Each of the field takes South's seat. The board has their part alone."""
    record = board_record(key, number)
    results: list[HandResult] = []
    players = list(players_of(record))
    for each in field:
        style = CAST[each.character].style
        south = replace(players[SOUTH], level=each.level, style=style, effort=effort * _FIELD_EFFORT, portable=True)
        played = with_next_hand(record, [*players[:SOUTH], south, *players[SOUTH + 1 :]])
        results += filter(None, [_result(played)])
    leads, tricks = tuple(map(lead_in, results)), tuple(map(_bid_and_taken, results))
    return Board(field=leads, par=encoded(played.actions), tricks=tricks)


class Challenge:
    def __init__(self, store: Store, thinkers: Thinkers, key: Key) -> None:
        self._store, self._thinkers, self.key = store, thinkers, key
        self.card = store.documents.load(CARD, card_name(key)) or Card("", (Board(),) * BOARDS)
        self._tricks: dict[int, tuple[int, int] | None] = {}
        self._job: Job | None = None

    @property
    def title(self) -> str:
        key = self.key
        return f"{key:%A} {key.day} {key:%B} {key.year}" if isinstance(key, date) else f"Challenge {key}"

    @property
    def next_board(self) -> int | None:
        return next((number for number, board in enumerate(self.card.boards) if board.points is None), None)

    @property
    def field(self) -> tuple[Entrant, ...]:
        return field_of(self.key, self.card)

    def own_tricks(self, number: int) -> tuple[int, int] | None:
        """What the player bid and took on a finished hand."""
        if number not in self._tricks:
            result = _result(board_record(self.key, number, self.card.boards[number].played))
            self._tricks[number] = _bid_and_taken(result) if result else None
        return self._tricks[number]

    def _change(self, number: int, board: Board) -> None:
        self.card = replace(self.card, boards=(*self.card.boards[:number], board, *self.card.boards[number + 1 :]))
        self._store.documents.save(CARD, card_name(self.key), self.card)

    # As the keeper of each hand.

    @property
    def saving(self) -> bool:
        return self._store.saving

    def save_game(self, record: Record) -> None:
        number, card = int(record.id.rpartition("-")[2]), self.card
        if card.boards[number].points is None:
            if not card.begun:
                card = replace(card, begun=str(date.today()), field=self.field)
            self.card = replace(card, autoplayed=card.autoplayed or record.autoplayed)
            points = lead_in(result) if (result := _result(record)) else None
            self._change(number, replace(card.boards[number], played=encoded(record.actions), points=points))
        self.carry_on()

    finish_game = save_game

    # The field.

    def carry_on(self) -> None:
        """Once the challenge is begun, have the field play its hands."""
        waiting = [number for number, board in enumerate(self.card.boards) if not board.field]
        if waiting and self.card.begun and self._job is None:
            terms = self.key, waiting[0], self.field, self._thinkers.effort
            self._job = self._thinkers.background.submit(play_field, *terms, then=self._played)

    def _played(self, job: Job) -> None:
        """If the worker has failed the field plays here, since nothing less would be the same for everyone."""
        theirs, number = job.result or play_field(*job.arguments), job.arguments[1]
        own, self._job = self.card.boards[number], None
        self._change(number, replace(theirs, played=own.played, points=own.points))
        self.carry_on()

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def shared_text(self) -> str:
        """For a friend who has yet to play: it says nothing of the cards, the bids or the points."""
        marks = " ".join(halves(matchpoints(board) or 0) for board in self.card.boards)
        name = f"daily {self.key}" if isinstance(self.key, date) else f"challenge, game number {self.key}"
        score = f"{percent(self.card):.0f}% against the field{', played by the computer' * self.card.autoplayed}"
        return f"Spades {name}\n{score}\n♠ {marks} (of {FIELD} a hand)\n"

    def outcome(self) -> dict[str, object]:
        """What `--autoplay` prints when every hand is scored."""
        boards = [{"points": b.points, "par": b.field[-1], "matchpoints": matchpoints(b)} for b in self.card.boards]
        return {"date": str(self.key), "boards": boards, "percent": percent(self.card)}
