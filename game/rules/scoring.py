"""What a hand is worth."""

from collections.abc import Sequence

from game.rules.actions import Bid
from game.rules.options import Rules
from game.rules.results import HandResult, Item, Ruling, SideScore
from game.rules.seats import Seat, Side
from game.rules.table import Table

DIME = 10
BOOKS_FOR_A_RENEGE = 3


def _dime_value(rules: Rules, tricks: int) -> int:
    if rules.dime_value == "200-plus-10":
        return 200 + 10 * (tricks - DIME)
    return 20 * tricks if rules.dime_value == "20-a-book" else int(rules.dime_value)


def stakes(rules: Rules, bid: Bid, short: int = 1) -> tuple[int, int]:
    """The points for making a contract or a nil, and for failing by `short` tricks."""
    if bid.is_nil:
        worth = (rules.blind_nil_points or 2 * rules.nil) if bid.blind else rules.nil
        return worth, -worth
    if bid.blind:
        return 20 * bid.tricks, -20 * bid.tricks
    if rules.dime and bid.tricks >= DIME:
        lost = 10 * bid.tricks if rules.failed_dime == "bid" else int(rules.failed_dime)
        return _dime_value(rules, bid.tricks), -lost
    charged = {"bid": bid.tricks, "shortfall": min(short, bid.tricks), "none": 0}[rules.set_penalty]
    return 10 * bid.tricks, -10 * charged


def score_side(
    rules: Rules,
    contract: Bid | None,
    nils: Sequence[tuple[Seat, Bid, int]],
    tricks: int,
    bags: int,
    set_by_referee: bool = False,
) -> tuple[tuple[Item, ...], int]:
    """A side's score sheet and its bags afterwards.

    `nils` gives each nil bidder's seat, bid and own tricks; `tricks` is all that the side holds after books move.
    """
    items = []
    apart = 0 if rules.failed_nil_helps else min(tricks, sum(taken for _, _, taken in nils))
    over = tricks
    if contract and set_by_referee:
        items.append(Item("set", -10 * contract.tricks, contract.tricks, blind=contract.blind))
        over = apart
    elif contract:
        short = contract.tricks - (tricks - apart)
        won, lost = stakes(rules, contract, short)
        if short <= 0:
            dime = rules.dime and contract.tricks >= DIME and not contract.blind
            items.append(Item("dime" if dime else "made", won, contract.tricks, blind=contract.blind))
            over -= contract.tricks
        else:
            items.append(Item("set", lost, contract.tricks, blind=contract.blind))
            over = apart
    for seat, bid, taken in nils:
        items.append(Item("failed-nil" if taken else "nil", stakes(rules, bid)[taken > 0], taken, seat, bid.blind))
    if over:
        items.append(Item("overtricks", over * rules.overtrick, over))
    if not rules.bag_limit:
        return tuple(items), 0
    penalties, bags = divmod(bags + over, rules.bag_limit)
    if penalties:
        items.append(Item("bags", -penalties * rules.bag_penalty, penalties * rules.bag_limit))
    return tuple(items), bags


def penalty(table: Table, ruling: Ruling) -> str:
    """What a ruling costs the side that pays: "3-books", "set" or "game"."""
    kind = table.rules.renege_penalty
    if kind == "3-books" or (kind == "game" and ruling.offenders):
        return kind
    return "set" if table.contract(ruling.giver) else "3-books"


def penalised(table: Table, kind: str) -> list[Side]:
    """The sides that the referee has given this penalty, in order, once for each ruling."""
    return [ruling.giver for ruling in table.rulings if penalty(table, ruling) == kind]


def books_held(table: Table) -> list[int]:
    """Each side's tricks once the referee's rulings are carried out, in order."""
    books = [table.won(side) for side in table.rules.sides]
    for giver in penalised(table, "3-books"):
        given = min(BOOKS_FOR_A_RENEGE, books[giver])
        books[giver] -= given
        books[1 - giver] += given
    return books


def books_counting(table: Table, side: Side) -> int:
    """Those that count towards a side's contract, once books have moved."""
    return max(0, table.towards_contract(side) + books_held(table)[side] - table.won(side))


def contract_bid(table: Table, side: Side) -> Bid | None:
    """A side's whole contract as one bid; None when it has only nils and zeros."""
    return table.team_bid(side) or (Bid(table.contract(side)) if table.contract(side) else None)


def score_hand(table: Table, how: str = "played") -> HandResult:
    rules, books, sides = table.rules, books_held(table), []
    set_by_referee = penalised(table, "set")
    for side in rules.sides:
        tricks = table.contract(side) if how == "books-made" else books[side]
        items: tuple[Item, ...] = ()
        bags = table.bags[side]
        if how == "played" and table.bids_itself:
            items = (Item("unbid", 10 * tricks, tricks),)
        elif how in ("played", "books-made"):
            nils = [(s, bid, table.taken[s]) for s, bid in table.bids if bid.is_nil and rules.side_of(s) == side]
            items, bags = score_side(rules, contract_bid(table, side), nils, tricks, bags, side in set_by_referee)
        total = table.scores[side] + sum(item.points for item in items)
        sides.append(SideScore(table.contract(side), tricks, books[side] - table.won(side), items, total, bags))
    boston = next((side for side in rules.sides if table.won(side) == rules.hand_size), None)
    return HandResult(table.hand_number, table.dealer, how, table.bids, table.taken, tuple(sides), boston)
