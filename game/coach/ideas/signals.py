"""The conventions: what a card or a bid tells partner, and acting on what partner has told."""

from collections.abc import Collection
from typing import NamedTuple

from game.ai.reading.conventions import Signal, signal_answered, signal_given
from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.rules import Action, Play, View
from game.rules.cards import SUIT_NAMES
from game.text.cards import in_trick, the


class Partnership(NamedTuple):
    view: View
    conventions: Collection[str]

    def given(self, action: Action, convention: str) -> Signal | None:
        signal = signal_given(self.view, action, self.conventions)
        return signal if signal and signal.convention == convention else None

    def answered(self, action: Action, convention: str) -> Signal | None:
        signal = signal_answered(self.view, action, self.conventions)
        return signal if signal and signal.convention == convention else None


@idea(
    Topic.SIGNALS,
    "High-low",
    "Partner wins the first round of a side suit, and you hold just two small cards in it. Play the higher one now "
    "and the lower one next time: that says you can trump the third round. With three or more, play the lowest.",
    Example("Q84.83.7652.KJ53", "3 3 2 3 HA H4", "H8"),
)
def high_low(us: Partnership, action: Action) -> str | None:
    if not isinstance(action, Play):
        return None
    if (signal := us.given(action, "high-low")) and signal.meaning == "doubleton":
        card, suit = in_trick(action.card, signal.suit), SUIT_NAMES[signal.suit]
        return f"Start a high-low with {card}. Playing the lower one next tells partner that you had just two {suit}."
    if signal := us.answered(action, "high-low"):
        return (
            f"Partner played high-low in {SUIT_NAMES[signal.suit]}, so may trump this round. Lead {the(action.card)}."
        )
    return None


_SHOWN_BY = {
    "king-lead": "that you hold the ace or the queen too",
    "queen-lead": "that you hold the jack, and not the king",
    "ace-king-alone": "once the king follows, that you had just those two",
}


@idea(
    Topic.SIGNALS,
    "Sequence leads",
    "Lead the top of touching honours: the king from king-queen, and the queen from queen-jack. From ace-king lead "
    "the king, so that ace and then king can show exactly those two. Partner then knows where the next honour lies.",
    Example("T85.KQ7.962.J843", "1 3 4 3", "HK"),
)
def sequence_leads(us: Partnership, action: Action) -> str | None:
    if not isinstance(action, Play):
        return None
    if signal := us.given(action, "sequence-leads"):
        comma = "," * (signal.meaning == "ace-king-alone")
        return (
            f"Lead {the(action.card)}. By your agreed signals, that tells partner{comma} {_SHOWN_BY[signal.meaning]}."
        )
    if signal := us.answered(action, "sequence-leads"):
        suit = SUIT_NAMES[signal.suit]
        told = "just two of them, so partner may trump" if signal.meaning == "ace-king-alone" else "the next card down"
        return f"Partner’s lead of {suit} showed {told}. Lead {the(action.card)}."
    return None


@idea(
    Topic.SIGNALS,
    "Big five",
    "Bidding before partner, say 5 only with one of the two top trumps, and otherwise 4 or 6. A partner who is "
    "thinking of nil then knows that a high spade of theirs can be covered.",
    Example("AQ84.A3.K652.J53", "", "5"),
)
def big_five(us: Partnership, action: Action) -> str | None:
    if us.given(action, "big-five"):
        return "Bid 5. As a big five, it also tells partner that you hold one of the two top trumps."
    if us.answered(action, "big-five"):
        return "Partner’s big five promises one of the two top trumps, to cover your spades. Bid nil."
    return None
