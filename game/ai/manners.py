"""What any good player does as a matter of course. The search may not break with it on a whim."""

from game.ai.kernel.habits import wants_tricks, winners
from game.ai.kernel.masks import below, first, masters, run_of, sure_trumps, top
from game.ai.kernel.position import Position
from game.rules.bits import TRUMPS


def _is_safe(at: Position, hand: int) -> bool:
    return at.need(at.turn) <= sure_trumps(hand & TRUMPS, at.live & ~hand & TRUMPS)


def _short_of_tricks(at: Position, hand: int) -> bool:
    return not _is_safe(at, hand) and at.need(at.turn) <= at.left


def duties(at: Position, hand: int, choices: int) -> int:
    """The only choices worth a thought."""
    winning = winners(at, choices) if at.down else 0
    if not winning or at.is_clean(at.turn):
        return choices
    covering = at.partners and at.is_clean(at.turn + 2)
    if covering and at.winner == at.turn ^ 2:
        return 1 << first(winning)
    if at.is_clean(at.winner):
        exposed = covering and at.down == 1
        return choices if exposed or not _is_safe(at, hand) else choices & ~winning or choices
    if at.down == 3 and winning & TRUMPS and at.best >= 16 and not at.clean and _short_of_tricks(at, hand):
        return choices & ~winning | 1 << first(winning)  # any trump will do, so it is the lowest
    return choices


def expected(at: Position, hand: int, choices: int) -> int:
    """The choices that a partner would not raise an eyebrow at. Any other must show a clear gain."""
    if not at.down or at.nils >> at.turn & 1:
        return choices
    winning = winners(at, choices)
    if not winning and not at.clean and wants_tricks(at, hand):
        theirs = run_of(at.live & ~hand, at.led)
        honours = masters(run_of(choices, at.led), below(theirs, top(theirs))) << 16 * at.led
        return choices & ~honours | 1 << first(choices)  # the best or next best card left is not thrown under another
    if not winning or at.down < 3:
        return choices
    if at.is_clean(at.winner):
        return choices if _short_of_tricks(at, hand) else choices & ~winning or choices
    if at.partners and at.winner == at.turn ^ 2:
        return choices & ~(winning & TRUMPS) or choices if at.led else choices
    covering = at.partners and at.is_clean(at.turn + 2)
    trumping = winning & TRUMPS and at.best >= 16 and not at.clean
    if ((covering or trumping) and _short_of_tricks(at, hand)) or not (at.clean or at.bag_shy):
        return winning
    return choices
