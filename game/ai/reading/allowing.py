"""Allowing for the others by rule of thumb. The search starts from this, and plays each of them as they are known."""

from game.ai.kernel.auction import SLACK, Auction
from game.ai.kernel.masks import of_seat
from game.ai.kernel.packing import for_seat
from game.ai.kernel.position import Position
from game.ai.reading.evidence import auction_among
from game.ai.tendencies import USUAL, Knowledge, Tendencies
from game.rules.state import View

_MADE_UP = 0.85  # of partner's habit. It is under 1, so two players who allow for each other settle down.
_MARGIN = 0.25  # tricks kept in hand opposite an unreliable partner
_LOOSE_COVER = 8.0  # points that a nil loses by a careless partner


def partner_of(view: View, knows: Knowledge) -> Tendencies:
    partner = view.rules.partner_of(view.seat)
    return USUAL if partner is None else knows[partner]


def is_unreliable(known: Tendencies) -> bool:
    return known.strays > USUAL.strays or known.spread > USUAL.spread


def making_up(partner: Tendencies) -> float:
    """The tricks to add to a bid or a count, opposite this partner."""
    return -_MADE_UP * partner.overbid - _MARGIN * is_unreliable(partner)


def auction_knowing(view: View, knows: Knowledge) -> Auction:
    """The bidding of the others as they are known, and of this seat as it allows for them."""
    table, rules, auction, partner = view.table, view.rules, auction_among(view.rules, knows), partner_of(view, knows)
    others = [seat for seat in rules.seats if seat != view.seat]
    tricks = 0.0 if any(map(table.is_nil, rules.team_of(view.seat))) else making_up(partner)
    if (rules.partners or rules.players < 4) and all((bid := table.bid_of(seat)) and bid.tricks for seat in others):
        tricks += SLACK * sum(
            knows[seat].overbid for seat in others
        )  # the last bidder goes by what their bids are worth
    auction.overbids[view.seat] = tricks
    auction.nil_likings[view.seat] = -_LOOSE_COVER * (partner.strays > USUAL.strays)
    return auction


def allow_in_play(at: Position, partner: Tendencies) -> None:
    """Change what the seat on turn counts on, so that the rules of thumb follow. The game itself comes first."""
    if partner == USUAL or at.decisive() or at.goals.going_out:
        return
    if at.covers_nil():
        if partner.nil > 0 or partner.strays > USUAL.strays:
            at.credit(at.turn, max(0, at.need(at.turn)))  # cover as if the contract were made
    elif bid := int(of_seat(at.bids, at.partner())):
        # Counting on fewer of partner's tricks, it takes the contract's itself before it thinks of bags.
        worth = 0 if is_unreliable(partner) else max(0, round(bid - partner.overbid))
        at.bids += for_seat(at.partner(), worth) - for_seat(at.partner(), bid)
