"""From the deal to the first lead: blinds, counts, bids, the offer of made books, and who passes."""

from dataclasses import replace

from game.rules.actions import BLIND_NIL, NIL, Answer, Bid, Count, Look, PlaceBid
from game.rules.cards import SPADES, Card
from game.rules.errors import IllegalAction
from game.rules.seats import SEAT_NAMES, SEATS, Seat, clockwise_from, left_of, opposite
from game.rules.table import BIDDING, Phase, Table

FAR_BEHIND = 100


def expect(table: Table, seat: Seat | None, *phases: Phase) -> None:
    """Refuse an action that comes at the wrong time or from the wrong seat."""
    if table.phase not in phases:
        raise IllegalAction(f"the game is waiting for {table.phase.value}")
    if seat is not None and seat not in table.actors:
        raise IllegalAction(f"it is {SEAT_NAMES[table.actors[0]]}'s turn, not {SEAT_NAMES[seat]}'s")


def open_bidding(table: Table) -> Table:
    """The table once the cards are dealt."""
    rules = table.rules
    if rules.partners and not table.bids_itself:
        behind = frozenset(s for s in rules.sides if table.scores[1 - s] - table.scores[s] >= FAR_BEHIND)
        nil_sides = {"off": (), "behind": behind, "always": rules.sides}[rules.blind_nil]
        table = replace(
            table,
            blind_six_open=behind if rules.blind_six else frozenset(),
            blind_nil_open=frozenset(seat for seat in SEATS if rules.side_of(seat) in nil_sides),
        )
        table = replace(table, late_lookers=frozenset(seat for seat in SEATS if not table.has_looked(seat)))
    return move_on(table)


def move_on(table: Table) -> Table:
    """Find the next decision. The phase is PLAY with no trick when only the first leader is still to be found."""
    rules = table.rules
    order = clockwise_from(left_of(table.dealer))
    for seat in () if table.bids_itself else order:
        if table.has_bid(seat):
            continue
        team = (seat, opposite(seat))
        if rules.side_of(seat) in table.blind_six_open:
            return replace(table, phase=Phase.BLIND_SIX, actors=team)
        if rules.bidding == "team":
            silent = tuple(each for each in team if not table.count_of(each))
            return replace(table, phase=Phase.COUNT if silent else Phase.BID, actors=silent or team)
        return replace(table, phase=Phase.BLIND_NIL if seat in table.blind_nil_open else Phase.BID, actors=(seat,))
    if books_on_offer(table) and all(table.answers):
        if len(table.answers) == len(rules.sides):
            return replace(table, phase=Phase.SCORE, actors=())
        seat = order[len(table.answers)]
        return replace(table, phase=Phase.OFFER, actors=(seat, opposite(seat)) if rules.partners else (seat,))
    if due := passes_due(table)[table.passes_made :]:
        return replace(table, phase=Phase.PASS, actors=(due[0][0],))
    return replace(table, phase=Phase.PLAY, actors=())


def _may_bid_nil(table: Table, seat: Seat) -> bool:
    rules = table.rules
    partners = table.bid_of(opposite(seat)) if rules.partners else None
    if not rules.nil or partners is None:
        return rules.nil > 0
    return partners.tricks >= max(rules.board, rules.bidding == "suicide")


def legal_bids(table: Table, seat: Seat, hand: tuple[Card, ...]) -> tuple[Bid, ...]:
    """The bids open to a seat now: only blind ones while its cards are face down."""
    rules = table.rules
    if table.phase is Phase.COUNT and seat % 2 == table.actors[0] % 2:
        table = replace(table, phase=Phase.BID, actors=(seat,))  # a team need not confer before it bids
    if table.phase not in BIDDING or seat not in table.actors:
        return ()
    if table.phase is Phase.BLIND_SIX:
        return tuple(Bid(tricks, blind=True) for tricks in range(6, 14))
    if table.phase is Phase.BLIND_NIL:
        return (BLIND_NIL,)
    if rules.bidding in ("whiz", "mirror"):
        spades = Bid(len(rules.pack.of_suit(hand, SPADES)))
        return (NIL, spades) if rules.bidding == "whiz" and spades != NIL else (spades,)
    partners = table.bid_of(opposite(seat)) if rules.partners else None
    if rules.bidding == "suicide" and partners and partners.tricks:
        return (NIL,)
    if partners:
        numbers = range(max(1, rules.board - partners.tricks), 14 - partners.tricks)
    elif rules.bidding == "individual":
        numbers = range(1, 13 if rules.partners and not rules.nil else 14)
    else:
        numbers = range(max(1, rules.board), 14)
    return ((NIL,) if _may_bid_nil(table, seat) else ()) + tuple(map(Bid, numbers))


def _listed(bids: tuple[Bid, ...]) -> str:
    numbers = [bid for bid in bids if bid.tricks]
    words = [str(bid) for bid in bids if not bid.tricks]
    words += [f"{numbers[0]} to {numbers[-1].tricks}"] if len(numbers) > 1 else map(str, numbers)
    return " or ".join(words)


def with_bid(table: Table, action: PlaceBid, hand: tuple[Card, ...] | None) -> Table:
    """Write a bid. Without the `hand`, a whiz or mirror bid is taken on trust."""
    seat, bid = action.seat, action.bid
    if hand is None:
        hand = table.rules.pack.of_suit(table.rules.pack.cards, SPADES)[: max(0, min(13, bid.tricks))]
    legal = legal_bids(table, seat, hand)
    if not legal:
        expect(table, seat, *BIDDING)
    if bid not in legal:
        raise IllegalAction(f"{SEAT_NAMES[seat]} cannot bid {bid}: the choice is {_listed(legal)}")
    table = replace(
        table, bids=(*table.bids, (seat, bid)), blind_six_open=table.blind_six_open - {table.rules.side_of(seat)}
    )
    still_open = (each for each in table.blind_nil_open if not table.has_bid(each) and _may_bid_nil(table, each))
    return move_on(replace(table, blind_nil_open=frozenset(still_open)))


def with_look(table: Table, action: Look) -> Table:
    expect(table, action.seat, Phase.BLIND_SIX, Phase.BLIND_NIL)
    if table.phase is Phase.BLIND_SIX:
        return move_on(replace(table, blind_six_open=table.blind_six_open - {table.rules.side_of(action.seat)}))
    return move_on(replace(table, blind_nil_open=table.blind_nil_open - {action.seat}))


def with_count(table: Table, count: Count) -> Table:
    expect(table, count.seat, Phase.COUNT)
    if min(count.sure, count.possible) < 0 or count.sure + count.possible > 13:
        raise IllegalAction("a count is from 0 to 13 books, possibles included")
    return move_on(replace(table, counts=(*table.counts, count)))


def with_answer(table: Table, answer: Answer) -> Table:
    expect(table, answer.seat, Phase.OFFER)
    return move_on(replace(table, answers=(*table.answers, answer.agree)))


def books_on_offer(table: Table) -> bool:
    if table.rules.books_made == "off" or not table.bids or any(b.blind or not b.tricks for _, b in table.bids):
        return False
    total = sum(table.contract(side) for side in table.rules.sides)
    return total == 10 or (total < 10 and table.rules.books_made == "10-or-fewer")


def books_made(table: Table) -> bool:
    return len(table.answers) == len(table.rules.sides) and all(table.answers)


def passes_due(table: Table) -> tuple[tuple[Seat, int], ...]:
    """Who passes in this hand, in order, and how many cards."""
    due: list[tuple[Seat, int]] = []
    for seat, bid in table.bids:
        count = table.rules.blind_nil_pass if bid.blind else table.rules.nil_pass
        if not bid.tricks and count and not table.is_nil(opposite(seat)):
            due += [(seat, count), (opposite(seat), count)]
    return tuple(due)


def cards_to_pass(table: Table) -> int:
    return passes_due(table)[table.passes_made][1] if table.phase is Phase.PASS else 0


def may_throw_in(table: Table, seat: Seat, hand: tuple[Card, ...]) -> bool:
    """No turn is given for this, since being asked would tell the table what the hand lacks."""
    if not table.rules.no_spades_throw_in or len(hand) != 13 or table.rules.pack.of_suit(hand, SPADES):
        return False
    if table.bids_itself:
        return table.phase is Phase.PLAY and not table.plays
    if table.phase not in BIDDING or not table.has_looked(seat):
        return False
    if seat in table.late_lookers:
        return not table.has_bid(seat) and not table.count_of(seat)
    return not table.bids and not table.counts
