"""Why that card? An account that anyone watching could give, so it tells nothing of any hand."""

from game.coach.reasons.situation import overtricks_cost, shown_out
from game.rules import Table
from game.rules.cards import SPADES, SUIT_NAMES, Card
from game.rules.results import Trick
from game.rules.seats import SEATS, Seat, opposite
from game.rules.tricks import trick_of
from game.text.cards import in_trick, the
from game.text.grammar import capital, counted, sentence
from game.text.players import Names, who, whose


class _Moment:
    """The table as it stood when one card was played."""

    def __init__(self, table: Table, index: int, names: Names) -> None:
        self.table, self.names, self.pack, self.word = table, names, table.rules.pack, table.rules.trick_word
        plays = table.plays[: index + 1]
        self.seat, self.card = plays[index]
        self.earlier: tuple[Trick, ...] = table.tricks[: index // 4]
        now = plays[index - index % 4 :]
        self.before = trick_of(self.pack, now[0][0], tuple(card for _, card in now[:-1]))
        self.on_top = trick_of(self.pack, now[0][0], tuple(card for _, card in now)).winner == self.seat
        self.to_come = tuple(seat for seat in SEATS if seat not in dict(now))
        self.partner = opposite(self.seat) if table.rules.partners else None
        # Racked books may not be looked through, so the coach does not recall them for the player either.
        self.recalled = () if table.rules.reneges else self.earlier
        self.gone = {card for trick in self.recalled for card in trick.cards} | {card for _, card in now}

    def on_nil(self, seat: Seat | None) -> bool:
        return seat is not None and self.table.is_nil(seat) and all(t.winner != seat for t in self.earlier)

    def is_top(self, card: Card) -> bool:
        suit = self.pack.of_suit(self.pack.cards, self.pack.suit(card))
        return self.gone.issuperset(suit[self.pack.strength(card) + 1 :])

    def standing(self) -> str:
        """How the player's contract stood."""
        table, rules = self.table, self.table.rules
        side = rules.side_of(self.seat)
        if not table.contract(side):
            return ""
        seats = [seat for seat in rules.seats_of(side) if rules.failed_nil_helps or not table.is_nil(seat)]
        needs = table.contract(side) - sum(trick.winner in seats for trick in self.earlier)
        if needs > 0:
            return f", with {counted(needs, self.word)} still needed for the bid"
        return f", with the bid made and extra {self.word}s costing points" if overtricks_cost(table) else ""


def public_account(table: Table, index: int, names: Names) -> str:
    at = _Moment(table, index, names)
    if len(at.earlier) == 12:
        return sentence(f"{the(at.card)} was {whose(names, at.seat)} last card")
    if not index and table.rules.first_lead == "lowest-club":
        return sentence(f"the lowest club must be led to the first {at.word}")
    return f"{capital(who(names, at.seat))} {_follow(at) if at.before.cards else _lead(at)}."


def _lead(at: _Moment) -> str:
    led, suit = f"led {the(at.card)}", at.pack.suit(at.card)
    high = at.pack.strength(at.card) >= 8 or at.is_top(at.card)
    out = shown_out(at.table, at.recalled)
    if at.on_nil(at.seat):
        return f"bid nil and {led}, hoping that someone would go over it"
    if at.partner is not None and (at.partner, suit) in out and suit != SPADES:
        chance = "throw a dangerous card from the nil" if at.on_nil(at.partner) else "trump"
        return f"{led}, a suit that {who(at.names, at.partner)} had shown out of: a chance to {chance}"
    if at.partner is not None and at.on_nil(at.partner) and high:
        return f"{led}, a high card for {whose(at.names, at.partner)} nil to get under"
    if at.is_top(at.card):
        return f"{led}, the highest {'trump' if suit == SPADES else SUIT_NAMES[suit][:-1]} left{at.standing()}"
    for seat in at.to_come:
        if seat != at.partner and at.on_nil(seat) and at.pack.strength(at.card) <= 4:
            return f"{led}, a low card that is hard for {whose(at.names, seat)} nil to get under"
    return f"{led}{', which draws trumps' * (suit == SPADES)}{at.standing()}"


def _follow(at: _Moment) -> str:
    winner, led = at.before.winner, at.pack.suit(at.before.cards[0])
    assert winner is not None
    best_card = dict(at.before.plays)[winner]
    name, best = in_trick(at.card, led), f"{whose(at.names, winner)} {in_trick(best_card, led)[4:]}"
    followed = at.pack.suit(at.card) == led
    if at.on_top:
        did = f"{'beat' if followed else 'overtrumped' if at.pack.suit(best_card) == SPADES else 'trumped'} {best}"
        did += f" with {name}"
        if at.on_nil(at.seat):
            return f"{did}, which {'put the nil at risk' if at.to_come else 'lost the nil'}"
        if winner == at.partner and at.on_nil(winner):
            return f"{did}, to cover the nil"
        if at.partner in at.to_come and at.on_nil(at.partner):
            return f"{did}, leaving room for partner’s nil to get underneath"
        return f"{did}{'' if at.to_come else ' and took the ' + at.word}{at.standing()}"
    did = f"played {name} under {best}" if followed else f"did not follow {SUIT_NAMES[led]} and threw {name}"
    if at.on_nil(at.seat):
        return f"{did}, keeping the nil safe"
    if at.on_nil(winner):
        return f"{did}, leaving the nil bidder on top"
    if winner == at.partner:
        return f"{did}, leaving the {at.word} to partner"
    return did + at.standing()
