"""Bids, counts, passes and answers, checked against the hand."""

import random
import re
from collections import Counter

from game.ai.player import Decision
from game.coach.ideas.catalogue import FOR_BIDS, FOR_PASSES
from game.coach.reasons.explain import explain
from game.rules import Answer, Bid, Count, Look, Pass, Phase, PlaceBid
from game.rules.bidding import cards_to_pass
from game.rules.cards import SUIT_NAMES, rank_name
from game.rules.scoring import contract_bid, stakes
from tests.coach.reasons.positions import NAMES, positions
from tests.coach.reasons.truth import NUMBER, number

_SUITS = {name: suit for suit, name in SUIT_NAMES.items()}
_RANKS = {rank_name("S" + rank): rank for rank in "23456789TJQKA"}


def actions(view, rng):
    seat, phase = view.seat, view.table.phase
    yield from (PlaceBid(seat, bid) for bid in view.legal_bids if bid.tricks < 7 or rng.random() < 0.3)
    if phase in (Phase.BLIND_NIL, Phase.BLIND_SIX):
        yield Look(seat)
    if phase is Phase.COUNT:
        yield from (Count(seat, sure, 5 - sure) for sure in range(6))
    if phase is Phase.OFFER:
        yield from (Answer(seat, True), Answer(seat, False))
    if phase is Phase.PASS:
        yield from (Pass(seat, tuple(rng.sample(view.hand, cards_to_pass(view.table)))) for _ in range(8))


def cards_named(text):
    runs = re.findall(r"the ([\w-]+) of (spades|hearts|clubs|diamonds)", text)
    cards = [_SUITS[suit] + _RANKS[rank] for ranks, suit in runs for rank in ranks.split("-")]
    return cards + [joker for joker in ("BJ", "LJ") if rank_name(joker) in text or "both jokers" in text]


def tricks_listed(words):
    """What a reader would add up."""
    others = r"long spade|by trumping|more to find in the play|from the play|expected of partner|of partner’s possibles"
    figures = re.findall(rf"{NUMBER} (?:{others})", words) + re.findall(rf"partner’s {NUMBER}", words)
    return len(cards_named(words)) + sum(map(number, figures)) + len(re.findall(r"partner’s possible\b", words))


def check_count(view, text):
    """Every count adds up to its total, and uses no card twice and no more spades than are held."""
    pack, totals = view.rules.pack, []
    text = re.sub(rf"(?i){NUMBER} (\w+(?:, with luck)?), by ", lambda m: f"{m[1]} {m[2]}: {m[1].lower()} by ", text)
    for total, words in re.findall(rf"(?i){NUMBER} (?:tricks?|books?|sure|possibles?)(?:, with luck)?: ([^.]*)", text):
        assert words == "what the play brings" or tricks_listed(words) == number(total), text
        totals.append(number(total))
    named = cards_named(text)
    assert len(named) == len(set(named)) and set(named) <= set(view.hand), text
    small = sum(map(number, re.findall(rf"{NUMBER} (?:long spade|by trumping)", text)))
    assert small + len(pack.of_suit(named, "S")) <= len(pack.of_suit(view.hand, "S")), text
    assert all(len(pack.of_suit(view.hand, _SUITS[suit])) <= 2 for suit in re.findall(r"by trumping (\w+)", text))
    return totals


def check_dangers(view, text):
    pack = view.rules.pack
    for count, suit, rank in re.findall(rf"{NUMBER} (heart|club|diamond)s? below the (\w+)", text):
        card = _SUITS[suit + "s"] + _RANKS[rank]
        assert card in view.hand
        assert number(count) == sum(pack.strength(c) < pack.strength(card) for c in pack.of_suit(view.hand, card[0]))
    assert all(len(pack.of_suit(view.hand, _SUITS[suit])) == 1 for suit in re.findall(r"a lone \w+ of (\w+)", text))
    assert all(number(n) == len(pack.of_suit(view.hand, "S")) for n in re.findall(rf"(?<!-)\b{NUMBER} spades", text))


def score_with(view, tricks):
    return view.table.scores[view.side] + (stakes(view.rules, Bid(tricks))[0] if tricks else 0)


def passes_them(view, tricks):
    table, rules = view.table, view.rules
    bids = {side: contract_bid(table, side) for side in rules.sides if side != view.side}
    theirs = max(table.scores[side] + stakes(rules, bid)[0] for side, bid in bids.items() if bid)
    assert theirs >= rules.target
    return score_with(view, tricks) > theirs


def total(view, action):
    return view.table.contract(view.side) + action.bid.tricks


def emptied(view, action, text):
    kept = {view.rules.pack.suit(card) for card in view.hand if card not in action.cards}
    named = {suit for suit, name in SUIT_NAMES.items() if name in text.split("leaves you no")[1]}
    return named and not named & kept


CLAIMS = {
    "count-tricks": lambda v, a, t: not a.bid.is_nil,
    "count-shape": lambda v, a, t: "long spade" in t or "by trumping" in t,
    "mind-the-table": lambda v, a, t: "nil" in t or f" {sum(bid.tricks for _, bid in v.table.bids)}" in t,
    "count-aloud": lambda v, a, t: isinstance(a, Count),
    "bid-by-rule": lambda v, a, t: v.legal_bids == (a.bid,) or v.rules.bidding == "whiz",
    "go-blind": lambda v, a, t: a.bid.blind and f"worth {stakes(v.rules, a.bid)[0]} " in t,
    "look-first": lambda v, a, t: f"cost {-stakes(v.rules, v.legal_bids[0])[1]}." in t,
    "nil-hand": lambda v, a, t: (
        a.bid.is_nil and ("danger" in t or v.rules.pack.sort(v.rules.pack.cards)[0] not in v.hand)
    ),
    "bid-what-you-need": lambda v, a, t: passes_them(v, total(v, a)) and not passes_them(v, total(v, a) - 1),
    "bid-what-wins": lambda v, a, t: (
        f"to {score_with(v, total(v, a))}," in t and score_with(v, total(v, a)) >= v.rules.target
    ),
    "dime": lambda v, a, t: v.rules.dime and total(v, a) == 10,
    "board": lambda v, a, t: total(v, a) == v.rules.board,
    "team-bid": lambda v, a, t: v.rules.bidding == "team",
    "made-books": lambda v, a, t: (
        f"you {score_with(v, v.table.contract(v.side)) - v.table.scores[v.side]} against" in t
    ),
    "pass-a-suit": lambda v, a, t: v.table.is_nil(v.seat) and emptied(v, a, t),
    "pass-dangers": lambda v, a, t: v.table.is_nil(v.seat),
    "pass-low": lambda v, a, t: v.table.is_nil(v.rules.partner_of(v.seat)),
}


def test_every_claim_before_the_play_is_true_and_every_count_adds_up():
    seen, rng, counts = Counter(), random.Random(0), 0
    for state in positions():
        view = state.view(state.table.turn)
        for action in actions(view, rng):
            reason = explain(view, Decision(action), NAMES)
            assert CLAIMS[reason.principle](view, action, reason.text), (reason, view.hand)
            assert re.fullmatch(r"[A-Z1].{15,330}\.", reason.text), reason
            check_dangers(view, reason.text)
            totals = check_count(view, reason.text)
            if isinstance(action, Count):
                assert sum(totals) == action.sure + action.possible
            elif totals:
                assert totals == [action.bid.tricks]
            counts += bool(totals)
            seen[reason.principle] += 1
    assert counts > 2000
    assert set(seen) == set(CLAIMS) >= {idea.key for idea in (*FOR_BIDS, *FOR_PASSES)}
