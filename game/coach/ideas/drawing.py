"""The draw that starts a hand for two."""

from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.rules import View
from game.rules.cards import SPADES, SUIT_NAMES
from game.text.cards import the
from game.text.grammar import capital, counted


@idea(
    Topic.BIDS,
    "Keep or discard",
    "In the draw for two, keep a card that is better than an unseen one: any spade, an ace, most kings. Let middling "
    "side cards go, since they neither win nor duck. If your hand is turning out low, keep small cards for a nil.",
    Example("A8.K4..9", "", "keep", rules="two-handed", offered="S6"),
)
def keep_or_discard(view: View, keep: bool) -> str | None:
    pack, card = view.rules.pack, view.offered
    assert card is not None
    suit = pack.suit(card)
    seen = {*view.hand, *view.discards}
    above = [each for each in pack.of_suit(pack.cards, suit)[pack.strength(card) + 1 :] if each not in seen]
    higher = counted(len(above), f"higher {SUIT_NAMES[suit][:-1]}")
    is_strong = suit == SPADES or len(above) <= 2
    if keep and suit == SPADES:
        return f"Keep {the(card)}: even a small trump is worth more than most unseen cards."
    if keep and is_strong:
        return f"Keep {the(card)}: with {higher} unseen, it is likely to win a {view.rules.trick_word}."
    if keep:
        return f"Keep {the(card)}: it is a card to duck with, and the next one might be worse for this hand."
    if is_strong:
        return f"{capital(the(card))} could win a {view.rules.trick_word}, which would spoil a nil. Take the next card."
    return f"With {higher} unseen, {the(card)} is unlikely to win. Take your chance on the next card."
