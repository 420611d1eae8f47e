"""Following suit."""

from game.coach.ideas.discards import why_that_suit
from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.coach.ideas.situation import Situation
from game.rules.cards import Card
from game.text.grammar import capital, listed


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
        play = f"keep your {at.spades} and {play}"
    winning = f"{capital(at.to_beat)} is winning"
    if not at.to_come:
        has_it = f"Partner has the {at.trick} won with {at.name(at.best)}"
    elif at.is_master(at.best):
        has_it = f"{winning} and no higher {at.one_of(at.best)} is out"
    elif not at.winners:
        has_it = f"{winning} and you can’t improve on it"
    elif at.follows(card) and at.out_above(at.winners[0]) == at.out_above(at.best):
        has_it = f"{capital(at.to_beat)} is as good as {at.name(at.winners[0])} in your hand"
    else:
        has_it = f"{winning} so far and may hold"
    return f"{has_it}, so {play}{at.keeping_low(card)}.{why_that_suit(at, card)}"


@idea(
    Topic.FOLLOWING,
    "When you can’t win, play low",
    "A card that cannot win the trick should be your cheapest. Every higher card you keep moves up as the ones "
    "above it are played, and a 9 often wins the third round.",
    Example("K84.KQ4.7652.A53", "3 3 3 3 HA", "H4"),
)
def cannot_win(at: Situation, card: Card) -> str | None:
    if not at.best or at.winners or at.is_discard(card) or not (at.is_cheap(card) and at.mates(card)[1:]):
        return None
    lost = f"You can’t beat {at.name(at.best)}" if at.follows(at.best) else f"The {at.trick} has been trumped"
    top = at.mates(card)[0]
    if at.is_master(top) and not at.equal(top, card) and at.out(at.suit(card)) and at.lowest(card, at.proper):
        return f"{lost}. Play {at.name(card)}, and {at.rank(top)} will be the top {at.one_of(card)} left."
    if card == at.mates(card)[-1]:
        return f"{lost}. Play your lowest, {at.name(card)}, and keep {at.rank(top)}."
    return f"{lost}. Play {at.name(card)}{at.keeping_low(card)}."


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
    if at.wins(card) and len(at.out_above(card)) <= 2 and at.trumper(at.suit(card)) is None:
        return None  # it is played to win, which is a finesse
    low = f"Second hand low: play {at.name(card)}"
    if (trumper := at.trumper(at.suit(card))) is not None:
        return f"{low}. {at.who(trumper)} has run out of {at.suit_name(card)}, and could trump {at.name(top)}."
    if at.is_trump(top) and at.is_master(top):
        return f"{low}. {capital(at.name(top))} wins whenever you play it, so keep it to capture a higher card."
    if not at.is_high(top) and not at.out_above(top)[2:]:
        return None
    if not at.is_high(top):
        return f"{low}. None of your {at.suit_name(card)} is likely to win."
    above, is_backed = at.out_above(top), at.equal(top, at.proper[1])
    if len(above) == 1 and not is_backed:
        return f"{low}. {capital(at.name(above[0]))} is still out, and could take {at.name(top)} if you put it up."
    if at.partner in at.may_follow(at.suit(card)) and not at.table.is_nil(at.partner) and at.best:
        if any(at.outranks(each, at.best) and at.outranks(top, each) for each in at.out(at.suit(card))):
            return f"{low} and save {at.name(top)}. Partner plays last, and may win it with less."
        if above:
            higher = listed([at.name(each) for each in reversed(above)], "or") if len(above) < 3 else "a higher card"
            return f"{low}. Partner plays last and may hold {higher}, so save {at.name(top)} for a later round."
    return None if at.is_master(top) else f"{low}, and save {at.name(top)} for a {at.trick} where you play later."


@idea(
    Topic.FOLLOWING,
    "Third hand high",
    "Third to play, you are your side’s last chance at the trick. Go up: either you win it, or the last player must "
    "spend a big card, which promotes partner’s. From touching cards, the lowest does the job.",
    Example("Q84.K93.7652.A53", "3 3 2 3 H4 H6", "HK"),
)
def third_hand_high(at: Situation, card: Card) -> str | None:
    if len(at.down) != 2 or not at.to_come or not at.follows(card) or not at.wins(card) or at.partner is None:
        return None
    if not at.highest(card, at.proper) or at.on_nil(at.to_come[0]) or at.winner in at.rival_nils:
        return None
    if at.best and at.partner_is_winning and at.out_above(at.best) == at.out_above(card):
        return None
    last = at.who(at.to_come[0])
    if at.trumper(at.suit(card)) is not None:
        return f"Third hand high: put up {at.name(card)}, so that {last} must spend a spade to win."
    if at.is_void(at.to_come[0], at.suit(card)):
        return f"{last} has run out of {at.suit_name(card)} and can’t beat {at.name(card)}, so it takes the {at.trick}."
    if at.is_master(card):
        return f"Third hand high: put up {at.name(card)}, which no {at.one_of(card)} still out can beat."
    if at.best and at.losers and not at.partner_is_winning and at.lowest(card, at.winners):
        return (
            f"Third hand high: it takes {at.name(card)} to beat {at.to_beat}, and {last} must then find a higher one."
        )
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
    top, need = at.winners[0], f" {at.we_need}." * at.short
    if not at.to_come:
        if at.is_trump(card) and at.is_master(card):
            return f"{capital(at.name(card))} wins whenever you play it, and now it captures {at.to_beat}.{need}"
        if at.equal(top, card):
            return f"You play last, so {at.name(card)} is sure to take the {at.trick} from {at.to_beat}.{need}"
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
    if (trumper := at.trumper(at.suit(card))) is not None:
        return f"{at.who(trumper)} may trump {at.name(card)}, now or later. Play it: it wins, or costs a spade."
    unbeaten = f"No {at.one_of(card)} still out beats {at.name(card)}"
    if not at.rivals_may_trump:
        return f"{unbeaten}, and no opponent is left to trump it. Take it."
    if at.is_short(at.suit(card)):
        return f"{capital(at.name(card))} may be trumped, now or later. Play it: it wins, or costs a spade."
    return f"{unbeaten}. Play it now: held back, it may be trumped later."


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
    if not 0 < len(above) <= 2 or at.equal(top, card) or at.trumper(at.suit(card)) is not None:
        return None
    rival, higher = at.who(at.rivals_to_come[0]), listed([at.name(each) for each in reversed(above)])
    if at.is_master(top):
        only = f"Only {higher} {'beat' if above[1:] else 'beats'} your {at.name(card).removeprefix('the ')}"
        is_thin = not at.is_trump(card) and at.rivals_may_trump and not at.comes_again(at.suit(card))
        unless = f"Unless {rival} has {'one' if above[1:] else 'it'}{' or trumps' * is_thin}"
        return f"{only}. {unless}, you win cheaply and keep {at.name(top)}."
    if len(at.out_above(top)) == len(above):
        return None
    job = f"{capital(at.name(card))} does the work of {at.name(top)}"
    return f"{job} unless {rival} has {at.name(above[-1])}, so try it and keep {at.name(top)}."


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
    if above[2:] and not at.is_high(card):
        return None
    if at.trumper(at.suit(card)) is not None or not set(at.may_follow(at.suit(card))) & set(at.rivals):
        return None
    if all(map(at.on_nil, at.rivals_to_come)):
        return f"Only a nil is still to play against you, so {at.name(card)} should win cheaply."
    if at.partner_is_winning:
        if at.best and at.out_above(at.best) == above:
            return None
        return f"{capital(at.to_beat)} is easier to beat. Put up {at.name(card)}, and it takes {price} to win."
    if at.best and len(at.down) == 1 and not at.is_high(at.best):  # there is no honour to cover
        hope = f"in the hope that {at.who(next(iter(at.down)))} has led from {price}"
        return f"Try {at.name(card)} now, {hope}. Held back, it may never win."
    if not at.is_trump(card) and at.rivals_may_trump and not at.comes_again(at.suit(card)):
        price += " or a spade"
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
        void = f"{at.who(trumper)} has run out of {at.suit_name(card)}"
        return f"{void} and could trump {at.name(top)}, so hold it back and play {at.name(card)}."
    rivals = [seat for seat in at.may_follow(at.suit(card)) if seat in at.rivals and not at.on_nil(seat)]
    if rivals and at.equal(top, at.winners[-1]) and (above := at.out_above(top)):
        threat = f"{at.who(rivals[0])} could still beat {at.name(top)} with {at.name(above[-1])}"
        return f"{threat}, so hold it back and play {at.name(card)}."
    return None
