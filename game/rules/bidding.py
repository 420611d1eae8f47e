"""From the deal to the first lead: blinds, counts, bids, the offer of made books, and who passes."""

from dataclasses import replace

from game.rules.actions import BLIND_NIL, NIL, Answer, Bid, Count, Look, PlaceBid
from game.rules.cards import SPADES, Card, is_face
from game.rules.errors import IllegalAction
from game.rules.open_bids import open_bids, within_total
from game.rules.options import Rules
from game.rules.seats import SEAT_NAMES, Seat
from game.rules.table import BIDDING, Phase, Table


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
        behind = frozenset(s for s in rules.sides if table.scores[1 - s] - table.scores[s] >= rules.blind_behind)
        nil_sides = {"off": (), "behind": behind, "always": rules.sides}[rules.blind_nil]
        table = replace(
            table,
            blind_six_open=behind if rules.blind_six else frozenset(),
            blind_nil_open=frozenset(seat for seat in rules.seats if rules.side_of(seat) in nil_sides),
        )
        table = replace(table, late_lookers=frozenset(seat for seat in rules.seats if not table.has_looked(seat)))
    return move_on(table)


def move_on(table: Table) -> Table:
    """Find the next decision. The phase is PLAY with no trick when only the first leader is still to be found."""
    rules = table.rules
    order = rules.clockwise_from(rules.left_of(table.dealer))
    for seat in () if table.bids_itself else order:
        team = rules.team_of(seat)
        if all(map(table.has_bid, team if rules.bidding == "team" else (seat,))):
            continue
        if rules.side_of(seat) in table.blind_six_open:
            return replace(table, phase=Phase.BLIND_SIX, actors=team)
        if rules.bidding == "team":
            if any(map(table.is_nil, team)):
                return replace(table, phase=Phase.BID, actors=tuple(s for s in team if not table.is_nil(s)))
            silent = tuple(each for each in team if not table.count_of(each))
            return replace(table, phase=Phase.COUNT if silent else Phase.BID, actors=silent or team)
        return replace(table, phase=Phase.BLIND_NIL if seat in table.blind_nil_open else Phase.BID, actors=(seat,))
    if books_on_offer(table) and all(table.answers):
        if len(table.answers) == len(rules.sides):
            return replace(table, phase=Phase.SCORE, actors=())
        seat = order[len(table.answers)]
        return replace(table, phase=Phase.OFFER, actors=rules.team_of(seat))
    if due := passes_due(table)[table.passes_made :]:
        return replace(table, phase=Phase.PASS, actors=(due[0][0],))
    return replace(table, phase=Phase.PLAY, actors=())


def legal_bids(table: Table, seat: Seat, hand: tuple[Card, ...]) -> tuple[Bid, ...]:
    """The bids open to a seat now: only blind ones while its cards are face down."""
    rules = table.rules
    # Either partner may speak for a team, and it need not confer before it bids.
    speakers = rules.team_of(seat) if rules.bidding == "team" else (seat,)
    if table.phase not in BIDDING or not any(each in table.actors for each in speakers):
        return ()
    if table.phase is Phase.BLIND_SIX:
        blind = range(rules.blind_least, rules.hand_size + 1)
        return within_total(table, seat, tuple(Bid(tricks, blind=True) for tricks in blind))
    if table.phase is Phase.BLIND_NIL:
        return (BLIND_NIL,)
    if rules.bidding in ("whiz", "mirror"):
        spades = Bid(len(rules.pack.of_suit(hand, SPADES)))
        return (NIL, spades) if rules.bidding == "whiz" and spades != NIL else (spades,)
    return open_bids(table, seat)


def _listed(bids: tuple[Bid, ...]) -> str:
    runs: list[list[Bid]] = []
    for bid in bids:
        if runs and not runs[-1][-1].is_nil and bid.tricks == runs[-1][-1].tricks + 1:
            runs[-1].append(bid)
        else:
            runs.append([bid])
    return " or ".join(f"{run[0]} to {run[-1].tricks}" if len(run) > 1 else str(run[0]) for run in runs)


def with_bid(table: Table, action: PlaceBid, hand: tuple[Card, ...] | None) -> Table:
    """Write a bid. Without the `hand`, a whiz or mirror bid is taken on trust."""
    seat, bid = action.seat, action.bid
    if hand is None:
        hand = table.rules.pack.of_suit(table.rules.pack.cards, SPADES)[: max(0, bid.tricks)]
    legal = legal_bids(table, seat, hand)
    if not legal:
        expect(table, seat, *BIDDING)
    if bid not in legal:
        raise IllegalAction(f"{SEAT_NAMES[seat]} cannot bid {bid}: the choice is {_listed(legal)}")
    table = replace(
        table, bids=(*table.bids, (seat, bid)), blind_six_open=table.blind_six_open - {table.rules.side_of(seat)}
    )
    still_open = (each for each in table.blind_nil_open if not table.has_bid(each) and NIL in open_bids(table, each))
    return move_on(replace(table, blind_nil_open=frozenset(still_open)))


def with_look(table: Table, action: Look) -> Table:
    expect(table, action.seat, Phase.BLIND_SIX, Phase.BLIND_NIL)
    if table.phase is Phase.BLIND_SIX:
        return move_on(replace(table, blind_six_open=table.blind_six_open - {table.rules.side_of(action.seat)}))
    return move_on(replace(table, blind_nil_open=table.blind_nil_open - {action.seat}))


def with_count(table: Table, count: Count) -> Table:
    expect(table, count.seat, Phase.COUNT)
    if min(count.sure, count.possible) < 0 or count.sure + count.possible > table.rules.hand_size:
        raise IllegalAction(f"a count is from 0 to {table.rules.hand_size} books, possibles included")
    return move_on(replace(table, counts=(*table.counts, count)))


def without_count(table: Table, seat: Seat) -> Table:
    expect(table, seat, Phase.BID)
    if not table.count_of(seat):
        raise IllegalAction(f"{SEAT_NAMES[seat]} has no count to correct")
    counts = tuple(count for count in table.counts if count.seat != seat)
    return replace(table, counts=counts, phase=Phase.COUNT, actors=(seat,))


def with_answer(table: Table, answer: Answer) -> Table:
    expect(table, answer.seat, Phase.OFFER)
    return move_on(replace(table, answers=(*table.answers, answer.agree)))


def books_on_offer(table: Table) -> bool:
    if table.rules.books_made == "off" or not table.bids or any(b.blind or b.is_nil for _, b in table.bids):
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
        partner = table.rules.partner_of(seat)
        if bid.is_nil and count and partner is not None and not table.is_nil(partner):
            due += [(seat, count), (partner, count)]
    return tuple(due)


def cards_to_pass(table: Table) -> int:
    return passes_due(table)[table.passes_made][1] if table.phase is Phase.PASS else 0


def grounds_to_throw_in(rules: Rules, hand: tuple[Card, ...]) -> str | None:
    """What a hand lacks that lets it be thrown in: "no-spades" or "no-faces"."""
    if rules.no_spades_throw_in and not rules.pack.of_suit(hand, SPADES):
        return "no-spades"
    return "no-faces" if rules.no_faces_throw_in and not any(map(is_face, hand)) else None


def may_throw_in(table: Table, seat: Seat, hand: tuple[Card, ...]) -> bool:
    """No turn is given for this, since being asked would tell the table what the hand lacks."""
    if len(hand) != table.rules.hand_size or not grounds_to_throw_in(table.rules, hand):
        return False
    if table.bids_itself:
        return table.phase is Phase.PLAY and not table.plays
    if table.phase not in BIDDING or not table.has_looked(seat):
        return False
    if seat in table.late_lookers:
        return not table.has_bid(seat) and not table.count_of(seat)
    return not table.bids and not table.counts
