"""Each idea, and each figure or card that its sentence names, is checked against the true deal."""

import re
from collections import Counter
from itertools import permutations

from game.ai.player import Decision
from game.coach.ideas.catalogue import FOR_CARDS, FOR_OWN_NIL
from game.coach.ideas.situation import Situation
from game.coach.reasons.explain import explain
from game.coach.reasons.faults import card_fault
from game.rules import Phase, Play
from game.rules.cards import SUIT_NAMES, card_name, rank_name
from tests.coach.reasons.positions import NAMES, positions
from tests.coach.reasons.truth import NUMBER, Truth, number


def is_guarded(t, card):
    return 0 < len(t.above(card)) < len(t.pack.of_suit(t.hand, t.pack.suit(card)))


CLAIMS = {
    "forced": lambda t: t.proper == (t.card,) and ("last card" in t.text) == (len(t.hand) == 1),
    "equals": lambda t: len({(t.pack.suit(c), len(t.above(c)), t.would_win(c)) for c in t.proper}) == 1,
    "second-hand-low": lambda t: len(t.down) == 1 and t.later and t.follows and t.lowest(t.proper),
    "third-hand-high": lambda t: len(t.down) == 2 and t.later and t.follows and t.wins and t.highest(t.proper),
    "partner-has-it": lambda t: t.partner is not None and t.winner == t.partner and not t.wins,
    "win-cheaply": lambda t: t.wins and t.lowest(t.winners),
    "cannot-win": lambda t: t.led and not t.winners,
    "take-your-winner": lambda t: t.follows and t.wins and t.master,
    "finesse": lambda t: t.wins and min(t.beaten_by(t.hand)) < len(t.above(t.card)) <= 2,
    "make-them-pay": lambda t: t.follows and t.wins and not t.master and t.rivals & t.later,
    "hold-back": lambda t: t.follows and t.winners and not t.wins and t.rivals & t.later,
    "nil-duck": lambda t: t.nil(t.seat) and t.follows and not t.wins,
    "nil-discard": lambda t: t.nil(t.seat) and not t.follows and not t.wins,
    "nil-go-low": lambda t: t.nil(t.seat) and t.wins and t.later and not t.losers and not t.master,
    "broken-nil": lambda t: t.table.is_nil(t.seat) and (not t.nil(t.seat) or (t.last and not t.losers)),
    "cover-nil": lambda t: t.nil(t.partner) and t.wins and t.partner in (t.winner, *t.later),
    "save-cover": lambda t: t.nil(t.partner) and not t.wins and t.winner != t.partner,
    "attack-nil": lambda t: any(t.nil(s) and t.names(s) and s in (t.winner, *t.later) for s in t.rivals),
    "keep-low-cards": lambda t: any(t.nil(s) and t.names(s) for s in t.rivals) and len(t.held) > 1,
    "bid-before-nil": lambda t: t.nil(t.winner) and t.winner in t.rivals and t.wins and t.needs,
    "avoid-bags": lambda t: t.bags_cost and not t.wins,
    "win-high": lambda t: t.bags_cost and t.wins and (t.winner == t.partner or t.highest(t.proper)),
    "give-up-the-lead": lambda t: t.bags_cost and not t.led and (not t.master or t.named_void(t.suit)),
    "give-bags": lambda t: t.rules.bag_limit and not t.wins and not t.needed_by(t.rules.side_of(t.winner)),
    "go-for-the-set": lambda t: t.wins and any(0 < t.needed_by(t.rules.side_of(s)) <= len(t.hand) for s in t.rivals),
    "make-your-bid": lambda t: t.wins and 0 < t.needs <= len(t.hand),
    "stop-them-going-out": lambda t: t.wins and max(t.table.scores) > t.table.scores[t.side],
    "trump-low": lambda t: t.ruffs and t.pack.suit(t.best) != "S",
    "overtrump": lambda t: t.ruffs and t.pack.suit(t.best) == "S" and t.winner in t.rivals,
    "trump-high": lambda t: t.ruffs and not t.lowest(t.winners) and t.rivals & t.later and t.trumps_out,
    "save-trumps": lambda t: not t.wins and set(t.winners) & set(t.trumps),
    "draw-trumps": lambda t: not t.led and t.suit == "S" and t.trumps_out,
    "force-a-trump": lambda t: not t.led and t.named_void(t.suit) and t.trumps and t.trumps_out,
    "make-a-void": lambda t: t.discards and t.trumps and len(t.held) <= 2,
    "keep-guards": lambda t: t.discards and any(is_guarded(t, c) and card_name(c) in t.text for c in t.hand),
    "throw-a-loser": lambda t: t.discards and not t.winners,
    "keep-an-exit": lambda t: t.led and not t.wins and not t.master and not t.lowest(t.hand),
    "run-winners": lambda t: not t.led and t.master and (not t.trumps_out or t.named_void("S") or "ran out" in t.text),
    "cash-winners": lambda t: not t.led and t.master and t.suit != "S",
    "lead-for-a-ruff": lambda t: not t.led and t.trumps_out and (t.failed_to_follow(t.partner, t.suit) or t.left < 4),
    "drive-out": lambda t: not t.led and t.beaten_by(t.hand).count(len(t.above(t.card))) > 1 and not t.master,
    "lead-short": lambda t: not t.led and t.trumps and len(t.held) == (2 if "only two" in t.text else 1),
    "return-the-suit": lambda t: any(k.leader == t.partner and k.suit(t.pack) == t.suit for k in t.table.tricks),
    "protect-honours": lambda t: any(len(t.above(c)) == 1 and card_name(*t.above(c)) in t.text for c in t.hand),
    "avoid-their-void": lambda t: any(t.named_void(s) and n in t.text and s != t.suit for s, n in SUIT_NAMES.items()),
    "lead-from-length": lambda t: not t.led and len(t.held) >= 4,
    "safe-lead": lambda t: not t.led and t.suit != "S",
    "lead-low": lambda t: not t.led and not t.highest(t.hand),
    None: lambda t: t.card not in t.proper or len(t.proper) > 1,
}

# Whatever the idea, these words may be said only when this holds.
PHRASES = {
    r"[Yy]ou can’t (beat|win this|improve|add to)": lambda t: not t.winners,
    r"can’t (duck|get under)|Every card you can play wins": lambda t: not t.losers,
    r"You play last|has the \w+ won|to break it|your bid is made\.": lambda t: t.last,
    r"Partner plays last": lambda t: t.partner == t.rules.right_of(t.table.trick.leader) and t.partner in t.later,
    r"Your bid is made": lambda t: t.table.contract(t.side) and not t.needs,
    r"need every \w+ left": lambda t: len(t.hand) in map(t.needed_by, t.rules.sides),
    r"[Nn]obody (else has a spade|is left to trump)": lambda t: not t.trumps_out,
    r"can’t be beaten|No spade still out beats|the top one left\.$": lambda t: t.master or "drive out" in t.text,
    r"has been trumped": lambda t: t.pack.suit(t.best) == "S" != t.led,
    r"your only (heart|club|diamond|spade|one)": lambda t: len(t.held) == 1,
    r"Play your lowest": lambda t: t.card == min(t.held, key=t.pack.strength) and len(t.held) > 1,
    r"[Pp]artner is nil|[Pp]artner’s nil": lambda t: t.nil(t.partner),
    r"Partner has run out": lambda t: t.failed_to_follow(t.partner, t.led or t.suit),
    r"is nil and has run out": lambda t: t.failed_to_follow(t.partner, t.suit) or not t.left,
    r"trump the next|you can trump th|After one more round": lambda t: (
        t.trumps and t.left > len(t.held) * bool(not t.led)
    ),
    r"win it with less": lambda t: len(t.above(t.best)) > min(t.beaten_by(t.hand)),
    r"if you put it up": lambda t: t.beaten_by(t.winners).count(1) == 1,
    r"your lowest one": lambda t: t.card == min(t.held, key=t.pack.strength),
    r"Watch (the|your)": lambda t: t.nil(t.seat) and not (t.wins and t.last),
    r"so lead low": lambda t: t.lowest(t.hand),
    r"gives none away|likely to follow": lambda t: not t.rivals_hold_spades or t.left > len(t.later),
    r"may be trumped|likely to be trumped|may overtrump": lambda t: t.rivals_hold_spades,
    r"no opponent is left to trump": lambda t: not t.rivals_hold_spades,
    r"is then the top": lambda t: 0 in t.beaten_by(set(t.hand) - {t.card}),
    r"[Yy]our \w+s are bags|are just bags": lambda t: t.needs <= len(t.hand) or t.table.is_nil(t.seat),
    r"\b[Cc]ash|honour|[Ff]iness|[Dd]raw(ing)? trumps|ruff|void|shown out": lambda t: False,  # no lesson explains them
    r"Stay under .* your nil is safe|nil is safe\. Be rid of": lambda t: t.highest(t.losers),
    r"must break your nil|must bring you the bag penalty": lambda t: t.sure_trumps,
    r"safe whatever you throw": lambda t: all(
        t.above(c) == list(t.pack.of_suit(t.out, c[0])) for c in t.hand if c[0] == t.pack.suit(c)
    ),
    r"trumping it costs a spade": lambda t: len(t.trumps) > 1 or 2 * len(t.above(t.trumps[0])) < len(t.trumps_out),
    r"Spades are not broken": lambda t: not t.table.spades_broken,
    r"no winner to lead": lambda t: all(map(t.above, t.proper)),
    r"Nobody else has a (heart|club|diamond)": lambda t: not t.left,
    r"return the suit": lambda t: t.left,
    r"wins whenever you play it": lambda t: t.sure_trumps,
    r"Lead from length": lambda t: min(t.beaten_by(t.hand)) < 3 and not t.highest(t.hand),
    r"still out (can beat|beats)": lambda t: t.master,
    r"Save the \w+ for later": lambda t: t.lowest(t.winners),
    r"which may win once": lambda t: min(t.beaten_by(t.hand)) < len(t.held),
    r"winning this one anyway": lambda t: (
        not any(t.failed_to_follow(s, t.led) for s in t.rivals & t.later)
        or t.pack.suit(t.best) == "S"
        or not t.rivals_hold_spades
        or any(map(t.nil, t.later))
    ),
    r"to attack it with": lambda t: max(t.beaten_by(t.hand)) > 0,
    r"mind the bags|any beyond that": lambda t: t.sure_trumps or t.most_bags >= t.rules.bag_limit - 3,
    r"You have only spades": lambda t: len(t.trumps) == len(t.hand),
    r"stays on top": lambda t: t.last,
    r"to cover with\.$": lambda t: t.nil(t.partner),
    r"You must trump": lambda t: not t.losers,
    r"to get the lead\.": lambda t: not t.nil(t.seat),
    r"Third hand high": lambda t: t.partner is not None,
    r"best chance|look to partner": lambda t: False,  # a guess at later tricks was often wrong by count
    r"\bbags?\b": lambda t: t.bags_cost,
    r"[Pp]artner": lambda t: t.partner is not None,
}
FIGURES = {
    rf"(?:[Yy]ou|Your side) (?:still )?needs? (?:only )?{NUMBER}": lambda t: t.needs,
    rf"With only {NUMBER} (?:heart|club|diamond)s? out": lambda t: t.left,
    rf"They need {NUMBER}": lambda t: t.needed_by(1 - t.side),
    rf"of the last {NUMBER}": lambda t: len(t.hand),
    rf"You hold {NUMBER} spade": lambda t: len(t.trumps),
    rf"spades, with {NUMBER} still out": lambda t: len(t.trumps_out),
    rf"with {NUMBER} higher": lambda t: len(t.above(t.card)),
    rf"With (?:only )?{NUMBER} \w+ still out, \w+ may overtrump": lambda t: len(t.pack.of_suit(t.out, t.led)),
    rf"leave {NUMBER} \w+ to spare": lambda t: (
        len(t.hand) - sum(n for n in map(t.needed_by, t.rules.sides) if n <= len(t.hand))
    ),
    rf"You have {NUMBER} bags?,": lambda t: (
        (t.table.bags[t.side] + t.table.won(t.side) - t.table.contract(t.side) + t.needs) % t.rules.bag_limit
    ),
}


def check_words(t):
    for pattern, holds in PHRASES.items():
        assert not re.search(pattern, t.text) or holds(t), (pattern, t.text)
    for pattern, figure in FIGURES.items():
        assert all(number(word) == figure(t) for word in re.findall(pattern, t.text)), (pattern, t.text)
    assert ("trick" if t.rules.trick_word == "book" else "book") not in t.text
    assert re.fullmatch(r"[A-Z].{20,260}\.", t.text), t.text
    assert not re.search(r"\. [a-z]|\bone \w+s\b(?<!costs)(?<!is)(?<!less)(?<!beats)", t.text), t.text


def turns():
    return [state for state in positions() if state.table.phase is Phase.PLAY]


def test_every_claim_about_every_playable_card_is_true():
    seen = Counter()
    for state in turns()[::3]:
        view = state.view(state.table.turn)
        for card in {*view.proper_cards, *view.renege_cards[:1]}:
            reason = explain(view, Decision(Play(view.seat, card)), NAMES)
            truth = Truth(state, card, reason.text)
            assert CLAIMS[reason.principle](truth), (reason, view.hand, state.table.trick)
            assert (reason.principle == "forced") == (view.proper_cards == (card,))
            assert rank_name(card) in reason.headline and rank_name(card) in reason.text
            check_words(truth)
            if reason.principle not in ("forced", "equals") and card in view.proper_cards:
                leaves_a_nil_on_top = truth.winner in truth.rivals and truth.nil(truth.winner) and not truth.wins
                assert "nil" in reason.text or not (truth.nil(truth.seat) or leaves_a_nil_on_top), reason
            seen[reason.principle] += 1
    assert seen.total() > 7_000
    assert set(seen) == {None, *(idea.key for idea in (*FOR_CARDS, *FOR_OWN_NIL))}


FAULTS = {
    "breaks your nil": lambda t, b: t.nil(t.seat) and t.wins and t.last and not b.wins,
    "leaves partner’s nil winning": lambda t, b: t.nil(t.partner) and t.winner == t.partner and not t.wins and b.wins,
    "rescues": lambda t, b: t.nil(t.winner) and t.winner in t.rivals and t.wins and not b.wins,
    "does better if others lead": lambda t, b: len(t.above(t.card)) == 1 and t.beaten_by(t.hand).count(1) == 1,
    "led from under": lambda t, b: not t.master and 0 in t.beaten_by(t.hand),
    "may be trumped:": lambda t, b: t.named_void(t.suit),
    "which was winning.": lambda t, b: t.winner == t.partner and t.wins and not b.wins,
    "gives up a sure": lambda t, b: t.last and b.wins and not t.wins and t.winner in t.rivals,
    "more than you need": lambda t, b: t.wins and b.wins and t.pack.strength(t.card) > t.pack.strength(b.card),
    "that you could trump": lambda t, b: b.ruffs and not t.wins,
    "can’t win this": lambda t, b: not t.wins,
    "was guarding": lambda t, b: t.discards and len(t.held) == min(t.beaten_by(t.hand)) + 1,
    "can do without": lambda t, b: t.bags_cost and t.wins and not (b.wins and t.led),
}


def test_what_is_said_to_be_wrong_with_a_card_is_true():
    seen = Counter()
    for state in turns()[::5]:
        at = Situation(state.view(state.table.turn), NAMES)
        for card, better in permutations(at.proper[:2] + at.proper[2:][-1:], 2):
            if not at.equal(card, better) and (fault := card_fault(at, card, better)):
                truth, other = Truth(state, card, fault[1]), Truth(state, better, "")
                assert rank_name(card) in fault[1].split(" of ")[0]
                for words in filter(fault[1].__contains__, FAULTS):
                    assert FAULTS[words](truth, other), (fault, at.hand, better)
                    seen[words] += 1
    assert set(seen) == set(FAULTS)
