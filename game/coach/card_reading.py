"""Where the cards that matter probably are, and the evidence, in words.

The chances are those of the deals that Expert imagines. A clue is quoted only where they lean the way that it points.
"""

from collections.abc import Iterator, Mapping

from game.ai.reading.holders import holders
from game.coach.clues import clue_against, clue_for
from game.coach.ideas.situation import Unseen, name_of
from game.coach.opinion import Coach
from game.rules import Phase, View
from game.rules.cards import SPADES, SUIT_NAMES, SUITS, Card
from game.rules.seats import Seat
from game.rules.tricks import suit_led
from game.text.cards import the
from game.text.grammar import capital, counted, listed, spelt
from game.text.players import Names

Chances = Mapping[Card, Mapping[Seat, float]]

_DEALS, _FEWEST_DEALS = 1200, 80
_MOST_CARDS, _ROOM = 3, 300  # and the letters that they may take
_LEANS = 0.06  # away from a seat's even share, for a clue to have told
_UNLIKELY, _LIKELIEST, _PROBABLY, _ALMOST_SURELY = 0.15, 0.46, 0.55, 0.96
_FRACTIONS = ((1, 10), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2), (3, 5), (2, 3), (3, 4), (4, 5), (9, 10), (19, 20))


def odds(chance: float) -> str:
    """Such as "3 times in 4"."""
    times, out_of = min(_FRACTIONS, key=lambda each: abs(each[0] / each[1] - chance))
    return "an even chance" if out_of == 2 else f"{'once' if times == 1 else f'{times} times'} in {out_of}"


def cards_that_matter(view: View) -> dict[Card, float]:
    """The top spades, the top of the suit led, and whatever stands over one of this hand's high cards."""
    pack, out, weights = view.rules.pack, Unseen(view), {}
    down = pack.of_suit(view.table.trick.cards if view.table.trick else (), suit_led(view.table) or SPADES)
    best = max((pack.place[card] for card in down), default=-1)
    for suit in SUITS:
        held = pack.sort(pack.of_suit(view.hand, suit))
        for place, card in enumerate(out.cards[suit][:2]):
            threatens = any(out.above(each) in (place + 1, 2) for each in held[:2])
            is_led = suit == suit_led(view.table) and bool(held) and pack.place[card] > best
            weight = threatens + (suit == SPADES) + is_led + 0.3 * (not place and bool(held))
            if weight and (threatens or suit == SPADES or not place):
                weights[card] = weight * (0.7 if place else 1)
    return weights


class _Reader:
    def __init__(self, view: View, names: Names, chances: Chances) -> None:
        self.view, self.names, self.chances, self.out = view, names, chances, Unseen(view)
        self.others = view.rules.clockwise_from(view.seat)[1:]

    def who(self, seat: Seat) -> str:
        return name_of(self.view, self.names, seat)

    def may_hold(self, card: Card) -> list[Seat]:
        return [seat for seat in self.others if (seat, self.view.rules.pack.suit(card)) not in self.out.voids]

    def likeliest(self, card: Card) -> Seat:
        return max(self.others, key=self.chances[card].__getitem__)

    def clues(self, card: Card) -> list[str]:
        chances, seats, holder = self.chances[card], self.may_hold(card), self.likeliest(card)
        suit, even = SUIT_NAMES[self.view.rules.pack.suit(card)], sum(chances.values()) / max(1, len(seats))
        found = []
        if lacking := [self.who(seat) for seat in self.others if seat not in seats]:
            found.append(f"{listed(lacking)} {'have' if lacking[1:] else 'has'} run out of {suit}")
        for seat in sorted(seats, key=chances.__getitem__):
            if chances[seat] < even - _LEANS and (clue := clue_against(self.view, seat, card)):
                found.append(f"{self.who(seat)} {clue}")
        if chances[holder] > even + _LEANS and (clue := clue_for(self.view, holder, card)):
            found.insert(min(1, len(found)), f"{self.who(holder)} {clue}")
        return found[:2]

    def sentence(self, card: Card) -> str:
        """Empty where nothing points anywhere."""
        holder, rules = self.likeliest(card), self.view.rules
        name, chance = self.who(holder), self.chances[card][holder]
        if any(card in each.cards for each in self.view.passes if each.seat == self.view.seat) and chance > _PROBABLY:
            return f"You passed {the(card)} to partner."
        if (holder, card) in self.view.table.exposed:
            return f"{capital(the(card))} has been seen in {name}’s hand."
        if rules.has_stock:
            where = f"in {name}’s hand {odds(chance)}, and otherwise among the discards"
            return f"{capital(the(card))} is {where}." if self.may_hold(card) else ""
        evidence = capital(", and ".join(self.clues(card)))
        if self.may_hold(card) == [holder]:
            return f"{evidence}, so {the(card)} {'should' if rules.reneges else 'must'} be with {name}."
        if chance < (_LIKELIEST if evidence else _PROBABLY):
            return self.ruled_out(card)
        where = f"{the(card)} is {'probably' if chance >= _PROBABLY else 'likeliest'} with {name}: {odds(chance)}."
        if chance >= _ALMOST_SURELY:
            where = f"{the(card)} is almost surely with {name}."
        return f"{evidence}, so {where}" if evidence else f"Going by the play as a whole, {where}"

    def ruled_out(self, card: Card) -> str:
        seat = min(self.may_hold(card) or self.others, key=self.chances[card].__getitem__)
        clue = clue_against(self.view, seat, card) if self.chances[card][seat] < _UNLIKELY else ""
        return clue and f"{capital(self.who(seat))} {clue}, and so is unlikely to hold {the(card)}."

    def spades(self) -> str:
        spades, rules = self.out.cards[SPADES], self.view.rules
        if not spades:
            return "Nobody else has a spade."
        lengths = {seat: sum(self.chances[card][seat] for card in spades) for seat in self.others}
        longest, left = max(lengths, key=lengths.__getitem__), capital(counted(len(spades), "spade"))
        left += f" {'are' if spades[1:] else 'is'} {'unseen' if rules.has_stock else 'still out'}"
        is_uneven = lengths[longest] > len(spades) / len(self.others) + 0.5 or rules.has_stock
        if not spades[1:] or not is_uneven or lengths[longest] < 0.5:
            return f"{left}."
        return f"{left}, and {self.who(longest)} should have about {spelt(round(lengths[longest]))} of them."

    def voids(self, told: str) -> Iterator[str]:
        for seat in self.others:
            suits = [SUIT_NAMES[suit] for suit in SUITS if (seat, suit) in self.out.voids and self.out.cards[suit]]
            if suits := [suit for suit in suits if f"run out of {suit}" not in told]:
                yield f"{capital(self.who(seat))} has no {listed(suits, 'or')}."


def _without_repeats(lines: list[str]) -> list[str]:
    evidence = [line.rpartition(", so ")[0] for line in lines]
    return [
        f"Likewise, {line.rpartition(', so ')[2]}" if clue and clue in evidence[:place][-1:] else line
        for place, (line, clue) in enumerate(zip(lines, evidence, strict=True))
    ]


def reading_of(view: View, names: Names, chances: Chances) -> tuple[str, ...]:
    reader, weights = _Reader(view, names, chances), cards_that_matter(view)
    ranked = sorted(weights, key=lambda card: -weights[card] * max(chances[card].values()))
    lines: dict[object, str] = {}
    for card in ranked:  # one line for a suit and a holder: the next card down would only repeat it
        if line := reader.sentence(card):
            lines.setdefault((view.rules.pack.suit(card), reader.likeliest(card)), line)
    told = _without_repeats(list(lines.values())[:_MOST_CARDS])
    told = told[: _MOST_CARDS - (sum(map(len, told)) > _ROOM)]
    if not told and ranked and not view.rules.has_stock:
        told = [f"Nothing yet points to who holds {the(ranked[0])}."]
    return (*told, " ".join((reader.spades(), *reader.voids(" ".join(told)))))


def read_cards(view: View, coach: Coach) -> tuple[str, ...]:
    """A few sentences, the most useful first. There are none outside the play."""
    if view.table.phase not in (Phase.PLAY, Phase.GATHER) or not view.hand:
        return ()
    expert = coach.expert(0)
    chances = holders(view, expert.conventions, expert.knows, max(_FEWEST_DEALS, int(_DEALS * coach.effort)))
    return reading_of(view, coach.names, chances)
