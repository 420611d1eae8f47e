"""What any good player does as a matter of course. Each rule narrows a bit set of choices."""

from game.ai.kernel.heuristic_policy import wants_tricks
from game.ai.kernel.masks import below, first, masters, run_of, sure_trumps, top
from game.ai.kernel.position import Position
from game.rules.bits import TRUMPS


def _contract_is_safe(at: Position, hand: int) -> bool:
    return at.need(at.turn) <= sure_trumps(hand & TRUMPS, at.live & ~hand & TRUMPS)


def _short_of_tricks(at: Position, hand: int) -> bool:
    return not _contract_is_safe(at, hand) and at.need(at.turn) <= at.left


def _can_ruff(at: Position, winning: int) -> bool:
    """Any trump would take the lead, and there is no nil to think of."""
    return bool(winning & TRUMPS) and at.best >> 4 != 0 and not at.clean


def required_cards(at: Position, hand: int, choices: int) -> int:
    """The only choices worth searching."""
    winning = at.winners(choices) if at.down else 0
    if not winning or at.is_clean(at.turn):
        return choices
    losing, cheapest_winner = choices & ~winning, 1 << first(winning)
    covering = at.partners and at.is_clean(at.turn + 2)
    if covering and at.winner == at.turn ^ 2:
        return cheapest_winner  # rescue partner's nil
    if at.is_clean(at.winner):
        partner_in_danger = covering and at.down == 1
        if losing and _contract_is_safe(at, hand) and not partner_in_danger:
            return losing  # leave their nil on top
    elif at.down == 3 and _can_ruff(at, winning) and _short_of_tricks(at, hand):
        return losing | cheapest_winner
    return choices


def expected_cards(at: Position, hand: int, choices: int) -> int:
    """The choices that would not surprise a partner. Any other must show a clear gain."""
    if not at.down or at.nils >> at.turn & 1:
        return choices
    winning = at.winners(choices)
    if not winning and not at.clean and wants_tricks(at, hand):
        # The best or next best card left is not thrown under another.
        theirs = run_of(at.live & ~hand, at.led)
        honours = masters(run_of(choices, at.led), below(theirs, top(theirs))) << 16 * at.led
        return choices & ~honours | 1 << first(choices)
    if not winning or at.down < 3:
        return choices
    if at.is_clean(at.winner):
        return choices if _short_of_tricks(at, hand) else choices & ~winning or choices
    if at.partners and at.winner == at.turn ^ 2:
        ruffs = winning & TRUMPS if at.led else 0
        return choices & ~ruffs or choices
    covering = at.partners and at.is_clean(at.turn + 2)
    needed = (covering or _can_ruff(at, winning)) and _short_of_tricks(at, hand)
    free = not (at.clean or at.minds_bags())
    return winning if needed or free else choices
