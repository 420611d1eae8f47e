"""The plan of the hand, counted from one seat as a player would count it: what to play for, and with which cards."""

from dataclasses import dataclass

from game.coach.ideas.counting import danger_words, dangers_left, nil_dangers, source_phrases, sources
from game.coach.ideas.situation import Unseen, bags_now, name_of, overtricks_cost, still_needs
from game.rules import Phase, View
from game.rules.cards import SUIT_NAMES, SUITS
from game.rules.scoring import contract_bid, stakes
from game.rules.seats import SEAT_NAMES, Seat, Side
from game.rules.table import BIDDING
from game.text.cards import the
from game.text.grammar import capital, counted, listed, spelt
from game.text.players import Names

_SET_IN_REACH = 1  # spare tricks, beyond those that this hand has over its own bid


@dataclass(frozen=True)
class Plan:
    aim: str  # "bid", "nil", "cover", "attack", "make", "set", "duck", "win" or "rest"
    headline: str
    text: str


def _where_from(view: View, opening: str = "") -> str:
    found, pack = sources(view), view.rules.pack
    likely = source_phrases(pack, [each for each in found if each.is_likely])
    hopes = source_phrases(pack, [each for each in found if not each.is_likely][:2])
    if likely:
        opening = opening or f"Your own {view.rules.trick_word}s should come from"
        return f"{opening} {listed(likely)}."
    return f"You have no likely winner, only a hope: {listed(hopes)}." if hopes else "You hold no likely winner."


def _before_the_bids(view: View) -> Plan:
    table, rules, word = view.table, view.rules, view.rules.trick_word
    if table.phase is Phase.PICK:
        text = "Keep aces, guarded kings and high spades. A suit that you stay short in can be trumped."
        return Plan("bid", "Build a hand", f"{text} {_where_from(view, 'So far you have') * bool(view.hand)}".strip())
    if not view.hand:
        return Plan("bid", "Look first", "There is nothing to plan until you have seen your cards.")
    parts = [_where_from(view)]
    if rules.nil and sum(each.is_likely for each in sources(view)) <= 1 and not table.has_bid(view.seat):
        dangers = [danger_words(rules.pack, view.hand, card) for card in nil_dangers(rules.pack, view.hand)]
        parts.append(f"Against a nil: {listed(dangers[:2])}." if dangers else "Nothing here is too high for a nil.")
    if total := sum(map(table.contract, rules.sides)):
        parts.append(f"The bids so far come to {total} of {rules.hand_size}.")
    return Plan("bid", f"Count your {word}s", " ".join(parts))


class _Standing:
    """Who needs what, with the trick on the table still to be won."""

    def __init__(self, view: View, names: Names) -> None:
        table, rules = view.table, view.rules
        self.view, self.table, self.rules, self.names, self.word = view, table, rules, names, rules.trick_word
        self.left = rules.hand_size - len(table.tricks)
        self.needs = still_needs(table, view.side)
        self.is_set = self.needs > self.left
        lacking = {side: still_needs(table, side) for side in rules.sides if side != view.side}
        self.settable = {side: lack for side, lack in lacking.items() if 0 < lack <= self.left}
        self.they_are_set = any(lack > self.left for lack in lacking.values())
        self.spare = self.left - self.needs * (not self.is_set) - sum(self.settable.values())

    def on_nil(self, seat: Seat | None) -> bool:
        return seat is not None and self.table.is_nil(seat) and not self.table.taken[seat]

    def they(self, side: Side) -> str:
        return "they" if self.rules.partners else name_of(self.view, self.names, self.rules.seats_of(side)[0])

    @property
    def our_bid(self) -> str:
        whose = "Your side needs" if self.rules.partners else "You need"
        if self.is_set:
            return "Your bid is lost."
        if self.needs:
            return f"{whose} {spelt(self.needs)}{' more' * bool(self.table.won(self.view.side))}."
        return "Your bid is made." if self.table.contract(self.view.side) else ""

    @property
    def to_spare(self) -> str:
        total = sum(map(self.table.contract, self.rules.sides))
        if not self.table.tricks:
            spare = {0: f"no {self.word} is spare", 1: f"one spare {self.word} is all there is"}
            so = "somebody must be set" if self.spare < 0 else spare.get(self.spare, f"{spelt(self.spare)} are spare")
            return f"{capital(spelt(total))} are bid, so {so}."
        side = max(self.settable, key=self.settable.__getitem__)
        needs = f"{capital(self.they(side))} need{'s' * (not self.rules.partners)}"
        rest = f"{spelt(self.settable[side])} of the last {spelt(self.left)}"
        if self.settable[side] == self.left:
            rest = f"the last {self.word}" if self.left == 1 else f"every {self.word} left"
        return f"{needs} {rest}. {self.our_bid}".strip()

    @property
    def surplus(self) -> int:
        """The likely tricks in this hand beyond its share of what the side still needs."""
        own, seat = self.table.bid_of(self.view.seat), self.view.seat
        share = max(0, own.tricks - self.table.taken[seat]) if own else (self.needs + 1) // 2
        likely = sum(each.is_likely for each in sources(self.view))
        return likely - min(share, self.needs)

    @property
    def bags(self) -> str:
        if not self.rules.bag_limit:
            return f"each extra {self.word} costs {-self.rules.overtrick}"
        bags, limit = bags_now(self.table, self.view.side), self.rules.bag_limit
        cost = f"{limit} cost {self.rules.bag_penalty}"
        return f"you have {counted(bags, 'bag')}, and {cost}" if bags else f"extra {self.word}s are bags, and {cost}"

    def going_out(self) -> Side | None:
        """A side that wins the game by making its bid, though this one makes its own."""

        def total(side: Side) -> int:
            bid = contract_bid(self.table, side)
            return self.table.scores[side] + (stakes(self.rules, bid)[0] if bid else 0)

        ours = total(self.view.side) + self.rules.nil * sum(map(self.on_nil, self.rules.team_of(self.view.seat)))
        return next((side for side in self.settable if total(side) >= max(self.rules.target, ours + 1)), None)


def _own_nil(at: _Standing) -> Plan:
    dangers = dangers_left(at.view)[:2]
    worst = listed([the(card) for card in dangers])
    danger = f"Your danger{'s are' if dangers[1:] else ' is'} {worst}." if dangers else "Your cards are low enough."
    how = "Play the highest card that still loses, and throw a danger whenever you can’t follow suit."
    return Plan("nil", "Keep your nil", f"{danger} {how if dangers else 'Keep playing the highest card that loses.'}")


def _cover(at: _Standing, partner: Seat) -> Plan:
    out, pack = Unseen(at.view), at.rules.pack
    voids = [SUIT_NAMES[suit] for suit in SUITS if (partner, suit) in out.voids and pack.of_suit(at.view.hand, suit)]
    lead = f"Lead {listed(voids, 'or')}, which partner is out of" if voids else "Lead high"
    own = f"{at.our_bid.replace('Your side needs', 'You need')} {_where_from(at.view) * bool(at.needs)}".strip()
    return Plan("cover", "Cover partner’s nil", f"{lead}, and save high cards to go over partner’s. {own}".strip())


def _attack(at: _Standing, seat: Seat) -> Plan:
    name, out = name_of(at.view, at.names, seat), Unseen(at.view)
    low = [
        card
        for suit in SUITS
        for card in at.rules.pack.sort(at.rules.pack.of_suit(at.view.hand, suit))[-1:]
        if (seat, suit) not in out.voids and 2 * out.above(card) > len(out.cards[suit])
    ]
    low.sort(key=lambda card: len(out.cards[at.rules.pack.suit(card)]) - out.above(card))
    arms = f"Keep {listed([the(card) for card in low[:2]])} to lead or to duck with." if low else ""
    if at.needs and not at.is_set and (not low or at.needs + 1 >= at.left or at.surplus < 0):
        return Plan("make", "Make your bid first", f"{name}’s nil can wait. {at.our_bid} {_where_from(at.view)}")
    how = f"Stay under {name} whenever you can. {arms or 'You have no low card to lead at it.'}"
    own = f"{at.our_bid} {_where_from(at.view) if at.needs and not at.is_set else ''}"
    return Plan("attack", f"Break {name}’s nil", f"{how} {own}".strip())


def _ducking(at: _Standing) -> str:
    winners = [each for each in sources(at.view) if each.kind == "honour" and each.card[0] in SUITS[1:]]
    shed = listed([the(each.card) for each in winners[:2]])
    return f"Throw {shed} when {'they' if winners[1:] else 'it'} can’t win." if shed else "Lose the lead when you can."


def _for_the_bids(at: _Standing) -> Plan:
    view, word, bags_cost = at.view, at.word, overtricks_cost(at.table)
    is_short = at.needs and not at.is_set
    if is_short and not at.rules.failed_nil_helps and at.table.is_nil(view.seat):
        text = f"Your nil is broken, and your {word}s don’t count for the bid. Partner needs {spelt(at.needs)}."
        return Plan("make", f"Leave partner the {word}s", text)
    if is_short and at.settable and (at.spare < 0 or at.needs + 1 >= at.left):
        return Plan("make", f"Fight for every {word}", f"{at.to_spare} {_where_from(view)}")
    if at.settable and (at.spare - max(0, at.surplus) <= _SET_IN_REACH or at.is_set):
        more = " You hold more than your share." * (at.spare > _SET_IN_REACH and not at.is_set)
        return Plan("set", "Go for the set", f"{at.to_spare}{more} {_where_from(view)}")
    if at.settable and not bags_cost:
        return Plan("win", "Take all you can", f"{at.to_spare} Extra {word}s cost nothing here. {_where_from(view)}")
    theirs = "" if not at.rules.partners else "They are set." if at.they_are_set else "They have made their bid."
    if at.settable:
        theirs = f"{at.to_spare} A set is unlikely."
    elif not any(at.table.contract(side) for side in at.rules.sides if side != view.side):
        theirs = ""
    standing = theirs if at.settable else f"{theirs} {at.our_bid}".strip()
    if is_short:
        if bags_cost and at.spare > 0:
            return Plan("duck", "Make it, then duck", f"{standing} {_where_from(view)} Then stop: {at.bags}.")
        return Plan("make", "Make your bid", f"{standing} {_where_from(view)}")
    if bags_cost and not at.is_set:
        return Plan("duck", "Duck from here", f"{standing} {capital(at.bags)}. {_ducking(at)}".strip())
    if at.rules.overtrick > 0 and not at.is_set:
        return Plan("win", "Take all you can", f"{standing} Each extra {word} is a point. {_where_from(view)}".strip())
    if bags_cost and not at.they_are_set:
        return Plan("duck", "Give them the bags", f"{standing} Every {word} that you lose is a bag for the others.")
    return Plan("rest", "Play it out", f"{standing} The {word}s that are left change nothing.".strip())


def plan(view: View, names: Names = SEAT_NAMES) -> Plan:
    """At any moment of a hand, whoever is on turn. No search is run."""
    table, rules = view.table, view.rules
    if table.phase in (Phase.PICK, *BIDDING):
        return _before_the_bids(view)
    if not view.hand:
        return Plan("rest", "Nothing left to plan", "Your last card has been played.")
    at, partner = _Standing(view, names), rules.partner_of(view.seat)
    if table.bids_itself:
        return Plan("win", "Take all you can", f"This hand bids itself: every {at.word} scores. {_where_from(view)}")
    if at.on_nil(view.seat):
        return _own_nil(at)
    if (side := at.going_out()) is not None:
        whose = "Their" if rules.partners else f"{at.they(side)}’s"
        text = f"{whose} bid is enough to win the game, so bags mean nothing. {at.to_spare} {_where_from(view)}"
        return Plan("set", "Set them or lose", text)
    if partner is not None and at.on_nil(partner):
        return _cover(at, partner)
    for seat in filter(at.on_nil, rules.opponents_of(view.seat)):
        return _attack(at, seat)
    return _for_the_bids(at)
