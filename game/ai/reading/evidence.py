"""Everything a seat's view says about the other hands, set out for the sampler."""

from game.ai.encoding import auction_for, opening, replayed
from game.ai.kernel.auction import Auction, Bids
from game.ai.kernel.learned_policy import LearnedPolicy
from game.ai.kernel.likelihood import SeatEvidence
from game.ai.kernel.masks import has, run_of, top
from game.ai.kernel.packing import place_at, suit_of
from game.ai.kernel.position import Position
from game.ai.kernel.sampler import MetropolisWalk
from game.ai.kernel.stock import worth_keeping
from game.ai.reading.conventions import agreed_bits, signals_read, top_trumps
from game.ai.reading.table_talk import suit_asked_for, told_cards
from game.ai.score.goals import goals_for
from game.ai.tendencies import STRANGERS, USUAL, Knowledge
from game.rules.bidding import passes_due
from game.rules.bits import TRUMPS, suit_mask
from game.rules.cards import CLUBS, SUITS
from game.rules.options import Rules
from game.rules.seats import opposite
from game.rules.state import View

COUNT_SHORTFALL = 0.25  # a count said aloud errs this much on the safe side
_RENEGE = 0.002  # the weight of each card held in a suit that was not followed, where that can happen
_PASSING = 0.5  # tricks by which a pass blurs what a hand was worth when it was bid
_KEEPS_ON_MERIT = 0.85  # the share of a stranger's picks that follow the rule of thumb


def auction_among(rules: Rules, knows: Knowledge) -> Auction:
    """The bidding of these players."""
    auction = auction_for(rules)
    auction.overbids, auction.nil_likings = [each.overbid for each in knows], [each.nil for each in knows]
    return auction


def _ruled_out(at: Position, place: int) -> int:
    """The cards that the seat on turn cannot hold, if it may properly play this one."""
    suit, clubs = suit_of(place), suit_mask(SUITS.index(CLUBS))
    out = suit_mask(at.led) if at.down and suit != at.led else 0
    if at.all_play_clubs():
        out = clubs & (1 << place) - 1 if has(clubs, place) else clubs
    barred = at.left == at.special or not (at.down or at.spades_free)
    return at.pack & ~TRUMPS if not suit and at.led != 0 and barred else out


def _hear_picks(view: View, seats: list[SeatEvidence]) -> None:
    """Of the cards that this seat has not seen, the good ones are likelier in the other's hand than its discards."""
    rules, size = view.rules, view.rules.hand_size
    other, whole = seats[rules.left_of(view.seat)], rules.pack.mask(rules.pack.cards)
    good = int(worth_keeping(whole))
    share = good.bit_count() / whole.bit_count()
    # A card kept on sight is good and its discard anything; after a bad card is thrown, the one kept is anything.
    kept = _KEEPS_ON_MERIT * sum(pick.keep for pick in view.table.picks if pick.seat == other.seat)
    thrown = _KEEPS_ON_MERIT * size - kept
    good_held, good_discarded = kept + (size - kept) * share, (size - thrown) * share
    other.claimed = good & ~rules.pack.mask(view.hand + view.discards) & ~sum(each.played for each in seats)
    other.trust = good_held / (size - good_held) * (size - good_discarded) / good_discarded


def _hear_play(view: View, seats: list[SeatEvidence], reads_cards: bool) -> None:
    rules, at = view.rules, opening(view.table)
    if view.table.plays:
        at.goals = goals_for(view)
    for place in replayed(view.table, at):
        evidence, suit = seats[at.turn], suit_of(place)
        evidence.played |= 1 << place
        evidence.holds -= 1
        evidence.shown_out &= ~suit_mask(suit)  # if it had shown out of this suit, that was a renege
        evidence.shown_out |= _ruled_out(at, place)
        dictated = at.all_play_clubs() or (rules.first_lead == "lowest-club" and at.live == at.pack)
        may_signal = evidence.agreed and (not at.down or (at.first_round and at.partner_is_winning()))
        if (reads_cards or may_signal) and at.turn != view.seat and not dictated:
            evidence.moments.append(at.copy())
            evidence.places.append(place)


def _hear_bids(view: View, seats: list[SeatEvidence]) -> None:
    table, before = view.table, Bids(0, 0, 0)
    passers = {seat for seat, _ in passes_due(table)[: table.passes_made]}
    for seat, bid in table.bids:
        evidence = seats[seat]
        if bid == table.team_bid(view.rules.side_of(seat)) and not has(before.nils, opposite(seat)):
            before = before.then_team(seat, bid.tricks, bid.tricks // 2)
            continue
        tricks = bid.tricks if bid.is_nil else max(1, bid.tricks)  # a plain zero says no more than the least number
        if not bid.blind:
            evidence.bid, evidence.before = tricks, before
            evidence.spread += _PASSING * (seat in passers)
        before = before.then(seat, tricks)
    for count in table.counts:
        seats[count.seat].count = count.sure + count.possible / 2 + COUNT_SHORTFALL


def _hear_talk(view: View, seats: list[SeatEvidence], live: int) -> None:
    told = told_cards(view)
    for seat in view.rules.seats:
        evidence = seats[seat]
        # More cards cannot be on show than are held, except in a position that no game led to.
        evidence.seen = told.seen[seat] if told.seen[seat].bit_count() <= evidence.holds else 0
        evidence.claimed, evidence.denied = told.claimed[seat], told.denied[seat]
        evidence.trust = 40.0 if view.rules.side_of(seat) == view.side else 12.0
        asked = suit_asked_for(view, seat)
        if asked is not None and not evidence.claimed | evidence.denied and run_of(live, asked):
            # Whoever asks for a suit often has its best card.
            evidence.claimed, evidence.trust = 1 << place_at(asked, top(run_of(live, asked))), 3.0


def evidence_by_seat(
    view: View, reads_cards: bool, conventions: frozenset[str], knows: Knowledge = STRANGERS
) -> list[SeatEvidence]:
    auction = auction_among(view.rules, knows)
    seats = [SeatEvidence(seat, auction, each.spread, each.signals, each.strays) for seat, each in enumerate(knows)]
    for evidence in (seats[seat] for seat in view.rules.seats):
        evidence.holds = view.rules.hand_size
        # Strangers bid nil less often than is best.
        stranger = view.rules.side_of(evidence.seat) != view.side
        evidence.nil_shyness = 0.4 if stranger else 0.15
        if view.rules.reneges:
            evidence.renege = _RENEGE
    if (partner := view.rules.partner_of(view.seat)) is not None:
        seats[partner].agreed = agreed_bits(view.rules, conventions)
        if signals_read(view.table, partner, conventions & {"big-five"}):
            seats[partner].promised = top_trumps(view.rules)
    for seat, count in passes_due(view.table)[: view.table.passes_made]:
        seats[seat].holds -= count
        seats[opposite(seat)].holds += count
    _hear_play(view, seats, reads_cards)
    _hear_bids(view, seats)
    return seats


def walk_for(
    view: View, learned: LearnedPolicy, reads_cards: bool, conventions: frozenset[str], seed: int, knows: Knowledge
) -> MetropolisWalk:
    """`reads_cards` also weighs a deal by how well it explains the choice of each card played."""
    table, seats = view.table, evidence_by_seat(view, reads_cards, conventions, knows)
    hand, auction = view.rules.pack.mask(view.hand), seats[0].auction
    unseen = auction.hand_value.pack & ~hand & ~sum(evidence.played for evidence in seats)
    unseen &= ~view.rules.pack.mask(view.discards)
    _hear_talk(view, seats, unseen)
    if view.rules.has_stock:
        _hear_picks(view, seats)
        seats[auction.form.empty].holds = int(unseen).bit_count() - seats[view.rules.left_of(view.seat)].holds
    # Of its own hand a seat needs no evidence: it has all of it, or, before a blind bid, none.
    own = SeatEvidence(view.seat, auction, 0.0, 0.0, 0.0)
    own.played, own.holds, own.seen = seats[view.seat].played, seats[view.seat].holds, hand
    seats[view.seat] = own
    team_bids = [0, 0]
    for seat, bid in table.bids:
        counted = (table.count_of(seat) and table.count_of(seat ^ 2)) or table.is_nil(seat ^ 2)
        if view.rules.bidding == "team" and not bid.blind and not counted and seat % 2 != view.side:
            team_bids[seat % 2] = bid.tricks
    unseen &= ~sum(evidence.seen for evidence in seats)
    walk = MetropolisWalk(seats, unseen, team_bids, learned, seed)
    for imagined, known in zip(walk.seats, knows, strict=True):
        imagined.strays = known.strays if known.strays > USUAL.strays else 0.0
    return walk
