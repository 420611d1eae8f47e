"""Following suit."""

from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.coach.ideas.situation import Situation
from game.rules.cards import Card
from game.text.cards import the
from game.text.grammar import capital, listed


@idea(
    Topic.FOLLOWING,
    "Follow suit",
    "You must play a card of the suit led if you have one. With only one there is nothing to decide, so use the "
    "moment to watch what the others play.",
    Example("K83.9.AT752.Q864", "3 2 3 3 HQ", "H9"),
)
def forced(at: Situation, card: Card) -> str | None:
    if at.proper != (card,):
        return None
    if len(at.hand) == 1:
        return f"{capital(the(card))} is your last card."
    if at.follows(card) and len(at.mates(card)) == 1:
        return f"You must follow suit, and {at.name(card)} is your only {at.one_of(card)}."
    if not at.led and len(at.trumps) == len(at.hand) - 1 and not at.table.spades_broken and not at.is_trump(card):
        return f"Spades are not broken, so you must lead {the(card)}."
    return f"The rules for the first {at.trick} leave you only {the(card)}."


@idea(
    Topic.FOLLOWING,
    "Touching cards are equals",
    "When nobody else can hold a card between two of yours, they do the same job. The 9 and the 7 are equals once "
    "the 8 has gone. Seeing this turns many a hard choice into no choice at all.",
    Example("K83.97.AT75.Q864", "3 3 2 3 HQ H8", "H7"),
)
def equals(at: Situation, card: Card) -> str | None:
    if len(at.proper) < 2 or not all(at.equal(card, other) for other in at.proper):
        return None
    if len(at.proper) > 3:
        return f"Your {at.suit_name(card)} are all equals, so {at.rank(card)} is as good as any."
    cards = listed([at.name(at.proper[0]), *map(at.rank, at.proper[1:])])
    return f"{capital(cards)} are equals: nobody holds a card between them."


@idea(
    Topic.FOLLOWING,
    "Partner has it",
    "Your tricks and your partner’s go in one pile, so beating partner’s winner spends two good cards on one trick. "
    "Play low, and do not trump. Overtake only for a reason: to cover a nil, to dodge a bag or to get the lead.",
    Example("K83.K74.AT75.Q86", "3 3 3 3 H5 HQ H9", "H4"),
)
def partner_has_it(at: Situation, card: Card) -> str | None:
    if not at.best or not at.partner_is_winning or at.wins(card) or at.on_nil(at.partner):
        return None
    if not at.is_cheap(card):
        return None
    play = f"throw {at.name(card)}" if at.is_discard(card) else f"{at.name(card)} will do"
    if at.is_discard(card) and at.winners:
        play = f"keep your spades and {play}"
    if not at.to_come:
        return f"Partner has the {at.trick} won with {at.name(at.best)}, so {play}."
    if at.is_master(at.best):
        return f"{capital(at.to_beat)} is winning and no higher {at.one_of(at.best)} is out, so {play}."
    if not at.winners:
        return f"{capital(at.to_beat)} is winning and you can’t improve on it, so {play}."
    if at.follows(card) and at.out_above(at.winners[0]) == at.out_above(at.best):
        return f"{capital(at.to_beat)} is as good as {at.name(at.winners[0])} in your hand, so {play}."
    return f"{capital(at.to_beat)} is winning so far and may hold, so {play}."


@idea(
    Topic.FOLLOWING,
    "When you can’t win, play low",
    "A card that cannot win the trick should be your cheapest. Every higher card you keep moves up as the ones "
    "above it are played, and a 9 often wins the third round.",
    Example("K84.KQ4.7652.A53", "3 3 3 3 HA", "H4"),
)
def cannot_win(at: Situation, card: Card) -> str | None:
    if not at.best or at.winners or at.is_discard(card) or not at.is_cheap(card):
        return None
    lost = f"You can’t beat {at.name(at.best)}" if at.follows(at.best) else f"The {at.trick} has been trumped"
    top = at.mates(card)[0]
    if at.is_master(top) and not at.equal(top, card):
        return f"{lost}. Play {at.name(card)}, and {at.rank(top)} will be the top {at.one_of(card)} left."
    if card == at.mates(card)[-1]:
        return f"{lost}. Throw your lowest, {at.name(card)}."
    return f"{lost}. A small {at.one_of(card)} will do: {at.name(card)}."


@idea(
    Topic.FOLLOWING,
    "Second hand low",
    "Second to play, you do not yet know what the trick will cost, and a high card may only be beaten by the next "
    "player. Play low. Your partner plays last, and your high card can capture something later.",
    Example("Q84.K93.7652.A53", "3 2 3 3 H6", "H3"),
)
def second_hand_low(at: Situation, card: Card) -> str | None:
    if len(at.down) != 1 or not at.to_come or not at.follows(card) or not at.lowest(card, at.proper):
        return None
    top = at.proper[0]
    if not at.wins(top) or at.equal(top, card):
        return None
    low = f"Second hand low: play {at.name(card)}"
    if (trumper := at.trumper(at.suit(card))) is not None:
        return f"{low}. {at.who(trumper)} has shown out of {at.suit_name(card)}, and could trump {at.name(top)}."
    if len(above := at.out_above(top)) == 1:
        return f"{low}. {capital(at.name(above[0]))} is still out, and could take {at.name(top)} if you put it up."
    if at.partner is not None and not at.table.is_nil(at.partner):
        return f"{low} and save {at.name(top)}. Partner plays last, and may win it cheaply."
    return f"{low}, and save {at.name(top)} for a {at.trick} where you play later."


@idea(
    Topic.FOLLOWING,
    "Third hand high",
    "Third to play, you are your side’s last chance at the trick. Go up: either you win it, or the last player must "
    "spend a big card, which promotes partner’s. From touching cards, the lowest does the job.",
    Example("Q84.K93.7652.A53", "3 3 2 3 H4 H6", "HK"),
)
def third_hand_high(at: Situation, card: Card) -> str | None:
    if len(at.down) != 2 or not at.to_come or not at.follows(card) or not at.wins(card):
        return None
    if not at.highest(card, at.proper):
        return None
    last = at.who(at.to_come[0])
    if at.is_master(card):
        return f"Third hand high: put up {at.name(card)}, which is the top {at.one_of(card)} left."
    return f"Third hand high: put up {at.name(card)}, so that {last} can’t win the {at.trick} cheaply."


@idea(
    Topic.FOLLOWING,
    "Win as cheaply as you can",
    "A trick won with the 9 counts the same as one won with the ace. Use the lowest card that does the job, above "
    "all when you play last, and the higher one is still there to win another.",
    Example("Q84.AJ3.7652.J53", "3 3 3 2 H4 H6 HT", "HJ"),
)
def win_cheaply(at: Situation, card: Card) -> str | None:
    if not at.follows(card) or not at.wins(card) or not at.lowest(card, at.winners):
        return None
    if at.partner_is_winning:
        return None if at.losers else f"You can’t get under {at.to_beat}, so overtake cheaply, with {at.name(card)}."
    top = at.winners[0]
    if not at.to_come:
        if at.equal(top, card):
            return f"You play last, and {at.name(card)} is enough to beat {at.to_beat}. Take the {at.trick}."
        return f"You play last, so win cheaply: {at.name(card)} beats {at.to_beat}, and you keep {at.name(top)}."
    if at.is_master(card) and top != card and at.outranks(top, card):
        return f"Win cheaply: with no higher {at.one_of(card)} out, {at.name(card)} is as good as {at.name(top)}."
    if at.is_master(card) or at.equal(top, card):
        return None
    return f"{capital(at.name(card))} is the cheapest card that beats {at.to_beat}, and you keep {at.name(top)}."


@idea(
    Topic.FOLLOWING,
    "Take your winner while you can",
    "Second hand low has a limit. Side suits seldom go round three times before somebody trumps, so an ace held back "
    "may never win. When you need tricks and hold the top card, play it.",
    Example("Q84.A9632.765.J5", "3 2 3 3 HJ", "HA"),
)
def take_your_winner(at: Situation, card: Card) -> str | None:
    if not at.follows(card) or not at.wins(card) or not at.to_come or not at.is_master(card):
        return None
    if at.is_trump(card):
        return f"No spade still out beats {at.name(card)}, so it makes sure of this {at.trick}."
    if not at.trumps_out:
        return f"{capital(at.name(card))} is the top {at.one_of(card)}, and nobody is left to trump it. Take it."
    return f"{capital(at.name(card))} is the top {at.one_of(card)}. Play it now: held back, it may be trumped later."


@idea(
    Topic.FOLLOWING,
    "The finesse",
    "With the ace and queen but not the king, try the queen. If the king is with a player who has already played to "
    "the trick, the queen wins and the ace is still to come: two tricks in place of one.",
    Example("Q84.AQ3.7652.J53", "3 3 2 3 H4 H6", "HQ"),
)
def finesse(at: Situation, card: Card) -> str | None:
    if not at.follows(card) or not at.wins(card) or len(at.rivals_to_come) != 1:
        return None
    top, above = at.proper[0], at.out_above(card)
    if not at.is_master(top) or len(above) != 1:
        return None
    risk = f"unless {at.who(at.rivals_to_come[0])} has {at.name(above[0])}"
    return f"Finesse {at.name(card)}. It should win {risk}, and you still have {at.name(top)} to come."


@idea(
    Topic.FOLLOWING,
    "Make them pay",
    "A card that may not win can still do work. Cover their honour with yours, or play one of two touching honours, "
    "and they must spend a top card to take the trick. That promotes the next card down, in your hand or partner’s.",
    Example("Q84.KQ3.7652.J53", "3 2 3 3 H6", "HQ"),
)
def make_them_pay(at: Situation, card: Card) -> str | None:
    above = at.out_above(card)
    if not at.follows(card) or not at.wins(card) or not at.rivals_to_come or not above:
        return None
    price = listed([at.name(each) for each in reversed(above)], "or") if len(above) < 3 else "a higher card"
    heirs = [each for each in at.proper if each != card and at.equal(each, card)]
    if heirs and len(above) == 1:
        return f"Put up {at.name(card)}. If it drives out {price}, {at.name(heirs[0])} is the top {at.one_of(card)}."
    if at.partner_is_winning:
        return f"{capital(at.to_beat)} is easy to beat. Put up {at.name(card)}, and it takes {price} to win."
    return f"Cover {at.to_beat} with {at.name(card)}. Either it wins, or they must spend {price} on it."


@idea(
    Topic.FOLLOWING,
    "Hold back a card that would be beaten",
    "Beating the cards on the table is no use if the next player will beat yours. When they are out of the suit, or "
    "higher cards are still against you, let the trick go and keep your card for a round that it can win.",
    Example("Q84.K3.7652.J53", "3 3 2 3 HA H5 H2 D2 H4 H9", "H3"),
)
def hold_back(at: Situation, card: Card) -> str | None:
    if not at.follows(card) or at.wins(card) or not at.winners or not at.lowest(card, at.proper):
        return None
    top = at.winners[0]
    if (trumper := at.trumper(at.suit(card))) is not None:
        void = f"{at.who(trumper)} has shown out of {at.suit_name(card)}"
        return f"{void} and could trump {at.name(top)}, so hold it back and play {at.name(card)}."
    if at.rivals_to_come and (above := at.out_above(top)):
        threat = f"{at.who(at.rivals_to_come[0])} could still beat {at.name(top)} with {at.name(above[-1])}"
        return f"{threat}, so hold it back and play {at.name(card)}."
    return None
