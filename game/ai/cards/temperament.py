"""How a style shows in the play: the cards that a player leans to, where more than one is reasonable."""

from game.ai.kernel.masks import size
from game.ai.kernel.position import Position
from game.ai.levels import Style
from game.rules.bits import TRUMPS

_LONG_TRUMPS = 3  # enough to think of drawing the others


def _for_trump_leads(at: Position, hand: int, choices: int, leaning: int) -> int:
    if leaning < 0:
        return choices & ~TRUMPS
    return choices & TRUMPS if size(hand) >= _LONG_TRUMPS and at.live & ~hand & TRUMPS else choices


def _for_setting(at: Position, choices: int, leaning: int) -> int:
    """Once the contract is made: go on taking tricks while the others may be set, or stop."""
    if at.need(at.turn) > 0 or at.partner_is_winning():
        return choices
    if leaning < 0:
        return choices & ~at.winners(choices) if at.minds_bags() else choices
    wary = at.goals.bag_wary >> at.turn & 1
    return at.winners(choices) if 0 < at.need(at.winner) <= at.left and not wary else choices


def liked_cards(at: Position, hand: int, choices: int, style: Style) -> int:
    """All the choices, when a nil or the game is at stake."""
    if at.clean or at.decisive() or at.goals.going_out:
        return choices
    if not at.down and style.trump_leads:
        return _for_trump_leads(at, hand, choices, style.trump_leads) or choices
    if at.down and style.setting:
        return _for_setting(at, choices, style.setting) or choices
    return choices
