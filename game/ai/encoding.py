"""From a seat's view to the kernel's Position."""

from collections.abc import Iterator

from game.ai.kernel.auction import INDIVIDUAL, MIRROR, SUICIDE, TEAM, WHIZ, Auction, Bids
from game.ai.kernel.goals import Goals
from game.ai.kernel.hand_value import HandEvaluator
from game.ai.kernel.playout import BidPlayout
from game.ai.kernel.position import Position
from game.ai.learned_tables import hand_weights
from game.rules.bits import TRUMPS
from game.rules.options import Rules
from game.rules.scoring import books_held
from game.rules.seats import SEATS, Seat, left_of, opposite
from game.rules.table import Table

_KINDS = {"individual": INDIVIDUAL, "team": TEAM, "whiz": WHIZ, "mirror": MIRROR, "suicide": SUICIDE}


def packed(by_seat: list[int] | tuple[int, ...]) -> int:
    return sum(value << 8 * seat for seat, value in enumerate(by_seat))


def overtrick_worth(rules: Rules) -> float:
    """In the long run, with each bag paying its share of the penalty."""
    return rules.overtrick - (rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0)


def blank_position(rules: Rules, bids_itself: bool = False) -> Position:
    shy = 15 if overtrick_worth(rules) < 0 and not bids_itself else 0
    pack = rules.pack.mask(rules.pack.cards)
    return Position(pack, rules.partners, rules.failed_nil_helps, rules.lead_spades == "anytime", Goals(shy))


def auction_for(rules: Rules) -> Auction:
    pack = rules.pack.mask(rules.pack.cards)
    hand_value = HandEvaluator(hand_weights((pack & TRUMPS).bit_count()), pack)
    shy = overtrick_worth(rules) < -2
    return Auction(
        hand_value, _KINDS[rules.bidding], rules.partners, rules.board, rules.nil, rules.nil_pass, rules.dime, shy
    )


def bid_playout_for(rules: Rules, dealer: Seat) -> BidPlayout:
    opening_card = rules.pack.place[rules.pack.lowest_club] if rules.first_lead == "lowest-club" else -1
    return BidPlayout(blank_position(rules), auction_for(rules), left_of(dealer), opening_card, rules.blind_nil_pass)


def share_of(table: Table, seat: Seat) -> int:
    """The tricks that a seat is expected to bring to the contract; 0 for nil, or before it bids."""
    if table.bids_itself:
        return 3 + seat // 2
    team = table.team_bid(table.rules.side_of(seat))
    if team is None:
        bid = table.bid_of(seat)
        return bid.tricks if bid else 0
    mine, partners = table.count_of(seat), table.count_of(opposite(seat))
    lead = mine.sure - partners.sure if mine and partners else 0
    return max(0, min(team.tricks, (team.tricks + lead + seat // 2) // 2))


def bids_of(table: Table) -> Bids:
    return Bids(
        packed([share_of(table, seat) for seat in SEATS]),
        sum(1 << seat for seat in SEATS if table.is_nil(seat)),
        sum(1 << seat for seat in SEATS if table.has_bid(seat)),
    )


def opening(table: Table) -> Position:
    """The position before the first card, with the bids made so far."""
    position = blank_position(table.rules, table.bids_itself)
    first = table.tricks[0] if table.tricks else table.trick
    bids = bids_of(table)
    position.start(bids.tricks, bids.nils, first.leader if first else left_of(table.dealer))
    return position


def replayed(table: Table, position: Position) -> Iterator[int]:
    """Carry the opening position through the cards played, yielding each card's place just before it falls."""
    places = table.rules.pack.place
    for seat, card in table.plays:
        place = places[card]
        yield place
        position.voids &= ~(1 << 4 * seat + (place >> 4))  # so that was a renege
        position.play(place)


def position_of(table: Table) -> Position:
    position = opening(table)
    for _ in replayed(table, position):
        pass
    if table.rulings:
        for side, held in enumerate(books_held(table)):
            position.credit(side, held - table.won(side))
    return position
