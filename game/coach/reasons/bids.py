"""Why a bid, a count, a pass or an answer on the books."""

from game.coach.reasons.reason import Finding
from game.rules import Bid, Phase, View
from game.rules.cards import SPADES, SUIT_NAMES, SUITS, Card, Pack, Suit, rank_name
from game.rules.scoring import DIME, contract_bid, stakes
from game.rules.seats import opposite
from game.text.cards import the
from game.text.grammar import counted, listed

_SIDE_SUITS = SUITS[1:]


def _strengths(pack: Pack, hand: tuple[Card, ...]) -> list[str]:
    """What a player would count in this hand, surest first."""
    trumps = pack.sort(pack.of_suit(hand, SPADES))
    ladder = pack.sort(pack.of_suit(pack.cards, SPADES))
    tops = sum(card == rung for card, rung in zip(trumps, ladder, strict=False))
    # A high trump needs as many trumps beside it as there are missing above it.
    high = [card for above, card in enumerate(trumps) if ladder.index(card) < min(4, len(trumps) + above)]
    found = []
    if len(high) == 1:
        found.append(the(high[0]))
    elif high:
        found.append(counted(len(high), "top spade" if tops >= len(high) else "high spade"))
    if len(trumps) >= 4:
        found = [counted(len(trumps), "spade") + (f" headed by the {rank_name(trumps[0])}" if high else "")]
    aces = [suit + "A" for suit in _SIDE_SUITS if suit + "A" in hand]
    kings = [suit + "K" for suit in _SIDE_SUITS if suit + "K" in hand and len(pack.of_suit(hand, suit)) > 1]
    if aces:
        found.append(the(aces[0]) if len(aces) == 1 else counted(len(aces), "side ace"))
    if kings:
        found.append("a guarded king" if len(kings) == 1 else counted(len(kings), "guarded king"))
    short = min(_SIDE_SUITS, key=lambda suit: len(pack.of_suit(hand, suit)))
    if len(trumps) >= 3 and len(held := pack.of_suit(hand, short)) < 2:
        found.append(f"a lone {SUIT_NAMES[short][:-1]}" if held else f"no {SUIT_NAMES[short]}")
    return found


def _holding(view: View) -> str:
    found = _strengths(view.rules.pack, view.hand)
    return f"the hand has {listed(found)}" if found else f"the hand has no sure {view.rules.trick_word}"


def _has_low_cards(pack: Pack, hand: tuple[Card, ...], suit: Suit) -> bool:
    """Whether a suit can duck its first two rounds."""
    lowest = sorted(pack.strength(card) for card in pack.of_suit(hand, suit))
    return all(strength <= limit for strength, limit in zip(lowest, (4, 7), strict=False))


def _nil_holding(view: View) -> Finding:
    pack, hand = view.rules.pack, view.hand
    trumps = pack.sort(pack.of_suit(hand, SPADES))
    spades = "no spades" if not trumps else f"{counted(len(trumps), 'spade')}, none above the {rank_name(trumps[0])}"
    if trumps and pack.strength(trumps[0]) > 9:
        return "nil-risk", f"nil is a risk with {the(trumps[0])} in the hand"
    if risky := [SUIT_NAMES[suit] for suit in _SIDE_SUITS if not _has_low_cards(pack, hand, suit)]:
        return "nil-risk", f"the hand has {spades}, though nil is at risk in {listed(risky)}"
    return "nil", f"the hand has {spades}, and low cards to duck with in every side suit it holds"


def _forced_bid(view: View, bid: Bid) -> str:
    if view.rules.bidding in ("whiz", "mirror"):
        return f"the bid is the number of spades held, and the hand has {counted(bid.tricks, 'spade')}"
    if view.rules.bidding == "suicide" and not bid.tricks:
        return "partner bid a number, and one of each team must bid nil"
    return f"{bid} is the only bid that the rules leave"


def _needed_to_win(view: View, bid: Bid) -> bool:
    """Last to bid, with the other side going out: whether this is the least bid that would pass them."""
    table, rules = view.table, view.rules
    theirs = contract_bid(table, 1 - view.side) if rules.partners else None
    unbid = [seat for seat in range(4) if not table.has_bid(seat)]
    if not theirs or any(rules.side_of(seat) != view.side for seat in unbid) or any(map(table.is_nil, range(4))):
        return False
    goal = table.scores[1 - view.side] + stakes(rules, theirs)[0]
    if goal < rules.target or (len(unbid) > 1 and rules.bidding != "team"):
        return False
    contract = table.contract(view.side) + bid.tricks
    less, ours = (table.scores[view.side] + (stakes(rules, Bid(n))[0] if n else 0) for n in (contract - 1, contract))
    return less <= goal < ours


def bid_finding(view: View, bid: Bid) -> Finding:
    table, rules = view.table, view.rules
    if bid.blind:
        gap = table.scores[1 - view.side] - table.scores[view.side]
        behind = f"the team is {gap} behind, and " if gap > 0 else ""
        return "blind", f"{behind}{bid} is worth {stakes(rules, bid)[0]} if it comes off"
    if len(view.legal_bids) == 1:
        return "forced", f"it is forced: {_forced_bid(view, bid)}"
    if not bid.tricks:
        return _nil_holding(view)
    if _needed_to_win(view, bid):
        return "must-pass", f"the other side goes out by making its bid, and {bid} is the least that would pass it"
    holding, contract = _holding(view), table.contract(view.side) + bid.tricks
    decides_contract = rules.bidding == "team" or table.has_bid(opposite(view.seat))
    if rules.dime and contract == DIME and decides_contract:
        return "dime", f"{holding}, and a contract of 10 is a dime, worth 200"
    if rules.bidding == "team" and (count := table.count_of(opposite(view.seat))):
        extra = f" and {counted(count.possible, 'possible')}" if count.possible else ""
        return "team-bid", f"partner counts {count.sure}{extra}, and {holding}"
    if rules.board and contract == rules.board and decides_contract:
        return "board", f"{holding}, and the team must reach board, which is {rules.board}"
    return "bid", holding


def count_finding(view: View) -> Finding:
    return "count", _holding(view)


def look_finding(view: View) -> Finding:
    bid = view.legal_bids[0]
    odds = "seldom made" if view.table.phase is Phase.BLIND_NIL else "a gamble"
    return "look", f"{bid} is {odds}, and would lose {-stakes(view.rules, bid)[1]} if it failed"


def answer_finding(view: View, agree: bool) -> Finding:
    table = view.table
    gains = [stakes(view.rules, Bid(table.contract(side)))[0] for side in view.rules.sides]
    ours, theirs = gains.pop(view.side), max(gains)
    terms = f"{ours} against {theirs}"
    if agree:
        return "agree", f"taking the {view.rules.trick_word}s as made scores {terms}, with no risk of being set"
    return "refuse", f"agreeing would score {terms}, and only playing on gives a chance of a set"


def pass_finding(view: View, cards: tuple[Card, ...]) -> Finding:
    pack = view.rules.pack
    kept = [card for card in view.hand if card not in cards]
    pairs = [(pack.place[c], pack.place[k]) for c in cards for k in pack.of_suit(kept, pack.suit(c))]
    emptied = [SUIT_NAMES[suit] for suit in SUITS if pack.of_suit(cards, suit) and not pack.of_suit(kept, suit)]
    if view.table.is_nil(view.seat):
        if emptied:
            return "pass-void", f"this leaves the nil hand with no {listed(emptied, 'or')} to be caught in"
        if all(given > held for given, held in pairs):
            return "pass-high", "a nil fears its high cards, and nothing kept is higher in the same suit"
        return "pass", "partner can afford to win with what the nil hand cannot"
    if all(given < held for given, held in pairs):
        return "pass-low", "partner is nil, so gets the bottom of a suit while the higher cards stay to cover"
    return "pass", "partner is nil, and the cards kept are there to cover it"
