"""The two-player draw: what each level keeps."""

from game.ai.encoding import auction_for
from game.ai.kernel.stock import gain_by_keeping, worth_keeping
from game.ai.levels import Decision, Player, Weighed
from game.ai.reading.deal_sampling import share_of_budget
from game.rules.actions import Pick
from game.rules.cards import is_face
from game.rules.state import View

_TRIALS = {"hard": 150, "expert": 1500}
_POINTS_A_TRICK = 20  # ten more for one player, and ten fewer for the other


def pick(view: View, player: Player) -> Decision:
    """Easy keeps picture cards and aces, and Medium trumps, aces and kings. The others imagine the rest of the draw."""
    pack, card = view.rules.pack, view.offered
    assert card is not None
    whole, offered = pack.mask(pack.cards), pack.mask([card])
    if not player.searches:
        keep = is_face(card) or card in pack.promoted if player.level == "easy" else offered & worth_keeping(whole) > 0
        return Decision(Pick(view.seat, keep), False)
    hand, turns = pack.mask(view.hand), view.rules.hand_size - len(view.hand) - 1
    unseen = whole & ~hand & ~offered & ~pack.mask(view.discards)
    trials = max(40, int(_TRIALS[player.level] * share_of_budget(player)))
    seed = 1 + player.chance(view, "pick").below(2**28)
    gain = _POINTS_A_TRICK * gain_by_keeping(
        auction_for(view.rules).hand_value, hand, offered, unseen, turns, trials, seed
    )
    best, other = Pick(view.seat, gain > 0), Pick(view.seat, gain <= 0)
    return Decision(best, False, (Weighed(best, 0.0, 0.0), Weighed(other, -abs(gain), 0.0)))
