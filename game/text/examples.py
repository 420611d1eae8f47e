"""A worked score for each option, reckoned by the rules' own scorer."""

from collections.abc import Callable

from game.rules import BLIND_NIL, NIL, Bid, Rules
from game.rules.scoring import BOOKS_FOR_A_RENEGE, DIME, score_side
from game.text.grammar import plural
from game.text.scores import signed


def _points(
    rules: Rules, bid: Bid | None, tricks: int, nil: tuple[Bid, int] | None = None, bags: int = 0, caught: bool = False
) -> str:
    items, _ = score_side(rules, bid, [(0, *nil)] if nil else [], tricks, bags, caught)
    return signed(sum(item.points for item in items))


def _contract(rules: Rules, bid: int, made: int, short: int) -> str:
    return (
        f"Bid {bid} and take {made}: {_points(rules, Bid(bid), made)}. "
        f"Take only {short}: {_points(rules, Bid(bid), short)}."
    )


def _ordinary(rules: Rules) -> str:
    return _contract(rules, 7, 9, 5)


def _dime(rules: Rules) -> str:
    return _contract(rules, DIME + 1, DIME + 1, DIME - 1)


def _least(rules: Rules) -> str:
    if not rules.least_bid and not rules.board:
        return f"Bid 0 and take 2: {_points(rules, None, 2)}. Take none: {_points(rules, None, 0)}."
    least = max(rules.board, rules.least_bid)
    return _contract(rules, least, least + 1, least - 1)


def _nil(rules: Rules, nil: Bid = NIL) -> str:
    if not rules.nil:
        return _ordinary(rules)
    name = str(nil).capitalize()
    if not rules.partners:
        return f"{name} made: {_points(rules, None, 0, (nil, 0))}. Take one: {_points(rules, None, 1, (nil, 1))}."
    bid = max(4, rules.board)
    return (
        f"{name} made, and partner bids and takes {bid}: {_points(rules, Bid(bid), bid, (nil, 0))}. "
        f"If the nil takes one of those: {_points(rules, Bid(bid), bid, (nil, 1))}."
    )


def _blind_nil(rules: Rules) -> str:
    return _nil(rules, NIL if rules.blind_nil == "off" else BLIND_NIL)


def _blind_six(rules: Rules) -> str:
    bid = Bid(rules.blind_least, blind=rules.blind_six)
    return f"Bid {bid} and make it: {_points(rules, bid, bid.tricks)}. Fall short: {_points(rules, bid, 5)}."


def _bags(rules: Rules) -> str:
    if not rules.bag_limit:
        return _ordinary(rules)
    bags = rules.bag_limit - 1
    return f"With {plural(bags, 'bag')}, bid 7 and take 8: {_points(rules, Bid(7), 8, bags=bags)}."


def _renege(rules: Rules) -> str:
    if not rules.reneges:
        return _ordinary(rules)
    caught = {
        "3-books": _points(rules, Bid(6), 7 - BOOKS_FOR_A_RENEGE),
        "set": _points(rules, Bid(6), 7, caught=True),
        "game": "the game is lost",
    }[rules.renege_penalty]
    return f"Bid 6 and take 7: {_points(rules, Bid(6), 7)}. Caught reneging: {caught}."


_EXAMPLES: dict[Callable[[Rules], str], tuple[str, ...]] = {
    _dime: ("dime", "dime_value", "failed_dime", "first_hand_dime_wins"),
    _least: ("board", "least_bid"),
    _nil: ("nil", "nil_pass", "failed_nil_helps"),
    _blind_nil: ("blind_nil", "blind_nil_pass", "blind_nil_points"),
    _blind_six: ("blind_six", "blind_least"),
    _bags: ("bag_limit", "bag_penalty"),
    _renege: ("reneges", "renege_penalty"),
}


def worked_score(rules: Rules, key: str) -> str:
    """A hand that shows what the option does to the score; an ordinary one if it does nothing."""
    if key == "first_hand_bids_itself" and rules.first_hand_bids_itself:
        return "Take 7 on the first hand: +70."
    return next((example for example, keys in _EXAMPLES.items() if key in keys), _ordinary)(rules)
