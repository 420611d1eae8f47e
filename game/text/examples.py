"""A worked score for each option: a hand that can happen under the rules in play, reckoned by their own scorer."""

from collections.abc import Callable

from game.rules import BLIND_NIL, NIL, Bid, Rules
from game.rules.scoring import BOOKS_FOR_A_RENEGE, DIME, score_side
from game.text.grammar import capital, plural
from game.text.scores import signed


def _points(
    rules: Rules, bid: Bid | None, tricks: int, nil: tuple[Bid, int] | None = None, bags: int = 0, caught: bool = False
) -> str:
    if rules.bidding == "suicide":
        nil = nil or (NIL, 0)
    items, _ = score_side(rules, bid, [(0, *nil)] if nil else [], tricks, bags, caught)
    return signed(sum(item.points for item in items))


def _bid(rules: Rules, tricks: int) -> str:
    """In suicide no number is bid without a nil."""
    return f"bid {tricks} beside a made nil," if rules.bidding == "suicide" else f"bid {tricks}"


def _contract(rules: Rules, bid: int, made: int, short: int) -> str:
    return (
        f"{capital(_bid(rules, bid))} and take {made}: {_points(rules, Bid(bid), made)}. "
        f"Take {f'only {short}' if short else 'none'}: {_points(rules, Bid(bid), short)}."
    )


def _ordinary(rules: Rules) -> str:
    return _contract(rules, 7, 9, 5)


def _dime(rules: Rules) -> str:
    return _contract(rules, DIME + 1, DIME + 1, DIME - 1)


def _least(rules: Rules) -> str:
    """The least contract with no nil in it, unless the rules insist on one."""
    each = rules.least_bid if rules.applies("least_bid") else 1
    bidders = 2 if rules.partners and rules.bidding not in ("team", "suicide") else 1
    if least := max(rules.board, each * bidders):
        return _contract(rules, least, least + 1, least - 1)
    return f"{capital(_bid(rules, 0))} and take 2: {_points(rules, None, 2)}. Take none: {_points(rules, None, 0)}."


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


def _may_fall_behind(rules: Rules) -> bool:
    return rules.hands != 1 or not rules.blind_behind


def _blind_nil(rules: Rules) -> str:
    is_open = rules.blind_nil == "always" or (rules.blind_nil == "behind" and _may_fall_behind(rules))
    return _nil(rules, BLIND_NIL if is_open else NIL)


def _blind_six(rules: Rules) -> str:
    if not (rules.blind_six and _may_fall_behind(rules)):
        return _ordinary(rules)
    bid = Bid(rules.blind_least, blind=True)
    return f"Bid {bid} and make it: {_points(rules, bid, bid.tricks)}. Fall short: {_points(rules, bid, 5)}."


def _bags(rules: Rules) -> str:
    bags = rules.bag_limit - 1
    if bags < 1 or rules.hands == 1 or (rules.hands == 2 and rules.first_hand_bids_itself):  # none carried over
        return _ordinary(rules)
    return f"With {plural(bags, 'bag')}, {_bid(rules, 7)} and take 8: {_points(rules, Bid(7), 8, bags=bags)}."


def _renege(rules: Rules) -> str:
    if not rules.reneges:
        return _ordinary(rules)
    caught = {
        "3-books": _points(rules, Bid(6), 7 - BOOKS_FOR_A_RENEGE),
        "set": _points(rules, Bid(6), 7, caught=True),
        "game": "the game is lost",
    }[rules.renege_penalty]
    return f"{capital(_bid(rules, 6))} and take 7: {_points(rules, Bid(6), 7)}. Caught reneging: {caught}."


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
    """A hand that shows what the option does to the score, or an ordinary one. Empty for an option with no effect."""
    if not rules.applies(key):
        return ""
    if rules.first_hand_bids_itself and (key == "first_hand_bids_itself" or rules.hands == 1):
        return "Take 7 on the first hand: +70."
    return next((example for example, keys in _EXAMPLES.items() if key in keys), _ordinary)(rules)
