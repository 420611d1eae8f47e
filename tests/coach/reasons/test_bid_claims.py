"""Bids, counts, passes and answers, checked against the hand."""

import random
import re
from collections import Counter

from game.ai.player import Decision
from game.coach.reasons.explain import explain
from game.rules import Answer, Bid, Count, Look, Pass, Phase, PlaceBid
from game.rules.bidding import cards_to_pass
from game.rules.cards import SUIT_NAMES, card_name, rank_name
from game.rules.scoring import contract_bid, stakes
from tests.coach.reasons.positions import NAMES, positions
from tests.coach.reasons.test_card_claims import WORDS


def actions(view, rng):
    seat, phase = view.seat, view.table.phase
    yield from (PlaceBid(seat, bid) for bid in view.legal_bids)
    if phase in (Phase.BLIND_NIL, Phase.BLIND_SIX):
        yield Look(seat)
    if phase is Phase.COUNT:
        yield Count(seat, 3, 1)
    if phase is Phase.OFFER:
        yield from (Answer(seat, True), Answer(seat, False))
    if phase is Phase.PASS:
        yield from (Pass(seat, tuple(rng.sample(view.hand, cards_to_pass(view.table)))) for _ in range(20))


def check_holding(view, text):
    pack, hand = view.rules.pack, view.hand
    suits = {suit: pack.sort(pack.of_suit(hand, suit)) for suit in "SHCD"}
    ladder = pack.sort(pack.of_suit(pack.cards, "S"))
    counts = {
        "spades?": len(suits["S"]),
        "side aces": sum(suit + "A" in hand for suit in "HCD"),
        "guarded kings?": sum(suit + "K" in hand and len(suits[suit]) > 1 for suit in "HCD"),
    }
    for thing, count in counts.items():
        for number in re.findall(rf"\b({'|'.join(WORDS)}|a) {thing}\b", text):
            assert number in (WORDS[count], "a" * (count == 1))
    if found := re.search(r"(\w+) top spades", text):
        assert set(ladder[: WORDS.index(found[1])]) <= set(hand)
    if found := re.search(r"(\w+) high spades", text):
        assert len(set(ladder[:4]) & set(hand)) >= WORDS.index(found[1])
    if "headed by" in text or "none above" in text:
        assert re.search(f"(headed by|none above) the {rank_name(suits['S'][0])}", text)
    assert all(card in hand for card in pack.cards if f"the {card_name(card)}" in text)
    for suit, name in SUIT_NAMES.items():
        assert f"a lone {name[:-1]}" not in text or len(suits[suit]) == 1
        assert f"no {name}" not in text or not suits[suit]
    assert "no sure" not in text or not (counts["side aces"] or ladder[0] in hand)


def passes_them(view, tricks):
    table, other = view.table, 1 - view.side
    theirs = table.scores[other] + stakes(view.rules, contract_bid(table, other))[0]
    ours = table.scores[view.side] + (stakes(view.rules, Bid(tricks))[0] if tricks else 0)
    assert theirs >= view.rules.target
    return ours > theirs


def total(view, action):
    return view.table.contract(view.side) + action.bid.tricks


def kept_mates(view, action):
    pack = view.rules.pack
    return [
        pack.strength(card) - pack.strength(kept)
        for card in action.cards
        for kept in pack.of_suit(set(view.hand) - set(action.cards), pack.suit(card))
    ]


def emptied(view, action, text):
    kept = {view.rules.pack.suit(card) for card in view.hand if card not in action.cards}
    named = {suit for suit, name in SUIT_NAMES.items() if name in text}
    return named and not named & kept


def own_stake(view):
    return str(stakes(view.rules, Bid(view.table.contract(view.side)))[0])


CLAIMS = {
    "bid": lambda v, a, t: a.bid.tricks > 0,
    "count": lambda v, a, t: isinstance(a, Count),
    "forced": lambda v, a, t: v.legal_bids == (a.bid,),
    "blind": lambda v, a, t: a.bid.blind and f"worth {stakes(v.rules, a.bid)[0]} " in t,
    "look": lambda v, a, t: f"lose {-stakes(v.rules, v.legal_bids[0])[1]} " in t,
    "nil": lambda v, a, t: v.rules.pack.top_trump not in v.hand and "low cards" in t,
    "nil-risk": lambda v, a, t: not a.bid.tricks,
    "must-pass": lambda v, a, t: passes_them(v, total(v, a)) and not passes_them(v, total(v, a) - 1),
    "dime": lambda v, a, t: stakes(v.rules, Bid(total(v, a)))[0] == 200,
    "board": lambda v, a, t: total(v, a) == v.rules.board,
    "team-bid": lambda v, a, t: t.startswith(f"Partner counts {v.table.count_of((v.seat + 2) % 4).sure}"),
    "agree": lambda v, a, t: a.agree and f"scores {own_stake(v)} against" in t,
    "refuse": lambda v, a, t: not a.agree and f"score {own_stake(v)} against" in t,
    "pass-void": lambda v, a, t: v.table.is_nil(v.seat) and emptied(v, a, t),
    "pass-high": lambda v, a, t: v.table.is_nil(v.seat) and min(kept_mates(v, a)) > 0,
    "pass-low": lambda v, a, t: v.table.is_nil((v.seat + 2) % 4) and max(kept_mates(v, a), default=-1) < 0,
    "pass": lambda v, a, t: t.startswith("Partner is nil") != v.table.is_nil(v.seat),
}


def test_every_claim_before_the_play_is_true():
    seen, rng = Counter(), random.Random(0)
    for state in positions():
        view = state.view(state.table.turn)
        for action in actions(view, rng):
            reason = explain(view, Decision(action, False), NAMES)
            assert CLAIMS[reason.kind](view, action, reason.text), (reason, view.hand)
            assert re.fullmatch(r"[A-Z][^.]{15,170}\.", reason.text), reason
            if not isinstance(action, Pass):
                check_holding(view, reason.text)
            seen[reason.kind] += 1
    assert seen.total() > 4000
    assert set(seen) == set(CLAIMS)
