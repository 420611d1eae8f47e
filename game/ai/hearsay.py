"""What a seat knows, or has been told, about cards it does not hold."""

from dataclasses import dataclass

from game.ai.reading import suit_number
from game.rules.actions import Talk
from game.rules.bidding import passes_due
from game.rules.seats import Seat, opposite
from game.rules.state import View


@dataclass(frozen=True)
class Hearsay:
    """Bit sets by seat, of cards not yet played."""

    seen: list[int]  # shown, exposed or passed: certainly there
    claimed: list[int]  # said to be there
    denied: list[int]  # in suits said to be void


def _talk(view: View) -> list[Talk]:
    return [talk for talk in (*view.table.talk, *view.signals) if talk.seat != view.seat and talk.topic]


def hearsay(view: View) -> Hearsay:
    table, pack = view.table, view.rules.pack
    heard = Hearsay([0] * 4, [0] * 4, [0] * 4)
    if not (table.exposed or view.passes or table.talk or view.signals):
        return heard
    unseen = pack.mask(pack.cards) & ~pack.mask(view.hand) & ~pack.mask(card for _, card in table.plays)
    passers = {seat for seat, _ in passes_due(table)[: table.passes_made]}
    shown = [(talk.seat, talk.about) for talk in _talk(view) if talk.manner == "show"]
    holder = {card: seat for seat, card in (*table.exposed, *shown)}
    for each in view.passes:
        holder |= dict.fromkeys(each.cards, opposite(each.seat))
    for card, seat in holder.items():
        passed_unseen = seat in passers and view.rules.side_of(seat) != view.side
        (heard.claimed if passed_unseen else heard.seen)[seat] |= 1 << pack.place[card] & unseen
    for talk in _talk(view):
        if talk.topic == "have":
            heard.claimed[talk.seat] |= 1 << pack.place[talk.about] & unseen
        elif talk.topic == "void":
            heard.denied[talk.seat] |= 0xFFFF << 16 * suit_number(talk.about) & unseen
    return heard


def suit_asked_for(view: View, asker: Seat) -> int | None:
    """The suit that a player last asked to have led."""
    asked = [talk.about for talk in _talk(view) if talk.seat == asker and talk.topic == "lead"]
    return suit_number(asked[-1]) if asked else None
