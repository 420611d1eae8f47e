"""Overtricks, where the rules charge for them."""

from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.coach.ideas.situation import FEW_BAGS, Situation, bags_now, overtricks_cost, still_needs
from game.rules.cards import Card
from game.text.cards import the
from game.text.grammar import counted, spelt


def bags_warning(at: Situation) -> str:
    """Why more tricks are unwelcome, given that they are."""
    rules, word = at.rules, at.trick
    if at.is_set:
        return f"Your bid is lost, so leave the others the {word}s that they don’t need, as bags"
    if at.short and at.needs <= at.sure_trumps:
        return f"Your spades are sure to bring in the bid, so other {word}s are bags"
    if at.short:
        if at.spare >= 2 and 2 * at.needs <= at.tricks_left:
            spare = f"the bids leave {counted(at.spare, word)} to spare"
            return f"{at.we_need}, but {spare}. There is time to make the bid, so mind the bags"
        extra = "any others are bags for whoever takes them" if not at.settable else "any beyond that are bags"
        return f"{at.we_need}, but {extra}"
    if not rules.bag_limit:
        return f"Each extra {word} now costs you {-rules.overtrick}"
    bags = bags_now(at.table, at.view.side)
    if bags and (room := rules.bag_limit - bags) <= FEW_BAGS:
        if at.sure_trumps >= room:
            return f"Your {at.spades} must bring you the bag penalty, and any other bags count towards the next"
        more = "one more costs" if room == 1 else f"{spelt(room)} more cost"
        return f"You have {counted(bags, 'bag')}, and {more} {rules.bag_penalty}"
    if not at.made:
        return f"Your {word}s are bags"
    is_all = not (at.settable or at.a_nil_stands)
    return f"Your bid is made, so any more {word}s are {'just ' * is_all}bags"


def bags_for_them(at: Situation) -> str:
    return f"The {at.trick}s that the others don’t need are bags for them"


def why_shed(at: Situation) -> str | None:
    """A side that is set takes no bags, but may still hand them to one that is not."""
    others = (side for side in at.rules.sides if side != at.view.side)
    if at.is_set and all(still_needs(at.table, side) > at.tricks_left for side in others):
        return None
    return bags_warning(at) if overtricks_cost(at.table) and not at.on_nil(at.seat) else None


def _keeps_a_sure_trump(at: Situation, card: Card) -> bool:
    """Shedding may not count on the very spade that is being thrown."""
    return not at.short or not at.is_trump(card) or at.needs != at.sure_trumps


@idea(
    Topic.BAGS,
    "Duck the bags",
    "Where ten bags cost 100, a trick that you do not need is worth about minus nine. Once your bid is safe and "
    "theirs cannot be set, lose what you can, and use each lost trick to be rid of a high card.",
    Example("AKQJ.Q93.T752.J8", "3 1 2 3 H5 H2 HT", "H9", bags=(8, 2)),
)
def avoid_bags(at: Situation, card: Card) -> str | None:
    why = why_shed(at)
    if not why or not at.best or at.wins(card) or not _keeps_a_sure_trump(at, card):
        return None
    is_dumped = at.highest(card, at.losers) and not at.lowest(card, at.losers)
    if at.is_discard(card):
        can_win = len(at.trumps_out) < (at.rules.players - 1) * (at.tricks_left - 1) / 2
        if can_win and (is_dumped or (at.is_high(card) and at.highest(card, at.losers))):
            return f"{why}. Throw {the(card)} before it wins one."
        return f"{why}. Don’t trump: throw {the(card)}." if at.winners else None
    if is_dumped or (not at.follows(card) and at.highest(card, at.losers)):
        return f"{why}. Be rid of {at.name(card)} while it can’t win."
    if at.winners and not at.partner_is_winning:
        return f"{why}. Stay under {at.to_beat} with {at.name(card)}."
    return None


@idea(
    Topic.BAGS,
    "If you must win, win high",
    "When bags are the worry and a trick is yours anyway, take it with your biggest card. That card would have won "
    "another trick later; the small one that you keep may lose. The same goes for a trick that partner has won.",
    Example("AKQJ.K93.T752.J8", "3 1 2 3 H5 HQ H7", "HK", bags=(8, 2)),
)
def win_high(at: Situation, card: Card) -> str | None:
    why = why_shed(at)
    if not why or not at.best or not at.wins(card):
        return None
    if at.partner_is_winning and not _keeps_a_sure_trump(at, card):
        return None
    is_safe = at.is_trump(at.best) or (at.trumper(at.suit(at.best)) is None and at.comes_again(at.suit(at.best)))
    if at.partner_is_winning and not at.on_nil(at.partner) and (not at.to_come or (at.is_master(at.best) and is_safe)):
        return f"{why}. Partner is winning this one anyway, so use up {at.name(card)} on it."
    if at.partner_is_winning and at.rivals_to_come and at.is_ruff(card) and at.out_above(card):
        return f"{why}. Be rid of {the(card)} now, while {at.who(at.rivals_to_come[0])} may still beat it."
    if at.lowest(card, at.winners) or not at.highest(card, at.proper):
        return None
    if not at.losers:
        return f"{why}. You can’t get under {at.name(at.best)}, so spend {at.name(card)} and keep a lower one."
    return (
        f"{why}. {'Go up' if at.to_come else 'Take this one'} with {at.name(card)}, and keep lower cards to lose with."
    )


@idea(
    Topic.BAGS,
    "Give up the lead",
    "It is hard to lose tricks while you are on lead. Get off it with a small card, in a suit where higher ones are "
    "still out, and you can throw your winners on other people’s leads.",
    Example("AKQJ.K93.T752.J8", "3 3 1 2", "C2", bags=(8, 2)),
)
def give_up_the_lead(at: Situation, card: Card) -> str | None:
    why = why_shed(at)
    if not why or at.led or not _keeps_a_sure_trump(at, card):
        return None
    if (above := at.out_above(card)) and at.is_high(card) and not at.lowest(card, at.proper):
        kept = at.rank(at.mates(card)[-1])
        return f"{why}. Lead {the(card)} while {at.rank(above[-1])} can still beat it, and keep {kept} to lose with."
    if above:
        return f"{why}. Give up the lead with {the(card)}."
    if (trumper := at.trumper(at.suit(card))) is not None:
        others = "" if at.out(at.suit(card)) or at.rules.players == 2 else ", or anybody else,"
        return f"{why}. Lead {the(card)}, which {at.who(trumper)}{others} may trump."
    return None


@idea(
    Topic.BAGS,
    "Give them the bags",
    "When the opponents have made their bid, every trick you leave them is a bag on their sheet. If they are near the "
    "limit, pushing them over it is worth as much as a nil.",
    Example("K83.Q94.T75.J8", "1 3 1 3 CA C2 C3 C4 DA D2 D3 D4 H5 H2 HT", "H9", bags=(0, 9)),
)
def give_bags(at: Situation, card: Card) -> str | None:
    limit = at.rules.bag_limit
    if not limit or at.table.bids_itself or at.winner not in at.rivals or at.wins(card) or not at.winners:
        return None
    side = at.rules.side_of(at.winner)
    bags = bags_now(at.table, side)
    if still_needs(at.table, side) or not bags or limit - bags > min(4, at.tricks_left):
        return None
    near = f"{at.who(at.winner)} needs no more {at.trick}s, and is {counted(limit - bags, 'bag')} from the penalty"
    return f"{near}. Play {at.name(card)} and give this one away."
