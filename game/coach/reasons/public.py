"""Why that card, or that bid? An account that anyone watching could give, so it tells nothing of any hand."""

from collections.abc import Collection
from dataclasses import replace

from game.ai.reading.conventions import OUT_OF_THE_SUIT, signal_answered, signals_read
from game.coach.ideas import bags, bids, discards, following, leads, nils, no_choice, score, trumps
from game.coach.ideas.situation import overtricks_cost, shown_out
from game.coach.reasons.reason import Reason
from game.rules import Bid, PlaceBid, Play, Table, View
from game.rules.cards import SPADES, SUIT_NAMES, Card
from game.rules.results import Trick
from game.rules.scoring import stakes
from game.rules.seats import Seat
from game.rules.tricks import trick_holding
from game.text.cards import in_trick, the
from game.text.grammar import capital, counted
from game.text.players import Names, who, whose

_HIGH = 8  # the strength of a 10: from there up, a card is worth keeping
_SIGNALS = {
    "doubleton": "A signal: high and then low shows just two {}, and asks for a third round to trump.",
    "king-lead": "A signal: the lead of a king promises the ace or the queen of {} with it.",
    "queen-lead": "A signal: the lead of a queen promises the jack of {}, and denies the king.",
    "ace-king-alone": "A signal: the ace and then the king shows just those two {}.",
}
_Account = tuple[str | None, str]  # an idea's key, and what it says of this move


class _Onlooker:
    """The table as it stood when one card was played."""

    def __init__(self, table: Table, index: int, names: Names) -> None:
        rules = table.rules
        self.table, self.names, self.pack, self.trick = table, names, rules.pack, rules.trick_word
        number, self.place = divmod(index, rules.players)
        trick, self.earlier = table.tricks_so_far[number], table.tricks[:number]
        self.seat, self.card = trick.plays[self.place]
        self.suit, self.led = self.pack.suit(self.card), trick.suit(self.pack)
        before = trick_holding(self.pack, trick, trick.cards[: self.place])
        self.winner, self.best = before.winner, next((c for s, c in before.plays if s == before.winner), None)
        self.on_top = trick_holding(self.pack, trick, trick.cards[: self.place + 1]).winner == self.seat
        self.to_come = rules.clockwise_from(trick.leader)[self.place + 1 :]
        self.partner = rules.partner_of(self.seat)
        # Racked books may not be looked through, so the coach does not recall them for the player either.
        self.recalled = () if rules.reneges else self.earlier
        self.gone = {card for each in self.recalled for card in each.cards} | set(before.cards)
        self.is_high = self.pack.strength(self.card) >= _HIGH or self.is_top(self.card)

    def on_nil(self, seat: Seat | None) -> bool:
        return seat is not None and self.table.is_nil(seat) and all(each.winner != seat for each in self.earlier)

    def is_top(self, card: Card) -> bool:
        suit = self.pack.of_suit(self.pack.cards, self.pack.suit(card))
        return self.gone.issuperset(suit[self.pack.strength(card) + 1 :])

    @property
    def rival_nil_to_come(self) -> Seat | None:
        return next((seat for seat in self.to_come if seat != self.partner and self.on_nil(seat)), None)

    @property
    def is_dodging_bags(self) -> bool:
        table, rules = self.table, self.table.rules
        seats = [seat for seat in rules.team_of(self.seat) if rules.failed_nil_helps or not table.is_nil(seat)]
        taken = sum(each.winner in seats for each in self.earlier)
        return overtricks_cost(table) and taken >= table.contract(rules.side_of(self.seat))

    def whose(self, seat: Seat) -> str:
        return whose(self.names, seat)


def _lead(at: _Onlooker) -> _Account:
    suit = SUIT_NAMES[at.suit]
    if at.on_nil(at.seat):
        return nils.nil_go_low.key, "A nil on lead needs somebody to go over its card."
    if at.partner is not None and (at.partner, at.suit) in shown_out(at.table, at.recalled) and at.suit != SPADES:
        void = f"{capital(who(at.names, at.partner))} had run out of {suit}"
        if at.on_nil(at.partner):
            return nils.cover_nil.key, f"{void}, so the nil gets a free discard."
        return leads.lead_for_a_ruff.key, f"{void}, so this is a chance to trump."
    if at.partner is not None and at.on_nil(at.partner) and at.is_high:
        return nils.cover_nil.key, f"Covering: a high lead is easy for {at.whose(at.partner)} nil to get under."
    if at.rival_nil_to_come is not None and not at.is_high:
        return nils.attack_nil.key, f"A low lead is hard for {at.whose(at.rival_nil_to_come)} nil to get under."
    if at.is_dodging_bags and not at.is_top(at.card):
        return bags.give_up_the_lead.key, f"With the bid made, more {at.trick}s are bags. This may give up the lead."
    if at.suit == SPADES:
        return trumps.draw_trumps.key, "A spade lead pulls out the trumps: it takes one from everybody who has any."
    if at.is_top(at.card):
        return leads.cash_winners.key, f"It is the top {suit[:-1]}, and is best played before anyone can trump it."
    if any(each.leader == at.partner and each.suit(at.pack) == at.suit for each in at.recalled):
        return leads.return_the_suit.key, f"Returning partner’s suit: {suit} were led from that side before."
    if at.pack.strength(at.card) > _HIGH:
        return leads.drive_out.key, "A high card is led to drive out a higher one, or to get short in the suit."
    return leads.lead_low.key, "A small lead risks little, and keeps the high cards for later."


def _winning(at: _Onlooker) -> _Account:
    if at.on_nil(at.seat):
        return None, f"That {'puts the nil at risk' if at.to_come else 'breaks the nil'}."
    if at.on_nil(at.partner) and at.winner == at.partner:
        return nils.cover_nil.key, "Covering: partner bid nil, and was winning."
    if at.on_nil(at.partner) and at.partner in at.to_come:
        return nils.cover_nil.key, "Covering: it leaves room for partner’s nil to get underneath."
    if at.winner == at.partner and not at.to_come:
        return None, f"It overtakes partner, so the side keeps the {at.trick} and the lead changes hands."
    if at.suit != at.led and at.best and at.pack.suit(at.best) == SPADES:
        return trumps.overtrump.key, "Overtrumping: the first spade has been spent for nothing."
    if at.suit != at.led:
        return trumps.trump_low.key, "Any spade beats the suit led, so a player who is out of it can trump."
    if not at.to_come:
        return following.win_cheaply.key, "The last to play sees every card, and need only just beat them."
    if at.place == 2:
        return following.third_hand_high.key, "Third hand high: the last player must not win cheaply."
    if at.is_top(at.card):
        return following.take_your_winner.key, "It is the top card of the suit, taken while it can still win."
    return following.make_them_pay.key, "Either it wins, or somebody must spend a higher card on it."


def _losing(at: _Onlooker) -> _Account:
    follows = at.suit == at.led
    if at.on_nil(at.seat):
        idea = nils.nil_duck if follows else nils.nil_discard
        return idea.key, "A nil gets rid of the most dangerous card that is sure to lose."
    if at.winner is not None and at.winner != at.partner and at.on_nil(at.winner):
        return nils.attack_nil.key, f"That leaves {at.whose(at.winner)} nil on top."
    if at.winner == at.partner and not at.on_nil(at.partner):
        return following.partner_has_it.key, "Partner was winning, so there was no need to spend a good card."
    if at.is_dodging_bags:
        return bags.avoid_bags.key, f"With the bid made, more {at.trick}s are only bags."
    if not follows:
        return discards.throw_a_loser.key, "A discard can’t win, so it is usually the card least wanted."
    if at.best and (at.is_top(at.best) or at.pack.suit(at.best) != at.led):
        return following.cannot_win.key, f"No {SUIT_NAMES[at.suit][:-1]} could have won, so the better ones are kept."
    if at.place == 1 and at.partner in at.to_come and not at.is_high:
        return following.second_hand_low.key, f"Second hand low: partner plays last to this {at.trick}."
    return following.cannot_win.key, "A player who can’t win, or would rather wait, plays low."


def _did(at: _Onlooker) -> str:
    if at.winner is None or at.best is None:
        return f"led {the(at.card)}"
    name, best = in_trick(at.card, at.led), f"{at.whose(at.winner)} {in_trick(at.best, at.led).removeprefix('the ')}"
    if at.on_top:
        return f"{'beat' if at.suit == at.led else 'trumped'} {best} with {name}"
    return f"played {name} under {best}" if at.suit == at.led else f"threw {name}"


def _signalled(at: _Onlooker, index: int, conventions: Collection[str]) -> _Account | None:
    """What the card says to partner by agreement, or the signal of partner's that it acts on."""
    for signal in signals_read(at.table, at.seat, conventions):
        if signal.index == index:
            return signal.convention, _SIGNALS[signal.meaning].format(SUIT_NAMES[signal.suit])
    if at.place:
        return None
    before = replace(at.table, tricks=at.earlier, trick=Trick(at.seat))
    if answered := signal_answered(View(before, at.seat, (at.card,)), Play(at.seat, at.card), conventions):
        signal_words = "high-low" if answered.convention == "high-low" else "lead"
        hope = (
            "a chance to trump" if answered.meaning in OUT_OF_THE_SUIT else "led up to the high card that it promised"
        )
        return answered.convention, f"Acting on {at.whose(answered.seat)} {signal_words} in this suit: it is {hope}."
    return None


def card_reason(table: Table, index: int, names: Names, conventions: Collection[str] = ()) -> Reason:
    """For `table.plays[index]`, by a player with these conventions. The headline says what was done."""
    at, opening = _Onlooker(table, index, names), table.rules.first_lead
    if len(at.earlier) == table.rules.hand_size - 1:
        account: _Account = no_choice.forced.key, "It was the last card."
    elif not at.earlier and (opening == "all-low-clubs" or (opening == "lowest-club" and not index)):
        account = no_choice.forced.key, f"The rules call for the lowest club on the first {at.trick}."
    elif signalled := _signalled(at, index, conventions):
        account = signalled
    else:
        account = _lead(at) if not at.place else _winning(at) if at.on_top else _losing(at)
    return Reason(account[0], f"{capital(who(names, at.seat))} {_did(at)}", account[1])


def _bid(table: Table, seat: Seat, bid: Bid) -> _Account:
    rules, word = table.rules, table.rules.trick_word
    if bid.blind:
        return score.go_blind.key, f"A gamble on unseen cards, for {stakes(rules, bid)[0]} won or lost."
    if rules.bidding == "mirror" or (rules.bidding == "whiz" and not bid.is_nil):
        return bids.bid_by_rule.key, f"Under these rules it shows {counted(bid.tricks, 'spade')} in the hand."
    if bid.is_nil:
        return bids.nil_hand.key, f"A promise to take no {word}, for {stakes(rules, bid)[0]}. Expect low cards there."
    if table.team_bid(rules.side_of(seat)):
        return bids.team_bid.key, f"A team bids its sure {word}s and about half its possibles."
    if bid.tricks <= 1:
        return bids.count_tricks.key, "So low a bid shows a weak hand, often with a card or two too high for nil."
    if bid.tricks > rules.hand_size / rules.players + 1:
        return bids.count_shape.key, "So high a bid usually rests on long or strong spades."
    return bids.count_tricks.key, f"That shows about {counted(bid.tricks, word)} in aces, guarded kings and spades."


def bid_reason(table: Table, index: int, names: Names, conventions: Collection[str] = ()) -> Reason:
    """For `table.bids[index]`."""
    seat, bid = table.bids[index]
    principle, text = _bid(table, seat, bid)
    before = View(replace(table, bids=table.bids[:index], tricks=(), trick=None), seat, ())
    if signals_read(table, seat, {"big-five"}.intersection(conventions)):
        principle, text = "big-five", "A big five: by your agreement, it promises one of the two top trumps."
    elif answered := signal_answered(before, PlaceBid(seat, bid), conventions):
        principle, text = (
            "big-five",
            f"{text} {capital(whose(names, answered.seat))} big five promised cover in spades.",
        )
    return Reason(principle, f"{capital(who(names, seat))} bid {bid}", text)
