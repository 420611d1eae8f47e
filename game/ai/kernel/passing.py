"""The exchange between a nil bidder and partner."""

from mypy_extensions import i64

from game.ai.kernel.masks import below, bit, bottom, run_of, size, top


def _danger(mine: i64, pack: i64, trumps: bool) -> i64:
    """How likely a suit is to force a trick on its holder."""
    danger: i64 = 0
    guards: i64 = 0
    rest = mine
    while rest != 0:
        under = size(below(pack & ~mine, bottom(rest)))
        exposed = under + 2 * guards if trumps else under - 2 * guards - 2 * i64(guards > 1)
        if exposed > 0 and (trumps or guards < 4):
            danger += exposed * exposed * (1 + i64(trumps))
        guards += 1
        rest &= rest - 1
    return danger


def cards_from_nil(hand: i64, pack: i64, count: i64) -> i64:
    given: i64 = 0
    for _ in range(count):
        best: i64 = -1000
        chosen: i64 = 0
        for suit in range(4):
            mine = run_of(hand & ~given, suit)
            if mine != 0:
                whole = run_of(pack, suit)
                relief = _danger(mine, whole, suit == 0) - _danger(below(mine, top(mine)), whole, suit == 0)
                if relief + top(mine) > best:
                    best = relief + top(mine)
                    chosen = (suit << 4) + top(mine)
        given |= bit(chosen)
    return given


def cards_to_nil(hand: i64, count: i64) -> i64:
    """Low plain cards, from short suits for choice so that the giver can trump."""
    given: i64 = 0
    for _ in range(count):
        best: i64 = 1000
        chosen: i64 = 0
        for suit in range(4):
            mine = run_of(hand & ~given, suit)
            cost = 2 * bottom(mine) + size(mine) + 40 * i64(suit == 0)
            if mine != 0 and cost < best:
                best = cost
                chosen = (suit << 4) + bottom(mine)
        given |= bit(chosen)
    return given
