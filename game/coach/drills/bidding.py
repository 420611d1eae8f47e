"""Bid this hand: a random deal to suit the player, and the answer counted out suit by suit."""

from dataclasses import dataclass
from itertools import count

from game.ai.bids.bid_search import chances_of_bids
from game.coach.drills.deals import states_of
from game.coach.ideas.counting import Source, danger_words, nil_dangers, sources
from game.coach.ideas.situation import Unseen
from game.coach.opinion import Assessment, Coach
from game.coach.reasons.comparison import lives, times
from game.rules import Bid, Phase, PlaceBid, View
from game.rules.cards import SPADES, SUITS, Suit, rank_name
from game.rules.seats import SOUTH
from game.text.grammar import capital, counted, listed, spelt

STAGE_NAMES = ("High cards", "Long spades and short suits", "Nil or not", "Any hand, bidding last")


@dataclass(frozen=True)
class SuitCount:
    suit: Suit
    likely: int
    possible: int
    words: str


@dataclass(frozen=True)
class Answer:
    best: Bid
    sound: frozenset[Bid]  # the best, and any that a review would not fault
    why: str
    faults: dict[Bid, str]  # what is wrong with each of the others


def _suits_the_stage(view: View, stage: int, wants_low: bool) -> bool:
    likely = [each for each in sources(view) if each.is_likely]
    is_shapely = any(each.kind != "honour" for each in likely)
    if stage < 2:
        return len(likely) >= 2 and is_shapely == bool(stage) and not any(map(view.table.is_nil, view.rules.seats))
    if stage == 2:
        return len(likely) <= 1 or not wants_low
    return len(view.table.bids) == view.rules.players - 1


def hand_to_bid(number: int, stage: int) -> View:
    """The first deal from this number on that is of the stage's kind."""
    views = (
        next(state for state in states_of(each) if state.table.phase is Phase.BID and state.table.turn == SOUTH)
        for each in count(number)
    )
    wants_low = bool(number % 3)
    return next(view for state in views if _suits_the_stage(view := state.view(SOUTH), stage, wants_low))


def _fault(bid: Bid, best: Bid, chances: dict[Bid, float]) -> str:
    if bid.is_nil:
        return f"Nil {lives(chances[bid])}."
    if best.is_nil:
        return f"A number passes up a nil that {lives(chances[best])}."
    if bid.tricks < best.tricks:
        return f"With {bid}, tricks that could have scored are only bags."
    return f"Your side makes its bid {times(chances[best], 20)} with {best}, and {times(chances[bid], 20)} with {bid}."


def answer(view: View, coach: Coach) -> Answer:
    """The coach's own opinion, so that the drill never disagrees with a hint."""
    found = Assessment(view, coach)
    assert isinstance(found.best, PlaceBid)
    sound = [each.bid for each in found.weighed if isinstance(each, PlaceBid) and not found.rate(each).loss]
    best, chances = found.best.bid, chances_of_bids(view, coach.expert(0))
    faults = {
        bid: f"{_fault(bid, best, chances)} That costs about {found.rate(PlaceBid(SOUTH, bid)).loss:.0f} points a hand."
        for bid in view.legal_bids
        if bid not in sound
    }
    return Answer(best, frozenset({best, *sound}), found.reason(found.best).text, faults)


def _named(found: list[Source]) -> list[str]:
    honours = [f"the {rank_name(each.card)}" for each in found if each.kind == "honour"]
    long, ruffs = (sum(each.kind == kind for each in found) for kind in ("long", "ruff"))
    return honours + [counted(long, "long spade")] * bool(long) + [f"{spelt(ruffs)} by trumping"] * bool(ruffs)


def _why_none(view: View, suit: Suit) -> str:
    held = view.rules.pack.sort(view.rules.pack.of_suit(view.hand, suit))
    if not held:
        return "None held." if suit == SPADES else "None held, and no spare spade to trump with."
    missing = Unseen(view).above(held[0])
    if missing > 2:
        return "Nothing high enough." if suit != SPADES else "Nothing high, and not enough to outlast the others."
    if len(held) <= missing:
        return f"The {rank_name(held[0])} has too few small cards beside it, and can be caught."
    return f"The suit will be trumped before the {rank_name(held[0])} can win."


def counted_by_suit(view: View) -> list[SuitCount]:
    """A trick won by trumping is counted under the short suit."""
    pack, found, rows = view.rules.pack, sources(view), []
    for suit in SUITS:
        own = [each for each in found if (each.short_suit if each.kind == "ruff" else pack.suit(each.card)) == suit]
        likely, hopes = [each for each in own if each.is_likely], [each for each in own if not each.is_likely]
        parts = [f"{capital(listed(_named(likely)))}."] if likely else []
        parts += [f"With luck, {listed(_named(hopes))}."] if hopes else []
        rows.append(SuitCount(suit, len(likely), len(hopes), " ".join(parts) or _why_none(view, suit)))
    return rows


def nil_by_suit(view: View) -> dict[Suit, str]:
    """What a nil has to fear in each suit that holds a danger."""
    pack = view.rules.pack
    return {pack.suit(card): danger_words(pack, view.hand, card) for card in nil_dangers(pack, view.hand)}
