"""Fighting for tricks, when a contract or the game hangs on them."""

from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.coach.ideas.situation import Situation
from game.rules.cards import Card
from game.rules.scoring import contract_bid, stakes
from game.rules.seats import Side
from game.text.cards import the
from game.text.grammar import counted, spelt


def _settable_here(at: Situation) -> list[Side]:
    """The sides that can be set, and may yet take this trick."""
    return [side for side in map(at.rules.side_of, at.contenders) if side in at.settable]


def _fights(at: Situation, card: Card) -> str | None:
    """How the card goes after this trick, where another would not."""
    if at.on_nil(at.seat) or not at.wins(card):
        return None
    if not at.led:
        is_safe = at.is_master(card) and at.trumper(at.suit(card)) is None and at.out(at.suit(card))
        return f"Lead {the(card)}, the top one left" if is_safe else None
    if not at.losers or at.partner_is_winning:
        return None
    if at.is_ruff(card):
        return f"Trump with {the(card)}"
    if at.trumper(at.suit(card)) is not None:
        return None
    return f"{'Go up' if at.to_come else 'Take this one'} with {at.name(card)}"


def of_the_rest(at: Situation, tricks: int) -> str:
    """Such as "three of the last four tricks"."""
    if tricks == at.tricks_left:
        return f"every {at.trick} left"
    return f"{spelt(tricks)} of the last {counted(at.tricks_left, at.trick)}"


def they_need(at: Situation) -> str:
    """Of the side that is taking this trick, if it can be set, or else the one with the most to do."""
    winning = None if at.winner is None else at.rules.side_of(at.winner)
    side = max(at.settable, key=lambda each: (each == winning, at.settable[each]))
    subject = "They need" if at.rules.partners else f"{at.who(at.rules.seats_of(side)[0])} needs"
    return f"{subject} {of_the_rest(at, at.settable[side])}"


@idea(
    Topic.SETTING,
    "Go for the set",
    "Setting a bid of six swings 120 points, and a bag costs about ten. So when the opponents need nearly all the "
    "tricks that are left, forget the bags and fight for each one. Bids that total 12 or 13 are the sign to look for.",
    Example("K83.Q94.T75.J8", "5 1 6 1 C2 CA C3 C4 DA D2 D3 D4 H5 HT", "HQ"),
)
def go_for_the_set(at: Situation, card: Card) -> str | None:
    how = _fights(at, card)
    if not how or not at.settable or at.short:
        return None
    if not _settable_here(at):
        how += ", to get the lead"  # nobody who can be set would have won this trick
    return f"{they_need(at)}, so play for the set. {how}."


@idea(
    Topic.SETTING,
    "Make your own bid first",
    "Being set costs twice your bid: the points you lose and the points you would have won. Count the tricks you still "
    "need against the tricks left. When there is little room, take what is offered and forget finer points.",
    Example(
        "A952.8..JT", "1 4 nil 5 HA H2 HT HJ H7 H5 H6 HK D4 D6 D2 D9 H4 C6 HQ H3 D7 DA S6 D5 CK CA C7 C3 S3 S8", "S9"
    ),
)
def make_your_bid(at: Situation, card: Card) -> str | None:
    how = _fights(at, card)
    if not how or not at.short:
        return None
    if at.tricks_left - at.needs <= 1 and not at.bid_in_doubt:
        return None
    if at.tricks_left - at.needs <= 1:
        return f"You need {of_the_rest(at, at.needs)}, so take what you can. {how}."
    if at.needs == 1 and at.led and not at.to_come:
        return f"You need one more {at.trick}. {how}, and your bid is made."
    return None


@idea(
    Topic.SCORE,
    "Stop them going out",
    "When the opponents’ bid would take them to the target, points for next hand mean nothing. Bags, and even your "
    "own bid, matter only if there is a next hand, so stake everything on setting them.",
    Example("K83.Q94.T752.J86", "3 3 3 2 H5 H2 HT", "HQ", scores=(380, 450)),
)
def stop_them_going_out(at: Situation, card: Card) -> str | None:
    how, table = _fights(at, card), at.table
    for side in _settable_here(at) if how else ():
        bid = contract_bid(table, side)
        total = table.scores[side] + stakes(at.rules, bid)[0] if bid else 0
        if total >= at.rules.target and table.scores[side] > table.scores[at.view.side]:
            whose = "Their" if at.rules.partners else f"{at.who(at.rules.seats_of(side)[0])}’s"
            return f"{whose} bid is enough to reach {at.rules.target}, so play to set it. {how}."
    return None
