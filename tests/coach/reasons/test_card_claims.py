"""Each kind of reason is checked against the true deal, with none of the coach's own code."""

import re
from collections import Counter

from game.ai.player import Decision
from game.coach.reasons.explain import explain
from game.rules import Phase, Play
from game.rules.cards import SUIT_NAMES, rank_name
from game.rules.tricks import may_renege, trick_of
from tests.coach.reasons.positions import NAMES, positions

WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "11", "12", "13")


class Truth:
    def __init__(self, state, card, text):
        table = self.table = state.table
        self.card, self.text, self.rules, self.pack = card, text, table.rules, table.rules.pack
        self.seat, self.down = table.turn, table.trick.cards
        self.hand, self.proper = state.hands[self.seat], state.view(self.seat).proper_cards
        self.suit, self.led = self.pack.suit(card), self.pack.suit(self.down[0]) if self.down else None
        self.winner, self.last = table.trick.winner, len(self.down) == 3
        self.best = dict(table.trick.plays).get(self.winner)
        self.partner = (self.seat + 2) % 4 if self.rules.partners else None
        self.rivals = set(range(4)) - {self.seat, self.partner}
        self.later = {(self.seat + step) % 4 for step in range(1, 4 - len(self.down))}
        self.out = [each for seat, hand in enumerate(state.hands) if seat != self.seat for each in hand]
        self.held = self.pack.of_suit(self.hand, self.suit)
        self.trumps = self.pack.of_suit(self.hand, "S")
        self.wins = self.would_win(card)
        self.winners = [each for each in self.proper if self.would_win(each)]
        self.losers = [each for each in self.proper if each not in self.winners]
        side = self.rules.side_of(self.seat)
        self.needs = table.contract(side) - table.towards_contract(side)
        costly = self.rules.bag_limit or self.rules.overtrick < 0
        self.shedding = costly and table.contract(side) and self.needs <= 0

    def would_win(self, card):
        return trick_of(self.pack, self.table.trick.leader, (*self.down, card)).winner == self.seat

    def above(self, card):
        strength = self.pack.strength
        return [each for each in self.pack.of_suit(self.out, self.pack.suit(card)) if strength(each) > strength(card)]

    @property
    def below(self):
        return len(self.pack.of_suit(self.out, self.suit)) - len(self.above(self.card))

    def beaten_by(self, cards):
        return [len(self.above(each)) for each in self.pack.of_suit(cards, self.suit)]

    def lowest(self, cards):
        return len(self.above(self.card)) == max(self.beaten_by(cards))

    def highest(self, cards):
        return len(self.above(self.card)) == min(self.beaten_by(cards))

    def nil(self, seat):
        return seat is not None and self.table.is_nil(seat) and self.table.taken[seat] == 0

    def failed_to_follow(self, seat):
        suit = self.pack.suit
        return any(suit(t.cards[0]) == self.suit != suit(dict(t.plays)[seat]) for t in self.table.tricks)

    def names(self, seat):
        return NAMES[seat].lower() in self.text.lower()

    @property
    def names_best(self):
        return rank_name(self.best) in self.text


CLAIMS = {
    "renege": lambda t: t.card not in t.proper,
    "forced": lambda t: t.proper == (t.card,) and ("last card" in t.text) == (len(t.hand) == 1),
    "equals": lambda t: len({(t.pack.suit(c), len(t.above(c)), t.would_win(c)) for c in t.proper}) == 1,
    "nil-lead": lambda t: t.nil(t.seat) and not t.led and f"{WORDS[t.below]} lower" in t.text,
    "nil-lost": lambda t: t.nil(t.seat) and t.last and not t.losers and t.names_best,
    "nil-hope": lambda t: t.nil(t.seat) and not t.last and not t.losers and t.lowest(t.proper) and t.names_best,
    "nil-duck": lambda t: t.nil(t.seat) and not t.wins and t.suit == t.led and t.highest(t.losers) and t.names_best,
    "nil-discard": lambda t: t.nil(t.seat) and not t.wins and t.suit != t.led,
    "cover": lambda t: t.nil(t.partner) and t.winner == t.partner and t.wins and t.names_best,
    "cover-void": lambda t: t.nil(t.partner) and t.failed_to_follow(t.partner) and SUIT_NAMES[t.suit] in t.text,
    "cover-ahead": lambda t: t.nil(t.partner) and t.partner in t.later and t.wins and t.below > 0,
    "leave-nil": lambda t: t.winner in t.rivals and t.nil(t.winner) and not t.wins and t.names(t.winner),
    "press-nil": lambda t: not t.led and t.lowest(t.proper) and any(t.nil(s) and t.names(s) for s in t.rivals),
    "keep-low": lambda t: not t.wins and any(t.nil(s) and t.names(s) for s in t.rivals & t.later),
    "top-trump": lambda t: t.suit == "S" and t.wins and not t.above(t.card),
    "sure-lead": lambda t: not t.led and not t.above(t.card) and not t.pack.of_suit(t.out, "S"),
    "cash": lambda t: not t.led and not t.above(t.card),
    "top-card": lambda t: t.wins and t.suit == t.led and not t.above(t.card),
    "exit": lambda t: not t.led and t.shedding and t.above(t.card),
    "lead-ruff": lambda t: t.failed_to_follow(t.partner) and t.suit != "S" and t.pack.of_suit(t.out, "S"),
    "drive-out": lambda t: len(t.above(t.card)) == 1 and t.beaten_by(t.hand).count(1) > 1,
    "short-lead": lambda t: not t.led and t.held == (t.card,) and t.suit != "S" and t.trumps,
    "spend": lambda t: t.last and not t.losers and t.shedding and t.highest(t.proper),
    "last-win": lambda t: t.last and t.wins and t.winner in t.rivals and t.lowest(t.winners) and t.names(t.winner),
    "ruff": lambda t: (
        t.wins
        and not t.pack.of_suit(t.hand, t.led)
        and t.names(t.winner)
        and ("overtrumps" in t.text) == (t.pack.suit(t.best) == "S")
    ),
    "third-high": lambda t: len(t.down) == 2 and t.winner in t.rivals and t.wins and t.highest(t.proper),
    "duck-bag": lambda t: t.shedding and not t.wins,
    "partner-won": lambda t: t.last and t.winner == t.partner and not t.wins and t.names_best,
    "partner-top": lambda t: t.winner == t.partner and not t.wins and not t.above(t.best) and t.names_best,
    "second-low": lambda t: len(t.down) == 1 and t.partner in t.later and t.lowest(t.proper) and t.winners,
    "cannot-win": lambda t: not t.winners and t.suit == t.led and t.lowest(t.proper) and t.names_best,
    "make-void": lambda t: not t.winners and t.held == (t.card,) and t.trumps and t.names_best,
    "discard": lambda t: not t.winners and t.suit != t.led and t.lowest(t.proper) and t.names_best,
    "plain": lambda t: ("goes above" in t.text) == bool(t.led and t.wins),
}


def check_asides(truth):
    table, rules = truth.table, truth.rules
    if found := re.search(r"with (\w+) \w+ still needed", truth.text):
        assert WORDS.index(found[1]) == truth.needs
    if found := re.search(r"being (\w+) \w+ short", truth.text):
        other = 1 - rules.side_of(truth.seat)
        assert WORDS.index(found[1]) == table.contract(other) - table.towards_contract(other)
    assert ("scores 10" in truth.text) <= table.bids_itself
    assert ("trick" if rules.trick_word == "book" else "book") not in truth.text
    assert rules.partners or "partner" not in truth.text.lower()


def test_every_claim_about_every_playable_card_is_true():
    seen = Counter()
    for state in positions():
        if state.table.phase is Phase.PLAY:
            view = state.view(state.table.turn)
            for card in {*view.proper_cards, *view.hand[-1:] * may_renege(state.table)}:
                reason = explain(view, Decision(Play(view.seat, card), False), NAMES)
                truth = Truth(state, card, reason.text)
                assert CLAIMS[reason.kind](truth), (reason, view.hand, state.table.trick)
                assert (reason.kind == "forced") == (view.proper_cards == (card,))
                assert rank_name(card) in reason.headline
                assert re.fullmatch(r"[A-Z][^.]{20,150}\.", reason.text), reason
                check_asides(truth)
                seen[reason.kind] += 1
    assert seen.total() > 15_000
    assert set(seen) == set(CLAIMS)
