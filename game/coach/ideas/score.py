"""Bids that the score decides."""

from game.coach.ideas.bids import settles_contract
from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.coach.ideas.tally import counted_bid, likely_tricks
from game.rules import Bid, View
from game.rules.scoring import contract_bid, stakes

_A_SMALL_HAND = 60  # points


def _total_with(view: View, tricks: int) -> int:
    """The side's score if it bids so many more tricks, and makes them."""
    contract = view.table.contract(view.side) + tricks
    return view.table.scores[view.side] + (stakes(view.rules, Bid(contract))[0] if contract > 0 else 0)


def _their_best_total(view: View) -> int | None:
    """The highest score that another side reaches by making its bid. None until they have all bid a number."""
    table, rules = view.table, view.rules
    if not all(map(table.has_bid, rules.opponents_of(view.seat))) or any(map(table.is_nil, rules.seats)):
        return None
    bids = {side: contract_bid(table, side) for side in rules.sides if side != view.side}
    return max(table.scores[side] + (stakes(rules, bid)[0] if bid else 0) for side, bid in bids.items())


@idea(
    Topic.SCORE,
    "Bid what you need",
    "If the opponents’ bid takes them to the target, a safe bid that leaves you behind loses just as surely as being "
    "set. Add up both scores, and bid enough to pass them, even if it takes a nil or a stretch.",
    Example("AK85.A93.K752.86", "3 3 3", "5", scores=(440, 450)),
)
def bid_what_you_need(view: View, bid: Bid) -> str | None:
    theirs = _their_best_total(view)
    if theirs is None or theirs < view.rules.target or not settles_contract(view) or bid.is_nil:
        return None
    ours = _total_with(view, bid.tricks)
    if not _total_with(view, bid.tricks - 1) <= theirs < ours:
        return None
    return f"Their bid would take them out with {theirs}. A bid of {bid} is the least that passes them, with {ours}."


@idea(
    Topic.SCORE,
    "Bid what wins, and no more",
    "When a modest bid takes you past the target and past the opponents, a higher one gains nothing and may be set. "
    "Add up the scores before you count your tricks. Only the bags can argue for more.",
    Example("AK85.A93.K752.86", "3 2 3", "2", scores=(460, 380)),
)
def bid_what_wins(view: View, bid: Bid) -> str | None:
    if bid.is_nil or not settles_contract(view) or any(map(view.table.is_nil, view.rules.seats_of(view.side))):
        return None
    ours, theirs = _total_with(view, bid.tricks), _their_best_total(view)
    rivals = max(score for side, score in enumerate(view.table.scores) if side != view.side)
    if ours < view.rules.target or ours <= (rivals if theirs is None else theirs):
        return None
    enough = f"Making {bid} takes you to {ours}, and game is {view.rules.target}"
    if view.rules.bidding != "team" and bid.tricks < likely_tricks(view):
        return f"{enough}. Your hand is worth more, but there is no need to risk it."
    if _total_with(view, bid.tricks - 1) >= view.rules.target and rivals + _A_SMALL_HAND >= view.rules.target:
        enough += f". The others have {rivals}, and may get there too"
    return f"{enough}. {counted_bid(view, bid)}"


@idea(
    Topic.SCORE,
    "Go blind when far behind",
    "A blind bid is a gamble at double stakes. It pays when ordinary hands can no longer catch up, and is likelier to "
    "come off when partner has already shown a strong hand, or cards may be passed.",
    Example("", "3 look 5 2", "blind-nil", scores=(150, 420)),
)
def go_blind(view: View, bid: Bid) -> str | None:
    if not bid.blind:
        return None
    table, partner = view.table, view.rules.partner_of(view.seat)
    gap = max(table.scores) - table.scores[view.side]
    prize = f"{bid} is worth {stakes(view.rules, bid)[0]} if it comes off"
    cover = None if partner is None else table.bid_of(partner)
    hope = f" Partner’s bid of {cover} promises cover." if cover and cover.tricks >= 4 and bid.is_nil else ""
    return f"You are {gap} behind, and {prize}.{hope}" if gap else f"A gamble: {prize}.{hope}"


@idea(
    Topic.SCORE,
    "Look before you bid",
    "Most hands cannot make a blind bid, and failing costs double. While a few good hands would still bring you "
    "level, pick up your cards. You can always bid an ordinary nil once you have seen them.",
    Example("", "3", "look", scores=(150, 260)),
)
def look_first(view: View, offered: Bid) -> str | None:
    cost = -stakes(view.rules, offered)[1]
    return f"Look first: {offered} is a gamble on cards you haven’t seen, and failing can cost {cost}."
