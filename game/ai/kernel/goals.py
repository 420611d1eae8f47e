"""What the score asks of each seat in this hand. The policies read it, so playouts play for the game too."""

from typing import Final

from mypy_extensions import i64

from game.ai.kernel.masks import bottom

STEP_BITS: Final = 15


class Goals:
    """Each field has a bit for each seat, but for `steps`."""

    def __init__(self, bag_shy: i64) -> None:
        self.bag_shy: i64 = bag_shy  # loses by an overtrick
        self.bag_wary: i64 = 0  # is close to the bag penalty
        self.going_out: i64 = 0  # wins the game by making its contract, whatever becomes of the others' nils
        self.steps: i64 = 0  # STEP_BITS a seat: bit n says that n overtricks save the game, or win it

    def decisive(self, seat: i64, need: i64, left: i64) -> i64:
        """How many more tricks reach the next step; 0 when none is within reach."""
        steps = (self.steps >> (seat * STEP_BITS)) & 0x7FFF
        if need < 1:
            steps >>= 1 - need
            need = 1
        return need + bottom(steps) if steps != 0 and need + bottom(steps) <= left else i64(0)
