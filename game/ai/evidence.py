"""Everything a seat's view says about the other three hands, set out for the sampler."""

from game.ai.hearsay import hearsay, suit_asked_for
from game.ai.kernel.auction import Auction, Bids
from game.ai.kernel.instinct import Instinct
from game.ai.kernel.masks import run_of, top
from game.ai.kernel.sampler import Sampler
from game.ai.kernel.witness import Witness
from game.ai.reading import auction_for, opening, replayed
from game.rules.bidding import passes_due
from game.rules.bits import TRUMPS, suit_mask
from game.rules.seats import SEATS
from game.rules.state import View

COUNT_SHORTFALL = 0.25  # a count said aloud errs this much on the safe side
_RENEGE = 0.002  # the weight of each card held in a suit that was not followed, where that can happen


def _hear_play(view: View, witnesses: list[Witness], reads_cards: bool) -> None:
    rules, at = view.rules, opening(view.table)
    for place in replayed(view.table, at):
        witness, suit = witnesses[at.turn], place >> 4
        witness.played |= 1 << place
        witness.holds -= 1
        witness.shown_out &= ~suit_mask(suit)  # if it had shown out of this suit, that was a renege
        if at.down and suit != at.led:
            witness.shown_out |= suit_mask(at.led)
        elif not at.down and not suit and not at.spades_free:
            witness.shown_out |= at.pack & ~TRUMPS
        dictated = rules.first_lead == "lowest-club" and at.live == at.pack
        if reads_cards and at.turn != view.seat and not dictated:
            witness.moments.append(at.copy())
            witness.places.append(place)


def _hear_bids(view: View, witnesses: list[Witness]) -> None:
    table, before = view.table, Bids(0, 0, 0)
    passers = {seat for seat, _ in passes_due(table)[: table.passes_made]}
    for seat, bid in table.bids:
        witness = witnesses[seat]
        if table.team_bid(view.rules.side_of(seat)):
            before = before.then_team(seat, bid.tricks, bid.tricks // 2)
            continue
        if not bid.blind:
            witness.bid, witness.before = bid.tricks, before
            witness.spread = 1.1 if seat in passers else 0.7
        before = before.then(seat, bid.tricks)
    for count in table.counts:
        witnesses[count.seat].count = count.sure + count.possible / 2 + COUNT_SHORTFALL
        witnesses[count.seat].spread = 0.5


def _hear_talk(view: View, witnesses: list[Witness], live: int) -> None:
    heard = hearsay(view)
    for seat, witness in enumerate(witnesses):
        # More cards cannot be on show than are held, except in a position that no game led to.
        witness.seen = heard.seen[seat] if heard.seen[seat].bit_count() <= witness.holds else 0
        witness.claimed, witness.denied = heard.claimed[seat], heard.denied[seat]
        witness.trust = 40.0 if view.rules.side_of(seat) == view.side else 12.0
        asked = suit_asked_for(view, seat)
        if asked is not None and not witness.claimed | witness.denied and run_of(live, asked):
            # Whoever asks for a suit often has its best card.
            witness.claimed, witness.trust = 1 << 16 * asked + top(run_of(live, asked)) & live, 3.0


def _witnesses(view: View, auction: Auction, reads_cards: bool) -> list[Witness]:
    witnesses = [Witness(seat, auction) for seat in SEATS]
    for witness in witnesses:
        witness.holds = 13
        # Strangers bid nil less often than is best, and bid their full count even when overtricks are free.
        stranger = view.rules.side_of(witness.seat) != view.side
        witness.timid = 0.6 if stranger else 0.2
        witness.daring = (0.1 if auction.shy else 0.3) if stranger else 0.1
        if view.rules.reneges:
            witness.renege = _RENEGE
    _hear_play(view, witnesses, reads_cards)
    _hear_bids(view, witnesses)
    return witnesses


def sampler_for(view: View, instinct: Instinct, reads_cards: bool, seed: int) -> Sampler:
    """`reads_cards` also weighs a layout by how well it explains the choice of each card played."""
    table, auction = view.table, auction_for(view.rules)
    hand, witnesses = view.rules.pack.mask(view.hand), _witnesses(view, auction, reads_cards)
    unseen = auction.appraiser.pack & ~hand & ~sum(witness.played for witness in witnesses)
    _hear_talk(view, witnesses, unseen)
    # Of its own hand a seat needs no evidence: it has all of it, or, before a blind bid, none.
    own = Witness(view.seat, auction)
    own.played, own.holds, own.seen = witnesses[view.seat].played, witnesses[view.seat].holds, hand
    witnesses[view.seat] = own
    team_bids = [0, 0]
    for seat, bid in table.bids:
        counted = table.count_of(seat) and table.count_of(seat ^ 2)
        if view.rules.bidding == "team" and not bid.blind and not counted and seat % 2 != view.side:
            team_bids[seat % 2] = bid.tricks
    unseen &= ~sum(witness.seen for witness in witnesses)
    return Sampler(witnesses, unseen, team_bids, auction, instinct, seed)
