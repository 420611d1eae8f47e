"""Bidding without a search."""

import math

from game.ai.clock import with_clock_foreseen
from game.ai.encoding import auction_for, bids_of, packed
from game.ai.evaluation import Evaluator
from game.ai.evidence import COUNT_SHORTFALL
from game.ai.kernel.masks import above, run_of, size
from game.ai.levels import Player
from game.rules.actions import NIL, Bid, Count
from game.rules.seats import SEATS, opposite
from game.rules.state import View

BOLDNESS = {"bold": 1, "careful": -1}
LOVE_OF_NIL = {"nil-lover": 1, "nil-shy": -1}
_BOLD_TRICKS = 0.2
_NIL_POINTS = 12.0


def _easy_tricks(view: View) -> float:
    """Aces, kings, the top trumps and long trumps, with no thought for the shape of the hand."""
    pack = view.rules.pack
    whole = pack.mask(pack.cards)
    tricks = 0.7 * max(0, int(size(pack.mask(view.hand))) - 3) + 0.5
    for card in view.hand:
        suit, strength = divmod(pack.place[card], 16)
        over = int(size(above(run_of(whole, suit), strength)))
        tricks += (1.0, 0.7, 0.2, 0.0)[min(over, 3)] if suit else (1.0, 1.0, 0.7, 0.3, 0.0)[min(over, 4)]
    return tricks


def _tricks(view: View, player: Player) -> float:
    if player.level == "easy":
        return _easy_tricks(view)
    return auction_for(view.rules).hand_value.tricks(view.rules.pack.mask(view.hand))


def count_aloud(view: View, player: Player) -> Count:
    sure, possible = divmod(max(0, min(26, round(2 * (_tricks(view, player) - COUNT_SHORTFALL)))), 2)
    return Count(view.seat, sure, possible)


def team_tricks(view: View, player: Player) -> float:
    """What this hand and partner's should take together, by partner's count or else by what is left over."""
    table, mine = view.table, _tricks(view, player)
    if said := table.count_of(opposite(view.seat)):
        return mine + said.sure + said.possible / 2 + COUNT_SHORTFALL
    theirs = table.team_bid(1 - view.side)
    if theirs and not theirs.blind:
        return mine + max(0.5, 0.8 * (12.4 - theirs.tricks - mine) + 0.2 * (13 - mine) / 3)
    return mine + (13 - mine) / 3


def heuristic_bid(view: View, player: Player) -> Bid:
    auction, legal, bids = auction_for(view.rules), view.legal_bids, bids_of(view.table)
    hand, boldness = view.rules.pack.mask(view.hand), _BOLD_TRICKS * BOLDNESS.get(player.style, 0)
    love_of_nil = _NIL_POINTS * LOVE_OF_NIL.get(player.style, 0)
    if view.rules.bidding == "team":
        tricks = auction.team_bid(team_tricks(view, player) + boldness)
    elif player.level == "easy":
        # A beginner dares a nil only when it is plain, unless the rules press for one.
        fright = 50.0 if view.rules.bidding == "individual" else 15.0
        tricks = auction.bid(hand, view.seat, bids, 0.0, love_of_nil - fright)
        if tricks:
            tricks = auction.number(_easy_tricks(view) - 0.4 + boldness, view.seat, bids)
    else:
        tricks = auction.bid(hand, view.seat, bids, boldness, love_of_nil)
    if not tricks and NIL in legal:
        return NIL
    bid = min(legal, key=lambda each: (each == NIL, abs(each.tricks - tricks)))
    return bid if player.level == "easy" else _to_stay_in_the_game(view, bid)


def _to_stay_in_the_game(view: View, bid: Bid) -> Bid:
    """Bidding last against a contract that would win them the game, stretch by up to two tricks to pass them."""
    table, rules = with_clock_foreseen(view).table, view.rules
    waiting = [seat for seat in SEATS if not table.has_bid(seat)]
    if not rules.partners or any(seat % 2 != view.side or (seat != view.seat and rules.nil) for seat in waiting):
        return bid
    if any(not each.tricks or each.blind for _, each in table.bids):
        return bid
    theirs = table.scores[1 - view.side] + 10 * table.contract(1 - view.side)
    if theirs < rules.target and not table.time_up:
        return bid
    ours = table.scores[view.side] + 10 * table.contract(view.side)
    enough = [each for each in view.legal_bids if each >= bid and ours + 10 * each.tricks > theirs]
    return enough[0] if enough and enough[0].tricks <= bid.tricks + 2 else bid


def heuristic_blind(view: View, player: Player) -> Bid | None:
    """Go blind only when ordinary bids are unlikely to save the game."""
    table, bid = view.table, view.legal_bids[0]
    theirs = table.scores[1 - view.side]
    behind = theirs - table.scores[view.side] + 25 * BOLDNESS.get(player.style, 0)
    if bid.tricks:
        theirs_bid = table.contract(1 - view.side)
        return bid if theirs_bid <= 6 and behind >= (150 if theirs >= view.rules.target - 150 else 250) else None
    partners = table.bid_of(opposite(view.seat))
    if partners is None or partners.tricks < 3:
        return None
    behind += 25 * LOVE_OF_NIL.get(player.style, 0)
    if view.rules.blind_nil_pass >= 2 and behind >= max(100, 450 - 50 * partners.tricks):
        return bid  # with a strong partner to pass to, it is made more often than not
    return bid if behind >= 200 and theirs >= view.rules.target - 100 else None


def value_of_made_books(view: View, evaluator: Evaluator) -> float:
    bids = bids_of(view.table).tricks
    return evaluator.value(bids, 0, bids)


def made_books_lose(view: View) -> bool:
    bids = bids_of(view.table).tricks
    return Evaluator(view).loses_game(bids, 0, bids)


def heuristic_answer(view: View, player: Player) -> bool:
    """Whether taking the books as made beats playing, with our tricks spread about what we expect of them."""
    table, evaluator, bids = view.table, Evaluator(view), bids_of(view.table).tricks
    if not view.rules.partners:
        return table.scores[view.side] + 10 * table.contract(view.side) >= max(table.scores)
    if view.rules.bidding == "team":
        expected = team_tricks(view, player)
    else:
        expected = (13 + table.contract(view.side) - table.contract(1 - view.side)) / 2
    odds = {ours: math.exp(-((ours - expected) ** 2) / 2.4) for ours in range(14) if abs(ours - expected) < 3.5}
    playing = sum(
        weight * evaluator.value(bids, 0, packed([ours, 13 - ours][:: -1 if view.side else 1]))
        for ours, weight in odds.items()
    )
    return (value_of_made_books(view, evaluator) + 1) * sum(odds.values()) >= playing
