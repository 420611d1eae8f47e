"""What the statistics need to know of one game, from the player's seat."""

from dataclasses import dataclass

from game.rules import Table
from game.rules.declaration import later
from game.rules.seats import SEATS_FOR, SOUTH
from game.storage.games.record import BySeat, Handover, Kind, Record, Whole, kind_of
from game.storage.games.replays import state_after


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    started: str  # ISO 8601 local time
    number: int
    rules_name: str
    levels: BySeat
    ending: str  # an Ending's reason, or "replaced" for a game left unfinished
    won: bool | None  # None does not count: it was conceded or replaced before a hand was scored
    scores: tuple[int, ...]  # by side
    hands: Whole
    helped: bool
    autoplayed: bool
    contracts: Whole  # the side's, as are sets, dimes and bags
    contracts_made: Whole
    sets: Whole
    dimes: Whole
    dimes_made: Whole
    bags: Whole  # every overtrick, whether or not the rules charge for it
    nils: Whole  # the player's own
    nils_made: Whole
    players: int = later(4)
    lost: float = later(0.0, 3)  # points given away, in the graded hands that were played without advice
    slips: float = later(0.0, 3)
    medium_slips: float = later(0.0, 3)
    easy_slips: float = later(0.0, 3)
    graded_hands: int = later(0, 3)
    # A game's file has these only once, outside its summary.
    characters: BySeat = ("", "", "you", "")
    numbered: bool = False
    handover: Handover | None = None

    @property
    def side(self) -> int:
        """The player's place in `scores`."""
        return SEATS_FOR[self.players].index(SOUTH) % len(self.scores)

    @property
    def kind(self) -> Kind:
        return kind_of(self.id, self.numbered)

    @property
    def partners(self) -> bool:
        return len(self.scores) < self.players

    @property
    def lead(self) -> int:
        """Over the best of the other sides."""
        return self.scores[self.side] - max(score for side, score in enumerate(self.scores) if side != self.side)


def summary_of(record: Record) -> Summary:
    """As it would stand in the history, if it went there now."""
    return summarise(record, state_after(record.rules, record.actions).table)


def summarise(record: Record, table: Table) -> Summary:
    side = table.rules.side_of(SOUTH)
    scored = [result for result in table.results if result.scored]
    items = [item for result in scored for item in result.sides[side].items]
    contracts = [item for item in items if item.kind in ("made", "dime", "set")]
    nils = [item for item in items if item.seat == SOUTH]
    ending = table.ending.reason if table.ending else "replaced"
    won = table.ending is not None and table.ending.winner == side
    graded = [each for each in record.graded if record.is_own(each.hand)]
    called_off = ending == "replaced" or (ending == "conceded" and record.kind != "tournament")
    return Summary(
        id=record.id,
        started=record.started,
        number=record.number,
        rules_name=record.rules_name,
        levels=record.levels,
        ending=ending,
        won=None if called_off and not scored else won,
        scores=table.scores,
        hands=len(table.results),
        helped=record.helped,
        autoplayed=record.autoplayed,
        contracts=len(contracts),
        contracts_made=sum(item.kind != "set" for item in contracts),
        sets=table.sets[side],
        dimes=sum(table.rules.dime and item.count >= 10 and not item.blind for item in contracts),
        dimes_made=sum(item.kind == "dime" for item in contracts),
        bags=sum(item.count for item in items if item.kind == "overtricks"),
        nils=len(nils),
        nils_made=sum(item.kind == "nil" for item in nils),
        players=table.rules.players,
        lost=sum(each.bidding + each.play for each in graded),
        slips=sum(each.slips for each in graded),
        medium_slips=sum(each.medium_slips for each in graded),
        easy_slips=sum(each.easy_slips for each in graded),
        graded_hands=len(graded),
        characters=record.characters,
        numbered=record.numbered,
        handover=record.handover,
    )
