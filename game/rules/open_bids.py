"""What the rules leave a player to bid, given the bids already made."""

from game.rules.actions import NIL, Bid, number_bid
from game.rules.seats import Seat
from game.rules.table import Table

LEAST_TOTAL = 11


def _partners_bid(table: Table, seat: Seat) -> Bid | None:
    partner = table.rules.partner_of(seat)
    return None if partner is None else table.bid_of(partner)


def _may_bid_nil(table: Table, seat: Seat) -> bool:
    rules, partners = table.rules, _partners_bid(table, seat)
    if not rules.nil:
        return False
    if rules.bidding == "team":
        return not (partners or table.is_nil(seat) or table.count_of(seat))
    if partners is None:
        return True
    return partners.tricks >= rules.board and not (rules.bidding == "suicide" and partners.is_nil)


def _numbers(table: Table, seat: Seat) -> range:
    rules, partners = table.rules, _partners_bid(table, seat)
    most = rules.hand_size
    if rules.bidding == "team":
        return range(max(1, rules.board), most + 1)
    if rules.bidding == "suicide":
        return range(0) if partners and not partners.is_nil else range(max(rules.least_bid, rules.board), most + 1)
    if partners:
        return range(max(rules.least_bid, rules.board - partners.tricks), most - partners.tricks + 1)
    room_for_partner = rules.least_bid if rules.partners and not rules.nil else 0
    return range(rules.least_bid, most - room_for_partner + 1)


def within_total(table: Table, seat: Seat, bids: tuple[Bid, ...]) -> tuple[Bid, ...]:
    """Those of `bids` that `table_total` allows, or all of them if it would leave none."""
    rules = table.rules
    if rules.table_total == "any":
        return bids
    so_far = sum(bid.tricks for _, bid in table.bids)

    def allowed(bid: Bid) -> bool:
        for_team = bid.tricks and (bid.blind or rules.bidding == "team")
        speaks_for = rules.team_of(seat) if for_team else (seat,)
        if not all(other in speaks_for or table.has_bid(other) for other in rules.seats):
            return True
        total = so_far + bid.tricks
        return total != rules.hand_size if rules.table_total == "not-exact" else total >= LEAST_TOTAL

    return tuple(filter(allowed, bids)) or bids


def open_bids(table: Table, seat: Seat) -> tuple[Bid, ...]:
    """For a seat that has seen its cards, where the bid does not follow from them as in whiz and mirror."""
    nil = (NIL,) if _may_bid_nil(table, seat) else ()
    return within_total(table, seat, nil + tuple(map(number_bid, _numbers(table, seat))))
