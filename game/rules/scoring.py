"""What a hand is worth."""

from collections.abc import Sequence

from game.rules.actions import Bid
from game.rules.options import Rules
from game.rules.results import HandResult, Item, SideScore
from game.rules.seats import Seat, Side
from game.rules.table import Table

DIME = 10
BOOKS_FOR_A_RENEGE = 3


def stakes(rules: Rules, bid: Bid) -> tuple[int, int]:
    """The points for making a contract or a nil, and for failing."""
    if not bid.tricks:
        worth = rules.nil * (2 if bid.blind else 1)
        return worth, -worth
    if bid.blind:
        return 20 * bid.tricks, -20 * bid.tricks
    if rules.dime and bid.tricks >= DIME:
        lost = 10 * bid.tricks if rules.failed_dime == "bid" else int(rules.failed_dime)
        return 200 + 10 * (bid.tricks - DIME), -lost
    return 10 * bid.tricks, -10 * bid.tricks if rules.set_penalty == "bid" else 0


def score_side(
    rules: Rules, contract: Bid | None, nils: Sequence[tuple[Seat, Bid, int]], tricks: int, bags: int
) -> tuple[tuple[Item, ...], int]:
    """A side's score sheet and its bags afterwards.

    `nils` gives each nil bidder's seat, bid and own tricks; `tricks` is all that the side holds after books move.
    """
    items = []
    apart = 0 if rules.failed_nil_helps else min(tricks, sum(taken for _, _, taken in nils))
    over = tricks
    if contract:
        won, lost = stakes(rules, contract)
        if tricks - apart >= contract.tricks:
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


def books_held(table: Table) -> list[int]:
    """Each side's tricks once the referee's rulings are carried out, in order."""
    books = [table.won(side) for side in table.rules.sides]
    for ruling in table.rulings:
        given = min(BOOKS_FOR_A_RENEGE, books[ruling.giver])
        books[ruling.giver] -= given
        books[1 - ruling.giver] += given
    return books


def contract_bid(table: Table, side: Side) -> Bid | None:
    """A side's whole contract as one bid; None when it has only nils."""
    return table.team_bid(side) or (Bid(table.contract(side)) if table.contract(side) else None)


def score_hand(table: Table, how: str = "played") -> HandResult:
    rules, books, sides = table.rules, books_held(table), []
    for side in rules.sides:
        tricks = table.contract(side) if how == "books-made" else books[side]
        items: tuple[Item, ...] = ()
        bags = table.bags[side]
        if how == "played" and table.bids_itself:
            items = (Item("unbid", 10 * tricks, tricks),)
        elif how != "no-spades":
            nils = [(s, bid, table.taken[s]) for s, bid in table.bids if not bid.tricks and rules.side_of(s) == side]
            items, bags = score_side(rules, contract_bid(table, side), nils, tricks, bags)
        total = table.scores[side] + sum(item.points for item in items)
        sides.append(SideScore(table.contract(side), tricks, books[side] - table.won(side), items, total, bags))
    return HandResult(table.hand_number, table.dealer, how, table.bids, table.taken, tuple(sides))
