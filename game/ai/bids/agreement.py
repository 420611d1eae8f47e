"""Which team bids a partner will go along with."""

from game.ai.levels import Decision, Opinion
from game.rules.actions import Bid, PlaceBid
from game.rules.scoring import contract_bid, stakes
from game.rules.state import View

_NEARLY_AS_GOOD = 12  # points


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


def opinion_from(view: View, decision: Decision) -> Opinion:
    """Beside its own choice, a partner accepts a book either way, and whatever the counts or the score support."""
    assert isinstance(decision.action, PlaceBid)
    bid, legal = decision.action.bid.tricks, [bid.tricks for bid in _numbers(view)]
    fair = [bid - 1, bid + 1, *_by_the_counts(view)]
    for each in decision.weighed:
        if isinstance(each.action, PlaceBid) and each.value > decision.weighed[0].value - _NEARLY_AS_GOOD:
            fair.append(each.action.bid.tricks)
    fair += _by_the_score(view, max(fair))
    agreed = [tricks for tricks in legal if min(fair) <= tricks <= max(fair)]
    return Opinion(bid, agreed[0], agreed[-1])
