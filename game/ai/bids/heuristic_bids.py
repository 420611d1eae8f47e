"""The rules of thumb for a bid, a blind bid and an offer of made books."""

from game.ai.bids.counting import hand_tricks
from game.ai.bids.last_hand_bids import trick_odds
from game.ai.encoding import bids_of
from game.ai.kernel.masks import top
from game.ai.kernel.packing import packed
from game.ai.levels import Player
from game.ai.reading.allowing import auction_knowing, making_up, partner_of
from game.ai.reading.conventions import signal_answered
from game.ai.reading.evidence import COUNT_SHORTFALL
from game.ai.score.evaluation import Evaluator
from game.rules.actions import NIL, ZERO, Bid, PlaceBid
from game.rules.seats import opposite
from game.rules.state import View

_BOLD_TRICKS = 0.2
_NIL_POINTS = 12.0
_COVERED_POINTS = 20.0  # what a nil with a high spade gains from partner's promise of a top one
_BEGINNERS_MARGIN = 0.4
_USUAL_MARGIN = 0.6  # tricks by which a hand is worth more than its bid


def team_tricks(view: View, player: Player) -> float:
    """What this hand and partner's should take together, by partner's count or else by what is left over."""
    table, mine = view.table, hand_tricks(view, player)
    if said := table.count_of(opposite(view.seat)):
        return mine + said.sure + said.possible / 2 + COUNT_SHORTFALL + making_up(partner_of(view, player.knows))
    theirs = table.team_bid(1 - view.side)
    if theirs and not theirs.blind:
        return mine + max(0.5, 0.8 * (12.4 - theirs.tricks - mine) + 0.2 * (13 - mine) / 3)
    return mine + (13 - mine) / 3


def _for_team(view: View, player: Player, boldness: float, love_of_nil: float) -> int:
    """The team's number, or 0 for this seat's nil."""
    auction, bids, hand = auction_knowing(view, player.knows), bids_of(view.table), view.rules.pack.mask(view.hand)
    if view.table.is_nil(opposite(view.seat)):
        return auction.bid_beside_nil(hand_tricks(view, player) + boldness, view.seat, bids)
    if NIL in view.legal_bids:
        said = view.table.count_of(opposite(view.seat))
        if said is None and auction.says_nil(hand, view.seat, bids):
            return 0
        heard = bids.then(opposite(view.seat), max(1, said.sure + said.possible)) if said else None
        if heard and auction.nil_margin(hand, hand_tricks(view, player), view.seat, heard) + love_of_nil > 0:
            return 0
    return auction.for_total(auction.team_bid(team_tricks(view, player) + boldness), view.seat, bids)


def side_tricks(view: View, player: Player) -> float:
    """What the side should take, going by this hand and the bids so far."""
    table, rules, mine = view.table, view.rules, hand_tricks(view, player)
    partner = rules.partner_of(view.seat)
    if partner is None or table.is_nil(partner):
        return mine + (0.0 if partner is None else 0.7)
    if rules.bidding == "team":
        return team_tricks(view, player)
    if bid := table.bid_of(partner):
        return mine + bid.tricks - player.knows[partner].overbid + _USUAL_MARGIN
    return mine + (rules.hand_size - mine) / (rules.players - 1)


def _love_of_nil(view: View, player: Player) -> float:
    """In points: its own leaning, and the comfort of partner's big five."""
    high_spade = top(view.rules.pack.mask(view.hand)) >= top(view.rules.pack.mask(view.rules.pack.cards)) - 4
    covered = high_spade and signal_answered(view, PlaceBid(view.seat, NIL), player.conventions)
    return _NIL_POINTS * player.love_of_nil + (_COVERED_POINTS if covered else 0.0)


def _tricks_to_bid(view: View, player: Player) -> int:
    """On the cards and the bids alone; 0 is nil."""
    auction, bids, hand = auction_knowing(view, player.knows), bids_of(view.table), view.rules.pack.mask(view.hand)
    boldness, love_of_nil = _BOLD_TRICKS * player.style.boldness, _love_of_nil(view, player)
    if view.rules.bidding == "team":
        return _for_team(view, player, boldness, love_of_nil)
    mine, unread = hand_tricks(view, player), player.row.ignores_bids
    aim = unread * (mine - _BEGINNERS_MARGIN) + (1 - unread) * auction.aim(mine, view.seat, bids)
    boldness += aim - auction.aim(auction.hand_value.tricks(hand), view.seat, bids)
    # A beginner dares a nil only when it is plain, unless the rules press for one.
    fright = unread * (50.0 if view.rules.bidding == "individual" else 15.0)
    return auction.bid(hand, view.seat, bids, boldness, love_of_nil - fright)


def usual_bid(view: View, player: Player, bids: list[Bid]) -> Bid:
    """The one of these that is nearest to what the rules of thumb say."""
    tricks = _tricks_to_bid(view, player)
    aim = auction_knowing(view, player.knows).aim(hand_tricks(view, player), view.seat, bids_of(view.table))
    if not tricks and NIL in bids:
        return NIL
    if ZERO in bids and aim < 0.5:
        return ZERO
    return min(bids, key=lambda each: (each == NIL, abs(each.tricks - (tricks or aim)), abs(each.tricks - aim)))


def heuristic_blind(view: View, player: Player) -> Bid | None:
    """Go blind when the pass makes it a good bet, or when ordinary bids are unlikely to save the game."""
    table, rules, bid = view.table, view.rules, view.legal_bids[0]
    ours, theirs = table.scores[view.side], table.scores[1 - view.side]
    behind = theirs - ours + 25 * player.style.boldness
    if bid.tricks:
        theirs_bid = table.contract(1 - view.side)
        return bid if theirs_bid <= 6 and behind >= (150 if theirs >= rules.target - 150 else 250) else None
    partners = table.bid_of(opposite(view.seat))
    if partners is None or partners.tricks < 3:
        return None
    behind += 25 * player.love_of_nil
    # With a strong partner to pass to, it is made far more often than not.
    tempting = rules.blind_nil_pass >= 2 and behind >= max(-50, 440 - 40 * partners.tricks - 70 * rules.blind_nil_pass)
    dares = behind >= 150 or player.row.ignores_bids < 0.5
    if tempting and dares and ours + 10 * (partners.tricks + 1) < rules.target:
        return bid
    return bid if behind >= 200 and theirs >= rules.target - 100 else None


def value_of_made_books(view: View, evaluator: Evaluator) -> float:
    bids = bids_of(view.table).tricks
    return evaluator.value(bids, 0, bids)


def made_books_lose(view: View) -> bool:
    bids = bids_of(view.table).tricks
    return Evaluator(view).verdict(bids, 0, bids) < 0


def heuristic_answer(view: View, player: Player) -> bool:
    """Whether taking the books as made beats playing, with our tricks spread about what we expect of them."""
    table, evaluator, bids = view.table, Evaluator(view), bids_of(view.table).tricks
    if not view.rules.partners:
        return table.scores[view.side] + 10 * table.contract(view.side) >= max(table.scores)
    if view.rules.bidding == "team":
        expected = team_tricks(view, player)
    else:
        expected = (13 + table.contract(view.side) - table.contract(1 - view.side)) / 2
    playing = sum(
        weight * evaluator.value(bids, 0, packed([ours, 13 - ours][:: -1 if view.side else 1]))
        for ours, weight in trick_odds(expected, 13).items()
    )
    return value_of_made_books(view, evaluator) + 1 >= playing
