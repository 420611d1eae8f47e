"""Rebuilds the table that a request describes, by taking the rules' own steps."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.cli import protocol
from game.cli.protocol import LARGEST_NUMBER, Json, ProtocolError, optional, required
from game.rules import Answer, IllegalAction, Look, Phase, PlaceBid, Play, State, Table, ThrowIn, View, apply, bidding
from game.rules.actions import Gather, Score
from game.rules.cards import Card, card_name
from game.rules.options import Rules
from game.rules.seats import SEAT_LETTERS, SEAT_NAMES, SEATS, Seat, put
from game.rules.table import BIDDING
from game.rules.tricks import first_leader, gathered, with_card, with_trick


def _dealt(request: Json, rules: Rules | None = None) -> Table:
    rules = rules or protocol.read_rules(required(request, "rules"))
    bags = protocol.read_by_side(request, "bags", rules)
    table = Table(
        rules,
        scores=protocol.read_by_side(request, "scores", rules, least=-LARGEST_NUMBER),
        bags=bags if rules.bag_limit else (0,) * len(bags),
        sets=protocol.read_by_side(request, "sets", rules),
        dealer=protocol.read_seat(required(request, "dealer"), "dealer", rules),
        hand_number=protocol.read_number(optional(request, "hand_number", 1), "hand_number", least=1),
        time_up=protocol.read_flag(request, "time_up") and rules.minutes > 0,
        sets_in_a_row=protocol.read_by_side(request, "sets_in_a_row", rules),
        hands_played=protocol.read_number(optional(request, "hands_played", 0), "hands_played"),
    )
    return bidding.open_bidding(table)


def _up_to_a_bid(table: Table, request: Json, blind: Phase | None = None, nil: Seat | None = None) -> Table:
    """Blind bids other than `blind` were turned down, and the counts given were said, bar that of a `nil` bidder."""
    while table.phase in (Phase.BLIND_SIX, Phase.BLIND_NIL) and table.phase is not blind:
        table = bidding.with_look(table, Look(table.actors[0]))
    for seat, count in protocol.read_counts(request, table.rules).items():
        if table.phase is Phase.COUNT and seat in table.actors and seat != nil:
            table = bidding.with_count(table, count)
    return table


def _with_bids(table: Table, request: Json, hands: Mapping[Seat, tuple[Card, ...]]) -> Table:
    for number, (seats, bid) in enumerate(protocol.read_bids(request, table.rules), 1):
        if table.bids_itself:
            raise ProtocolError("the first hand bids itself: leave bids empty, or give a later hand_number")
        if table.phase not in BIDDING:
            raise ProtocolError(f"bid {number} is one too many: the bidding is over")
        blind = (Phase.BLIND_SIX if bid.tricks else Phase.BLIND_NIL) if bid.blind else None
        table = _up_to_a_bid(table, request, blind, seats[0] if bid.is_nil else None)
        seat = next((each for each in table.actors if each in seats), seats[0])
        try:
            if table.phase is Phase.COUNT:  # so that a bid out of turn is not told to give a count
                table = replace(table, phase=Phase.BID, actors=tuple(sorted(table.rules.team_of(table.actors[0]))))
            table = bidding.with_bid(table, PlaceBid(seat, bid), hands.get(seat))
        except IllegalAction as error:
            raise ProtocolError(f"bid {number} is illegal: {error}") from None
    return _up_to_a_bid(table, request)


def _after_bids(dealt: Table, request: Json, hands: Mapping[Seat, tuple[Card, ...]]) -> Table:
    """A whiz or mirror bid is checked against the bidder's cards where they are known and none were passed."""
    table = _with_bids(dealt, request, {})
    passers = () if table.phase in BIDDING else [seat for seat, _ in bidding.passes_due(table)]
    return _with_bids(dealt, request, {seat: hand for seat, hand in hands.items() if seat not in passers})


def _up_to_the_lead(table: Table) -> Table:
    """The books were not taken as made, and any cards have been passed."""
    if table.phase in BIDDING:
        raise ProtocolError(f"the bidding is not over: {SEAT_NAMES[table.actors[0]]} has yet to bid")
    if table.phase is Phase.OFFER:
        table = bidding.with_answer(table, Answer(table.actors[0], agree=False))
    return bidding.move_on(replace(table, passes_made=len(bidding.passes_due(table))))


def _played(state: State, plays: Sequence[Card]) -> State:
    for number, card in enumerate(plays, 1):
        try:
            state, _ = apply(state, Play(state.table.actors[0], card))
        except IllegalAction as error:
            raise ProtocolError(f"play {number} ({card}) is illegal: {error}") from None
        if state.table.phase is Phase.GATHER:
            state, _ = apply(state, Gather())
    return state


def _players(table: Table, leader: Seat, plays: Sequence[Card]) -> list[Seat]:
    """Who played each card, and then who is next, if anyone. The order of play follows from the cards alone."""
    table, seats = with_trick(table, leader), [leader]
    for card in plays:
        table = with_card(table, card)
        table = gathered(table) if table.phase is Phase.GATHER else table
        seats += table.actors[:1]
    return seats


def _by_seat(plays: Sequence[Card], players: Sequence[Seat]) -> tuple[tuple[Card, ...], ...]:
    return tuple(tuple(card for card, by in zip(plays, players, strict=True) if by == each) for each in SEATS)


def _inferred_leader(table: Table, seat: Seat, hand: tuple[Card, ...], plays: Sequence[Card]) -> Seat:
    if table.rules.first_lead != "lowest-club":
        return first_leader(table, ())
    club = table.rules.pack.lowest_club
    if not plays and club not in hand:
        raise ProtocolError(f"it is not {SEAT_NAMES[seat]}'s turn: whoever holds the {card_name(club)} leads")
    return next(leader for leader in table.rules.seats if _players(table, leader, plays)[-1] == seat)


def _check_size(table: Table, seat: Seat, hand: tuple[Card, ...], played: int) -> None:
    if len(hand) != (left := table.rules.hand_size - played):
        raise ProtocolError(f"hand must be {left} cards, not {len(hand)}: {SEAT_NAMES[seat]} has played {played}")


def _discards(request: Json, table: Table, seen: tuple[Card, ...]) -> tuple[Card, ...]:
    rules = table.rules
    discards = protocol.read_cards(optional(request, "discards", []), "discards", rules) if rules.has_stock else ()
    protocol.refuse_repeats(seen + discards, "hand, plays and discards")
    if len(discards) > rules.hand_size:
        raise ProtocolError(f"discards must be at most {rules.hand_size} cards, not {len(discards)}")
    return discards


def view_from(request: Json) -> View:
    """The seat's view in a `legal`, `move` or `read` request. Raises ProtocolError unless it is that seat's turn."""
    dealt = _dealt(request)
    rules, seat = dealt.rules, protocol.read_seat(required(request, "seat"), "seat", dealt.rules)
    hand = protocol.read_cards(required(request, "hand"), "hand", rules)
    plays = protocol.read_cards(optional(request, "plays", []), "plays", rules)
    protocol.refuse_repeats(hand + plays, "hand and plays")
    discards = _discards(request, dealt, hand + plays)
    if len(plays) >= (every := rules.players * rules.hand_size):
        raise ProtocolError(f"the hand is over: all {every} cards have been played")
    hand, table = rules.pack.sort(hand), _after_bids(dealt, request, {})
    if table.phase in BIDDING and not plays:
        view = View(table, seat, hand, discards=discards)
        _check_size(table, seat, hand, 0)
        if not view.legal_bids:
            raise ProtocolError(f"it is {SEAT_NAMES[table.actors[0]]}'s turn to bid, not {SEAT_NAMES[seat]}'s")
        return view
    table = _up_to_the_lead(table)
    *players, turn = order = _players(table, _inferred_leader(table, seat, hand, plays), plays)
    if turn != seat:
        raise ProtocolError(f"it is {SEAT_NAMES[turn]}'s turn to play, not {SEAT_NAMES[seat]}'s")
    _check_size(table, seat, hand, players.count(seat))
    # A card that is improper among the cards its player is known to have held is improper whatever else they held.
    known = _by_seat(plays, players)
    known = put(known, seat, rules.pack.sort(known[seat] + hand))
    _after_bids(dealt, request, {seat: known[seat]})
    view = _played(State(with_trick(table, order[0]), known), plays).view(seat)
    return replace(view, may_take_back=False, discards=discards)


def finished(hand: Json, rules: Rules) -> Table | None:
    """The table after the last card of one of `earlier`; None if there is no telling who held what."""
    bids = protocol.read_bids(hand, rules)
    # Where the hand's number or the scores are left out, they were such as to allow its bids.
    behind = {rules.side_letters[rules.side_of(seats[0])]: -rules.blind_behind for seats, bid in bids if bid.blind}
    usual = {"hand_number": 2 if bids else 1, "scores": behind}
    hand = usual | {key: value for key, value in hand.items() if value is not None}
    dealt = _dealt(hand, rules)
    if protocol.read_flag(hand, "thrown_in"):
        return None
    plays = protocol.read_cards(required(hand, "plays"), "plays", rules)
    protocol.refuse_repeats(plays, "plays")
    if len(plays) != (every := rules.players * rules.hand_size):
        raise ProtocolError(f"plays must be all {every} cards, not {len(plays)}")
    table, by_cards = _up_to_the_lead(_after_bids(dealt, hand, {})), rules.first_lead == "lowest-club"
    named = optional(hand, "leader", SEAT_LETTERS[table.dealer])
    leader = protocol.read_seat(named, "leader", rules) if by_cards else first_leader(table, ())
    hands = _by_seat(plays, _players(table, leader, plays))
    table = _played(State(with_trick(table, leader), hands), plays).table
    if by_cards and "leader" not in hand:
        return None
    _after_bids(dealt, hand, dict(enumerate(hands)))
    return table


def _thrown_in(state: State) -> State:
    table = state.table
    if table.phase is Phase.OFFER:
        while state.table.phase is Phase.OFFER:
            state, _ = apply(state, Answer(state.table.actors[0], agree=True))
        return state
    if table.bids and table.phase not in BIDDING:
        raise ProtocolError("the hand cannot be thrown in: these rules do not count the books as made on these bids")
    rules = table.rules
    if not (rules.no_spades_throw_in or rules.no_faces_throw_in):
        raise ProtocolError("the hand cannot be thrown in: these rules have no throw-in before the bids are made")
    table = replace(table, blind_six_open=frozenset(), blind_nil_open=frozenset(), counts=())
    state = replace(state, table=table)
    for seat in rules.seats:
        if state.view(seat).may_throw_in:
            return apply(state, ThrowIn(seat))[0]
    if not any(bidding.grounds_to_throw_in(rules, state.hands[seat]) for seat in rules.seats):
        held = ["a spade"] * rules.no_spades_throw_in + ["a face card or an ace"] * rules.no_faces_throw_in
        raise ProtocolError(f"the hand cannot be thrown in: every player holds {' and '.join(held)}")
    raise ProtocolError("the hand cannot be thrown in: the bidding has begun and is not over")


def scored(request: Json) -> Table:
    """The table once the hand in a `score` request has been scored."""
    dealt = _dealt(request)
    rules, thrown_in = dealt.rules, protocol.read_flag(request, "thrown_in")
    hands = protocol.read_deal(required(request, "deal"), rules)
    plays = protocol.read_cards(optional(request, "plays", []), "plays", rules)
    protocol.refuse_repeats(plays, "plays")
    challenges = protocol.read_challenges(request, rules)
    table = _after_bids(dealt, request, dict(enumerate(hands)))
    if thrown_in:
        if plays or challenges:
            raise ProtocolError("a hand that is thrown in has no plays or challenges")
        return _thrown_in(State(table, hands)).table
    table = _up_to_the_lead(table)
    if len(plays) != (every := rules.players * rules.hand_size):
        raise ProtocolError(f"plays must be all {every} cards, not {len(plays)}, unless thrown_in is true")
    state = _played(State(with_trick(table, first_leader(table, hands)), hands), plays)
    for challenge in challenges:
        try:
            state, _ = apply(state, challenge)
        except IllegalAction as error:
            raise ProtocolError(f"a challenge is refused: {error}") from None
    return apply(state, Score())[0].table
