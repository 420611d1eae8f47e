"""What any good player does as a matter of course. The search may not break with it on a whim."""

from game.ai.kernel.habits import winners
from game.ai.kernel.masks import first, sure_trumps
from game.ai.kernel.position import Position
from game.rules.bits import TRUMPS


def _short_of_tricks(at: Position, hand: int) -> bool:
    return sure_trumps(hand & TRUMPS, at.live & ~hand & TRUMPS) < at.need(at.turn) <= at.left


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
        return choices if exposed or at.need(at.turn) > 0 else choices & ~winning or choices
    if at.down == 3 and winning & TRUMPS and at.best >= 16 and not at.clean and _short_of_tricks(at, hand):
        return choices & ~winning | 1 << first(winning)  # any trump will do, so it is the lowest
    return choices


def expected(at: Position, hand: int, choices: int) -> int:
    """The choices that a partner would not raise an eyebrow at. Any other must show a clear gain."""
    winning = winners(at, choices) if at.down == 3 else 0
    if not winning or at.nils >> at.turn & 1:
        return choices
    if at.is_clean(at.winner):
        return choices if _short_of_tricks(at, hand) else choices & ~winning or choices
    if at.partners and at.winner == at.turn ^ 2:
        return choices & ~(winning & TRUMPS) or choices if at.led else choices
    covering = at.partners and at.is_clean(at.turn + 2)
    if (covering and _short_of_tricks(at, hand)) or not (at.clean or at.bag_shy):
        return winning
    return choices
