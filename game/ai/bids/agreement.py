"""Which team bids a partner will go along with, and which counts she doubts."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.ai.decision import Decision
from game.rules.actions import Bid, Count, PlaceBid
from game.rules.scoring import DIME, contract_bid, stakes
from game.rules.state import View
from game.rules.table import Phase

_NEARLY_AS_GOOD = 12  # points
# Two honest counts and the other side's bid come to between 10 and 13 books in 49 deals of 50.
_FEWEST_BOOKS, _MOST_BOOKS = 8, 14
_LOW_END, _HIGH_END = 10, 13
_UNBID = 2  # the books that the other side is good for, whatever it holds
_NEAR_THE_END = 100  # points from the target, where bids follow the score as much as the cards


@dataclass(frozen=True)
class Opinion:
    """The team bid a player would write, and the range that it agrees to."""

    bid: int  # before a blind six, 0 if it would rather look
    low: int
    high: int
    likelier: int | None = None  # when it doubts its partner's count: the nearest that it can believe


def _books(count: Count) -> float:
    return count.sure + count.possible / 2


def likelier_count(view: View) -> int | None:
    """What partner's count can be, if this seat's cards and the other side's bid make the one given unlikely."""
    table, rules = view.table, view.rules
    mine, said = (table.count_of(seat) for seat in rules.team_of(view.seat))
    if not (mine and said):
        return None
    theirs = table.team_bid(1 - view.side)
    by_the_score = table.time_up or max(table.scores) >= rules.target - _NEAR_THE_END
    if theirs is None or theirs.blind:
        elsewhere, may_be_more = _books(mine) + _UNBID, True
    else:
        stretched = theirs.tricks == rules.board or (rules.dime and theirs.tricks == DIME) or by_the_score
        elsewhere, may_be_more = _books(mine) + theirs.tricks - stretched, by_the_score
    total = elsewhere + _books(said)
    if total > _MOST_BOOKS and (most := max(0, int(_HIGH_END - elsewhere))) < _books(said) - 1:
        return most
    return round(_LOW_END - elsewhere) if total < _FEWEST_BOOKS and not may_be_more else None


def _as_believed(view: View, books: int) -> View:
    partner = view.rules.partner_of(view.seat)
    counts = tuple(Count(each.seat, books, 0) if each.seat == partner else each for each in view.table.counts)
    return replace(view, table=replace(view.table, counts=counts))


def _by_the_counts(view: View) -> list[int]:
    """The sure books that the partners have said aloud, and those with every possible."""
    counts = [count for count in view.table.counts if count.seat in view.rules.team_of(view.seat)]
    sure = sum(count.sure for count in counts)
    return [sure, sure + sum(count.possible for count in counts)] if len(counts) == 2 else []


def _by_the_score(view: View, most: int) -> list[int]:
    """The least bid that wins the game, if it is no more than `most` or the other team is bidding to go out."""
    table, rules, them = view.table, view.rules, 1 - view.side
    their_bid = contract_bid(table, them)
    theirs = table.scores[them] + (stakes(rules, their_bid)[0] if their_bid else 0)
    desperate = their_bid is not None and (theirs >= rules.target or table.time_up)
    goal = max(theirs + 1, 0 if table.time_up else rules.target)
    winning = (bid.tricks for bid in _numbers(view) if table.scores[view.side] + stakes(rules, bid)[0] >= goal)
    least = next(winning, None)
    return [least] if least and (least <= most or desperate) else []


def _numbers(view: View) -> list[Bid]:
    return [bid for bid in view.legal_bids if bid.tricks]


def _unseen(view: View) -> list[int]:
    """Blind, a side can hope for a book more than the least, or for all that the other side has left it."""
    least, theirs = _numbers(view)[0].tricks, view.table.contract(1 - view.side)
    both_bid = all(map(view.table.has_bid, view.rules.opponents_of(view.seat)))
    return [least, max(least, view.rules.hand_size - theirs) if both_bid else least + 1]


def opinion_of(view: View, choose: Callable[[View], Decision]) -> Opinion:
    """Beside its own choice, a partner accepts a book either way, and whatever the counts or the score support."""
    blind = view.table.phase is Phase.BLIND_SIX
    likelier = None if blind else likelier_count(view)
    believed = view if likelier is None else _as_believed(view, likelier)
    decision = choose(believed)
    bid = decision.action.bid.tricks if isinstance(decision.action, PlaceBid) else 0
    if blind:
        fair = [*_unseen(view), *[bid] * bool(bid)]
    else:
        fair = [bid - 1, bid + 1, *_by_the_counts(believed)]
        fair += [books for books in _by_the_counts(view) if books < bid]  # a count that seems low is safe to bid
        for each in decision.weighed:
            if isinstance(each.action, PlaceBid) and each.value > decision.weighed[0].value - _NEARLY_AS_GOOD:
                fair.append(each.action.bid.tricks)
    fair += _by_the_score(view, max(fair))
    agreed = [each.tricks for each in _numbers(view) if min(fair) <= each.tricks <= max(fair)]
    return Opinion(bid, agreed[0], agreed[-1], likelier)
