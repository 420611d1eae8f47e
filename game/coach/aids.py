"""What a player with a perfect memory could work out from their own seat."""

from game.ai.encoding import bids_of
from game.ai.kernel.packing import for_seat, packed
from game.ai.score.evaluation import Evaluator
from game.coach.ideas.situation import shown_out
from game.rules import Table, View
from game.rules.cards import SPADES, SUITS, Card, Suit
from game.rules.seats import Seat


def memory_aids_allowed(table: Table) -> bool:
    """Where reneges stand, books are racked and nobody may look through them."""
    return not table.rules.reneges


def still_out(view: View) -> dict[Suit, tuple[Card, ...]]:
    """The cards that this seat has not seen, high to low."""
    pack = view.rules.pack
    seen = {card for _, card in view.table.plays}.union(view.hand, view.discards)
    unseen = pack.sort(card for card in pack.cards if card not in seen)
    return {suit: pack.of_suit(unseen, suit) for suit in SUITS}


def known_voids(table: Table) -> dict[Suit, set[Seat]]:
    shown = shown_out(table, table.tricks_so_far)
    return {suit: {seat for seat, each in shown if each == suit} for suit in SUITS}


def nothing_at_stake(view: View, fewest: int = 3) -> bool:
    """Whether the hand scores the same, and ends the game or not, wherever the tricks left may fall.

    It is False with fewer cards than `fewest`.
    """
    table, rules = view.table, view.rules
    if not view.proper_cards or len(view.hand) < fewest:
        return False
    evaluator, bids, left = Evaluator(view), bids_of(table), rules.hand_size - len(table.tricks)
    # Whatever can change does so between one seat taking them all and another, or else on a single trick.
    endings = [
        packed(table.taken) + for_seat(seat, left - 1) + for_seat(other, 1)
        for seat in rules.seats
        for other in rules.seats
    ]
    outcomes = {
        (
            *(score[:3] for score in evaluator.scores(bids.tricks, bids.nils, each)),
            evaluator.ending(bids.tricks, bids.nils, each),
        )
        for each in endings
    }
    return len(outcomes) == 1


def wins_the_rest(view: View) -> bool:
    """Whether the player on turn takes every trick left, in whatever order they play."""
    table, pack = view.table, view.rules.pack
    if not view.proper_cards or table.trick is None or not memory_aids_allowed(table):
        return False
    gone = {card for trick in table.tricks for card in trick.cards}
    rivals = [card for card in pack.cards if card not in gone and card not in view.hand]
    if any(
        pack.strength(rival) > pack.strength(card)
        for card in view.hand
        for rival in pack.of_suit(rivals, pack.suit(card))
    ):
        return False
    only_trumps = len(pack.of_suit(view.hand, SPADES)) == len(view.hand)
    return only_trumps or (not table.trick.cards and not pack.of_suit(rivals, SPADES))
