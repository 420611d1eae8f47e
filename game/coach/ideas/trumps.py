"""Using spades."""

from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.coach.ideas.setting import they_need
from game.coach.ideas.situation import Situation
from game.rules.cards import SPADES, SUIT_NAMES, Card
from game.text.cards import the
from game.text.grammar import capital, counted, spelt


@idea(
    Topic.TRUMPS,
    "Trump with a small spade",
    "When you are out of the suit led, your smallest spade beats their ace. Small spades win little in any other "
    "way, while your high ones win whenever you play them. So trump low.",
    Example("AT3..Q7652.J853", "3 3 3 3 HA H3 H4 H6 HK H5 H9", "S3"),
)
def trump_low(at: Situation, card: Card) -> str | None:
    if not at.led or not at.best or not at.is_ruff(card) or at.is_trump(at.best):
        return None
    if not at.lowest(card, at.winners) and (at.is_high(card) or at.highest(card, at.winners)):
        return None
    if at.partner_is_winning and not at.losers:
        return f"You have only spades, so you must trump {at.to_beat}. Use {at.rank(card)}{at.keeping_low(card)}."
    if at.partner_is_winning:
        if not at.rivals_to_come or at.is_master(at.best):
            return None
        return f"{at.who(at.rivals_to_come[0])} may beat {at.to_beat}, so trump it with {the(card)}."
    trump = f"You have no {SUIT_NAMES[at.led]}, so trump {at.to_beat} with {the(card)}"
    if at.made and not at.settable and at.rules.overtrick > 0 and not at.rules.bag_limit:
        trump = f"The bids are settled, but an extra {at.trick} still scores. {trump}"
    elif at.settable and not at.short:
        trump = f"{they_need(at)}. {trump}"
    if not at.lowest(card, at.winners):
        return f"{trump}{at.keeping_low(card)}."
    return f"{trump}." if at.equal(card, at.trumps[0]) else f"{trump}. Save {at.rank(at.trumps[0])} for later."


@idea(
    Topic.TRUMPS,
    "Overtrump",
    "When an opponent trumps and you are out of the suit too, a higher spade takes the trick back, and theirs has "
    "been spent for nothing. Use the lowest one that is high enough.",
    Example("QT4..A7652.J853", "3 3 3 3 HA H3 H4 H6 HK H5 S7", "ST"),
)
def overtrump(at: Situation, card: Card) -> str | None:
    if not at.best or not at.is_ruff(card) or not at.is_trump(at.best) or at.partner_is_winning:
        return None
    if not at.lowest(card, at.winners):
        return None
    return f"Trump higher: {at.rank(card)} beats {at.to_beat}, so that spade is spent for nothing."


@idea(
    Topic.TRUMPS,
    "Trump high when they may overtrump",
    "If a player after you is out of the suit as well, a small trump only invites a bigger one. Trump high enough to "
    "shut them out, or to make it cost a spade that they wanted.",
    Example("QT3..A7652.J853", "3 3 3 3 HA H6 D2 H4 HK", "ST"),
)
def trump_high(at: Situation, card: Card) -> str | None:
    if not at.led or not at.is_ruff(card) or not at.rivals_to_come or not at.trumps_out:
        return None
    if at.lowest(card, at.winners) or at.on_nil(at.rivals_to_come[0]):
        return None
    suit, left = SUIT_NAMES[at.led], len(at.out(at.led))
    if (trumper := at.trumper(at.led)) is not None:
        return f"{at.who(trumper)} has run out of {suit} too, and may overtrump a small spade. Use {the(card)}."
    if left <= 2 * len(at.rivals) + 1 and not at.is_void(at.rivals_to_come[0], SPADES):
        count = f"only {counted(left, suit[:-1])}" if left else f"no {suit}"
        risk = f"could beat {at.to_beat}, or a small spade" if at.partner_is_winning else "may overtrump"
        return f"With {count} still out, {at.who(at.rivals_to_come[0])} {risk}. Use {the(card)}."
    return None


@idea(
    Topic.TRUMPS,
    "Don’t waste a spade",
    "You need not trump just because you can. A top spade wins a trick whenever you play it, so spending it here "
    "gains nothing, while a discard gets rid of a loser. And if partner plays last, the trick may be yours anyway.",
    Example("AK..Q7652.J8543", "3 3 3 3 HA H3 H4 H6 HK H5 H9", "D3", rules="classic"),
)
def save_trumps(at: Situation, card: Card) -> str | None:
    if not at.led or not at.best or at.wins(card) or not at.winners or at.partner_is_winning:
        return None
    cheapest = at.winners[-1]
    timeless = f"{capital(the(cheapest))} wins whenever you play it"
    if not at.is_discard(card):
        can_wait = at.is_trump(cheapest) and at.is_master(cheapest) and at.lowest(card, at.proper)
        return f"{timeless}. Keep it, and play {at.name(card)}." if can_wait else None
    if not at.can_gain_by_trumping:
        return f"{timeless}. Don’t spend it here: throw {the(card)} instead."
    if at.partner in at.to_come and not at.table.is_nil(at.partner):
        if at.may_trump(at.partner, at.led):
            return f"Partner has run out of {SUIT_NAMES[at.led]} too. Save your {at.spades} and throw {the(card)}."
        if not at.is_master(at.best):
            return f"Partner plays last and may beat {at.name(at.best)}. Save your {at.spades} and throw {the(card)}."
    if (trumper := at.trumper(at.led)) is not None and at.out_above(cheapest):
        return f"{at.who(trumper)} has run out too, and could overtrump. Save your {at.spades} and throw {the(card)}."
    if (honour := at.guarded_honour(SPADES)) and len(at.trumps) == len(at.out_above(honour)) + 1:
        return f"{capital(the(honour))} needs your small spades, to wait out the higher ones. Throw {the(card)}."
    if (
        any(not at.is_void(seat, SPADES) for seat in at.rivals_to_come)
        and len(at.out(at.led)) <= len(at.rivals)
        and at.out_above(cheapest)
    ):
        return (
            f"Few {SUIT_NAMES[at.led]} are left, so you could be overtrumped. Keep your {at.spades}: throw {the(card)}."
        )
    return None


@idea(
    Topic.TRUMPS,
    "Draw trumps",
    "Each spade lead takes a trump from everyone who has one. With the top spades or the most of them, lead them: "
    "once the opponents have none, your side-suit winners cannot be trumped.",
    Example("BLK74.AK5.94.T63", "5+1 2+0 8 2+0 2+0 4", "BJ", rules="champs"),
)
def draw_trumps(at: Situation, card: Card) -> str | None:
    if at.led or not at.is_trump(card) or not at.trumps_out:
        return None
    if all(at.is_void(seat, SPADES) for seat in at.rivals):
        return None
    winners = [each for each in at.hand if not at.is_trump(each) and at.is_master(each)]
    exposed = [each for each in winners if at.trumps[1:] and not at.comes_again(at.suit(each), 2)]
    aim = f", so that {the(exposed[0])} is less likely to be trumped" if exposed else ""
    if at.is_master(card) and at.short and not exposed:
        return f"{at.we_need}, and {the(card)} can’t be beaten. Leading it pulls out the others’ spades too."
    if at.is_master(card):
        return f"{capital(the(card))} can’t be beaten. Lead it to pull out the others’ spades{aim}."
    is_strong = at.trumps[1:] and (len(at.trumps) >= min(4, len(at.trumps_out)) or at.sure_trumps or exposed)
    if is_strong and 3 * len(at.trumps) > len(at.trumps_out) and len(at.trumps) < len(at.hand):
        count = f"You hold {counted(len(at.trumps), 'spade')}, with {spelt(len(at.trumps_out))} still out"
        if len(at.trumps_out) > 2 * len(at.trumps):
            return f"Lead {the(card)}: a round of spades leaves the others fewer to trump with." if exposed else None
        if len(at.trumps_out) > len(at.trumps) + 2:
            return f"{count}. Lead {at.rank(card)}: each round of them brings your last ones nearer to winning."
        return f"{count}. Lead {at.rank(card)} to pull them out{aim or ', and leave the others fewer to trump with'}."
    return None


@idea(
    Topic.TRUMPS,
    "Make them trump",
    "Leading a suit that an opponent is out of usually gives away a trick. But if you lead a card that was a loser "
    "anyway, it costs them a spade, and your own spades grow stronger as theirs run out.",
    Example("KQ85.963.96.J84", "3 3 3 3 HA D2 H4 H5", "H3"),
)
def force_a_trump(at: Situation, card: Card) -> str | None:
    trumper = at.trumper(at.suit(card))
    can_gain = at.trumps[1:] or any(map(at.is_high, at.trumps))
    if at.led or trumper is None or not can_gain or at.table.is_nil(trumper):
        return None
    void = f"{at.who(trumper)} has run out of {at.suit_name(card)}"
    top = at.mates(card)[0]
    kept = f"yours and {at.rank(top)}" if at.is_master(top) and not at.equal(top, card) else "yours"
    return f"{void}. Lead {at.rank(card)}: trumping it costs a spade, while you keep {kept}."
