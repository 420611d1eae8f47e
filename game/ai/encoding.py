"""From a seat's view to the kernel's Position."""

from collections.abc import Iterator
from functools import lru_cache

from game.ai.kernel.auction import INDIVIDUAL, MIRROR, SUICIDE, TEAM, WHIZ, Auction, Bids
from game.ai.kernel.form import ANY_CARD, LOW_CLUBS, NO_TRUMPS, Form
from game.ai.kernel.goals import Goals
from game.ai.kernel.hand_value import HandEvaluator
from game.ai.kernel.masks import places_in, representative
from game.ai.kernel.packing import packed, set_of, set_void, suit_of
from game.ai.kernel.playout import HIGH_BIDDER, LOWEST_CLUB, BidPlayout
from game.ai.kernel.position import Position
from game.ai.learned_tables import hand_weights
from game.rules.bits import TRUMPS
from game.rules.cards import Card
from game.rules.open_bids import LEAST_TOTAL
from game.rules.options import Rules
from game.rules.scoring import books_held
from game.rules.seats import SEATS, Seat
from game.rules.state import View
from game.rules.table import Table

_KINDS = {"individual": INDIVIDUAL, "team": TEAM, "whiz": WHIZ, "mirror": MIRROR, "suicide": SUICIDE}
_BOLDNESS = {"bid": 0.0, "shortfall": 0.4, "none": 0.4}  # tricks, by what a set costs


def overtrick_worth(rules: Rules) -> float:
    """In the long run, with each bag paying its share of the penalty."""
    return rules.overtrick - (rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0)


@lru_cache(maxsize=16)
def form_of(rules: Rules) -> Form:
    first_trick = ANY_CARD if rules.trump_first_trick else NO_TRUMPS
    return Form(list(rules.seats), rules.hand_size, LOW_CLUBS if rules.first_lead == "all-low-clubs" else first_trick)


def blank_position(rules: Rules, bids_itself: bool = False) -> Position:
    shy = set_of(SEATS) if overtrick_worth(rules) < 0 and not bids_itself else 0
    pack = rules.pack.mask(rules.pack.cards)
    spades_free = rules.lead_spades == "anytime"
    return Position(pack, rules.partners, rules.failed_nil_helps, spades_free, Goals(shy), form_of(rules))


def auction_for(rules: Rules) -> Auction:
    pack = rules.pack.mask(rules.pack.cards)
    hand_value = HandEvaluator(hand_weights((pack & TRUMPS).bit_count(), rules.players), pack)
    shy = overtrick_worth(rules) < -2
    kind, form = _KINDS[rules.bidding], form_of(rules)
    auction = Auction(hand_value, kind, rules.partners, rules.board, rules.nil, rules.nil_pass, rules.dime, shy, form)
    auction.least = max(1, rules.least_bid) if rules.applies("least_bid") else 1
    auction.least_total = LEAST_TOTAL if rules.table_total == "at-least-11" else 0
    auction.barred_total = rules.hand_size if rules.table_total == "not-exact" else -1
    auction.boldness = _BOLDNESS[rules.set_penalty]
    return auction


def bid_playout_for(rules: Rules, dealer: Seat, discards: tuple[Card, ...] = ()) -> BidPlayout:
    eldest, blank = rules.left_of(dealer), blank_position(rules)
    blank.live &= ~rules.pack.mask(discards)
    leader = {"dealer": dealer, "high-bidder": HIGH_BIDDER, "lowest-club": LOWEST_CLUB}.get(rules.first_lead, eldest)
    return BidPlayout(blank, auction_for(rules), eldest, leader, rules.blind_nil_pass if rules.partners else 0)


def share_of(table: Table, seat: Seat) -> int:
    """The tricks that a seat is expected to bring to the contract; 0 for nil, or before it bids."""
    rules = table.rules
    if seat not in rules.seats:
        return 0
    if table.bids_itself:
        return rules.hand_size // rules.players + seat // 2
    team, partner = table.team_bid(rules.side_of(seat)), rules.partner_of(seat)
    if team is None or partner is None or table.is_nil(seat):
        bid = table.bid_of(seat)
        return bid.tricks if bid else 0
    if table.is_nil(partner):
        return team.tricks
    mine, partners = table.count_of(seat), table.count_of(partner)
    lead = mine.sure - partners.sure if mine and partners else 0
    return max(0, min(team.tricks, (team.tricks + lead + seat // 2) // 2))


def bids_of(table: Table) -> Bids:
    return Bids(
        packed([share_of(table, seat) for seat in SEATS]),
        set_of(seat for seat in SEATS if table.is_nil(seat)),
        set_of(seat for seat in table.rules.seats if table.has_bid(seat)),
    )


def opening(table: Table) -> Position:
    """The position before the first card, with the bids made so far."""
    position = blank_position(table.rules, table.bids_itself)
    first = table.tricks[0] if table.tricks else table.trick
    bids = bids_of(table)
    position.start(bids.tricks, bids.nils, first.leader if first else table.rules.left_of(table.dealer))
    return position


def replayed(table: Table, position: Position) -> Iterator[int]:
    """Carry the opening position through the cards played, yielding each card's place just before it falls."""
    places = table.rules.pack.place
    for seat, card in table.plays:
        place = places[card]
        yield place
        set_void(position, seat, suit_of(place), False)  # so that was a renege
        position.play(place)


def position_of(view: View) -> Position:
    """As all can see it, less any cards that this seat discarded in the draw."""
    table = view.table
    position = opening(table)
    position.live &= ~view.rules.pack.mask(view.discards)
    for _ in replayed(table, position):
        pass
    if table.rulings:
        for side, held in enumerate(books_held(table)):
            position.credit(side, held - table.won(side))
    return position


def with_equals(at: Position, hand: int, choices: int, cards: int) -> int:
    """`cards`, and the other choices that come to the same thing."""
    options = at.candidates(hand, choices)
    kept = {representative(options, place) for place in places_in(cards)}
    return set_of(place for place in places_in(choices) if representative(options, place) in kept)
