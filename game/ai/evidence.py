"""Everything a seat's view says about the other three hands, set out for the sampler."""

from game.ai.encoding import auction_for, opening, replayed
from game.ai.kernel.auction import Auction, Bids
from game.ai.kernel.learned_policy import LearnedPolicy
from game.ai.kernel.likelihood import SeatEvidence
from game.ai.kernel.masks import run_of, top
from game.ai.kernel.sampler import MetropolisWalk
from game.ai.table_talk import suit_asked_for, told_cards
from game.rules.bidding import passes_due
from game.rules.bits import TRUMPS, suit_mask
from game.rules.seats import SEATS
from game.rules.state import View

COUNT_SHORTFALL = 0.25  # a count said aloud errs this much on the safe side
_RENEGE = 0.002  # the weight of each card held in a suit that was not followed, where that can happen


def _hear_play(view: View, seats: list[SeatEvidence], reads_cards: bool) -> None:
    rules, at = view.rules, opening(view.table)
    for place in replayed(view.table, at):
        evidence, suit = seats[at.turn], place >> 4
        evidence.played |= 1 << place
        evidence.holds -= 1
        evidence.shown_out &= ~suit_mask(suit)  # if it had shown out of this suit, that was a renege
        if at.down and suit != at.led:
            evidence.shown_out |= suit_mask(at.led)
        elif not at.down and not suit and not at.spades_free:
            evidence.shown_out |= at.pack & ~TRUMPS
        dictated = rules.first_lead == "lowest-club" and at.live == at.pack
        if reads_cards and at.turn != view.seat and not dictated:
            evidence.moments.append(at.copy())
            evidence.places.append(place)


def _hear_bids(view: View, seats: list[SeatEvidence]) -> None:
    table, before = view.table, Bids(0, 0, 0)
    passers = {seat for seat, _ in passes_due(table)[: table.passes_made]}
    for seat, bid in table.bids:
        evidence = seats[seat]
        if table.team_bid(view.rules.side_of(seat)):
            before = before.then_team(seat, bid.tricks, bid.tricks // 2)
            continue
        if not bid.blind:
            evidence.bid, evidence.before = bid.tricks, before
            evidence.spread = 1.1 if seat in passers else 0.7
        before = before.then(seat, bid.tricks)
    for count in table.counts:
        seats[count.seat].count = count.sure + count.possible / 2 + COUNT_SHORTFALL
        seats[count.seat].spread = 0.5


def _hear_talk(view: View, seats: list[SeatEvidence], live: int) -> None:
    told = told_cards(view)
    for seat, evidence in enumerate(seats):
        # More cards cannot be on show than are held, except in a position that no game led to.
        evidence.seen = told.seen[seat] if told.seen[seat].bit_count() <= evidence.holds else 0
        evidence.claimed, evidence.denied = told.claimed[seat], told.denied[seat]
        evidence.trust = 40.0 if view.rules.side_of(seat) == view.side else 12.0
        asked = suit_asked_for(view, seat)
        if asked is not None and not evidence.claimed | evidence.denied and run_of(live, asked):
            # Whoever asks for a suit often has its best card.
            evidence.claimed, evidence.trust = 1 << 16 * asked + top(run_of(live, asked)) & live, 3.0


def _evidence_by_seat(view: View, auction: Auction, reads_cards: bool) -> list[SeatEvidence]:
    seats = [SeatEvidence(seat, auction) for seat in SEATS]
    for evidence in seats:
        evidence.holds = 13
        # Strangers bid nil less often than is best, and bid their full count even when overtricks are free.
        stranger = view.rules.side_of(evidence.seat) != view.side
        evidence.nil_shyness = 0.6 if stranger else 0.2
        evidence.overbid = (0.1 if auction.shy else 0.3) if stranger else 0.1
        if view.rules.reneges:
            evidence.renege = _RENEGE
    _hear_play(view, seats, reads_cards)
    _hear_bids(view, seats)
    return seats


def walk_for(view: View, learned: LearnedPolicy, reads_cards: bool, seed: int) -> MetropolisWalk:
    """`reads_cards` also weighs a deal by how well it explains the choice of each card played."""
    table, auction = view.table, auction_for(view.rules)
    hand, seats = view.rules.pack.mask(view.hand), _evidence_by_seat(view, auction, reads_cards)
    unseen = auction.hand_value.pack & ~hand & ~sum(evidence.played for evidence in seats)
    _hear_talk(view, seats, unseen)
    # Of its own hand a seat needs no evidence: it has all of it, or, before a blind bid, none.
    own = SeatEvidence(view.seat, auction)
    own.played, own.holds, own.seen = seats[view.seat].played, seats[view.seat].holds, hand
    seats[view.seat] = own
    team_bids = [0, 0]
    for seat, bid in table.bids:
        counted = table.count_of(seat) and table.count_of(seat ^ 2)
        if view.rules.bidding == "team" and not bid.blind and not counted and seat % 2 != view.side:
            team_bids[seat % 2] = bid.tricks
    unseen &= ~sum(evidence.seen for evidence in seats)
    return MetropolisWalk(seats, unseen, team_bids, learned, seed)
