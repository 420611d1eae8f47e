"""The two-player draw: keeping a card, or taking the next one unseen."""

from mypy_extensions import i64

from game.ai.kernel.hand_value import HandEvaluator
from game.ai.kernel.masks import bit, places_in, run_of, top
from game.ai.kernel.rng import Rng


def worth_keeping(pack: i64) -> i64:
    """By rule of thumb: every trump, ace and king."""
    cards = run_of(pack, 0)
    suit: i64
    for suit in range(1, 4):
        cards |= 3 * bit((suit << 4) + top(run_of(pack, suit)) - 1)
    return cards


def take(deck: list[int], index: i64, rng: Rng) -> i64:
    """Shuffle one more card into place at `index`, and give it as a set."""
    other = index + rng.below(len(deck) - index)
    deck[index], deck[other] = deck[other], deck[index]
    return bit(deck[index])


def drawn(deck: list[int], start: i64, turns: i64, wanted: i64, rng: Rng) -> i64:
    """The cards kept in so many turns by a player who keeps those `wanted`. Each turn uses two of the deck."""
    hand: i64 = 0
    index = start
    for _ in range(turns):
        offered = take(deck, index, rng)
        following = take(deck, index + 1, rng)
        hand |= offered if offered & wanted != 0 else following
        index += 2
    return hand


def gain_by_keeping(
    hand_value: HandEvaluator, hand: i64, offered: i64, unseen: i64, turns: i64, trials: i64, seed: i64
) -> float:
    """In tricks, over the next card instead, with `turns` more to come after this one."""
    rng = Rng(seed)
    deck = places_in(unseen)
    wanted = worth_keeping(hand_value.pack)
    gain = 0.0
    for _ in range(trials):
        instead = take(deck, 0, rng)
        rest = hand | drawn(deck, 1, turns, wanted, rng)
        gain += hand_value.tricks(rest | offered) - hand_value.tricks(rest | instead)
    return gain / float(trials)
