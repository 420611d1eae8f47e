"""What a seat knows, or has been told, about cards it does not hold."""

from dataclasses import dataclass

from game.rules.actions import Talk
from game.rules.bidding import passes_due
from game.rules.bits import suit_mask
from game.rules.cards import SUITS
from game.rules.seats import Seat, opposite
from game.rules.state import View


@dataclass(frozen=True)
class ToldCards:
    """Bit sets by seat, of cards not yet played."""

    seen: list[int]  # shown, exposed or passed: certainly there
    claimed: list[int]  # said to be there
    denied: list[int]  # in suits said to be void


def _talk(view: View) -> list[Talk]:
    return [talk for talk in (*view.table.talk, *view.signals) if talk.seat != view.seat and talk.topic]


def told_cards(view: View) -> ToldCards:
    table, pack = view.table, view.rules.pack
    told = ToldCards([0] * 4, [0] * 4, [0] * 4)
    if not (table.exposed or view.passes or table.talk or view.signals):
        return told
    unseen = pack.mask(pack.cards) & ~pack.mask(view.hand) & ~pack.mask(card for _, card in table.plays)
    passers = {seat for seat, _ in passes_due(table)[: table.passes_made]}
    shown = [(talk.seat, talk.about) for talk in _talk(view) if talk.manner == "show"]
    holder = {card: seat for seat, card in (*table.exposed, *shown)}
    for each in view.passes:
        holder |= dict.fromkeys(each.cards, opposite(each.seat))
    for card, seat in holder.items():
        passed_unseen = seat in passers and view.rules.side_of(seat) != view.side
        (told.claimed if passed_unseen else told.seen)[seat] |= 1 << pack.place[card] & unseen
    for talk in _talk(view):
        if talk.topic == "have":
            told.claimed[talk.seat] |= 1 << pack.place[talk.about] & unseen
        elif talk.topic == "void":
            told.denied[talk.seat] |= suit_mask(SUITS.index(talk.about)) & unseen
    return told


def suit_asked_for(view: View, asker: Seat) -> int | None:
    """The suit that a player last asked to have led."""
    asked = [talk.about for talk in _talk(view) if talk.seat == asker and talk.topic == "lead"]
    return SUITS.index(asked[-1]) if asked else None
