"""A turn to play, as the player has it in mind: what it remembers, and what it has been told."""

from game.ai.encoding import position_of, with_equals
from game.ai.kernel.masks import first, places_in, run_of, top
from game.ai.kernel.packing import set_of, set_void, strength_of, suit_of
from game.ai.kernel.position import Position
from game.ai.kernel.signals import signal_card
from game.ai.levels import Player
from game.ai.reading.allowing import allow_in_play, partner_of
from game.ai.reading.conventions import agreed_bits, signalled_voids
from game.ai.reading.table_talk import told_cards
from game.ai.score.goals import position_for
from game.rules.actions import Action, Play
from game.rules.cards import SUITS, is_face
from game.rules.shuffle import Chance
from game.rules.state import View


class Turn:
    """Sets of cards are bit sets. A candidate is the place of the lowest of some equals."""

    def __init__(self, view: View, player: Player) -> None:
        self.view, self.player = view, player
        self.hand, self.proper = view.rules.pack.mask(view.hand), view.rules.pack.mask(view.proper_cards)
        self.agreed, self.told = agreed_bits(view.rules, player.conventions), told_cards(view)
        self.counts_out = player.now(view, player.row.counts_out, "counts out")
        self.known: Position = (position_for if self.counts_out else position_of)(view)  # to a perfect memory
        self.at: Position = self.known.copy()  # as this player takes it to be
        self._believe()
        self._forget()
        self.candidates = places_in(self.at.candidates(self.hand, self.proper))

    def _believe(self) -> None:
        """Voids that were spoken of or signalled are taken as true, and partner as she is known."""
        for seat in self.view.rules.seats:
            for suit in range(4) if self.told.denied[seat] else ():
                if run_of(self.told.denied[seat], suit) and not run_of(self.told.seen[seat], suit):
                    set_void(self.at, seat, suit)
        for signal in signalled_voids(self.view, self.player.conventions, self.player.knows):
            set_void(self.at, signal.seat, SUITS.index(signal.suit))
        allow_in_play(self.at, partner_of(self.view, self.player.knows))

    def _forget(self) -> None:
        """A weaker player's lapses follow from the hand as it was dealt, so what is forgotten stays forgotten."""
        view, at, row, pack = self.view, self.at, self.player.row, self.view.rules.pack
        if not row.forgets_small:
            return
        dealt = self.hand | at.played_by(view.seat)
        chance = Chance(self.player.seed, "memory", view.seat, view.table.deal_number, dealt)

        def lapse(share: float) -> bool:
            return chance.below(1000) < 1000 * share

        if lapse(row.ignores_bags) and at.need(view.seat) > -2:
            at.goals = type(at.goals)(0)
        if lapse(row.ignores_bids):
            at.clean &= set_of(view.rules.seats_of(view.side))
        for suit in [suit for suit in range(4) if lapse(row.forgets_voids)]:
            for seat in view.rules.seats:
                set_void(at, seat, suit, bool(run_of(self.told.denied[seat], suit)))
        older = (card for trick in view.table.tricks[:-1] for card in trick.cards)
        at.live |= pack.mask(card for card in older if lapse(row.forgets_high if is_face(card) else row.forgets_small))

    def with_equals(self, cards: int) -> int:
        return with_equals(self.at, self.hand, self.proper, cards)

    def plays(self, candidate: int) -> list[Action]:
        """Its equals, led by the one that tells partner most: the signal, the top of a lead, or else the lowest."""
        at, suit, equals = self.at, suit_of(candidate), places_in(self.with_equals(1 << candidate))
        clearest = int(signal_card(at, self.hand, suit, self.agreed))
        if clearest not in equals:
            heads_the_suit = strength_of(equals[-1]) == top(run_of(self.hand, suit))
            clearest = equals[-1] if not at.down and heads_the_suit and not at.is_clean(at.turn) else candidate
        equals.sort(key=lambda place: place != clearest)
        return [Play(self.view.seat, self.view.rules.pack.card_at[place]) for place in equals]

    def cheapest_winner(self) -> int:
        """As a set, which is empty if no card wins."""
        winning = self.at.winners(self.proper) if self.at.down else 0
        return 1 << first(winning) if winning else 0
