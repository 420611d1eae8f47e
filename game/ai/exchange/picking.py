"""The two-player draw: what each level keeps."""

from game.ai.decision import Decision
from game.ai.encoding import auction_for
from game.ai.kernel.stock import gain_by_keeping, worth_keeping
from game.ai.levels import Player
from game.ai.race import Estimate, decided
from game.rules.actions import Pick
from game.rules.cards import is_face
from game.rules.state import View

_POINTS_A_TRICK = 20  # ten more for one player, and ten fewer for the other


def pick(view: View, player: Player) -> Decision:
    """By habit trumps, aces and kings are kept; a beginner keeps pictures. A search imagines the rest of the draw."""
    pack, card = view.rules.pack, view.offered
    assert card is not None
    whole, offered = pack.mask(pack.cards), pack.mask([card])
    if player.now(view, player.row.misjudges, f"misjudges {card}"):
        return Decision(Pick(view.seat, is_face(card) or card in pack.promoted))
    if not player.searches_now(view):
        return Decision(Pick(view.seat, offered & worth_keeping(whole) > 0))
    hand, turns = pack.mask(view.hand), view.rules.hand_size - len(view.hand) - 1
    unseen = whole & ~hand & ~offered & ~pack.mask(view.discards)
    trials = max(40, int(player.effort * player.row.pick_deals))
    seed = 1 + player.chance(view, "pick").below(2**28)
    gain = _POINTS_A_TRICK * gain_by_keeping(
        auction_for(view.rules).hand_value, hand, offered, unseen, turns, trials, seed
    )
    found = {True: Estimate(gain), False: Estimate(0.0)}
    return decided(gain > 0, "likely", found, lambda keep: [Pick(view.seat, keep)])
