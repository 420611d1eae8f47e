"""Choosing a lead."""

from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.coach.ideas.situation import Situation
from game.rules.cards import SPADES, SUIT_NAMES, SUITS, Card
from game.text.cards import the
from game.text.grammar import capital, counted, listed, spelt


def _is_side_lead(at: Situation, card: Card) -> bool:
    return not at.led and not at.is_trump(card)


def _goes_round_twice(at: Situation, card: Card) -> bool:
    """Whether a second round of the suit may pass untrumped."""
    suit = at.suit(card)
    return at.is_trump(card) or not at.rivals_may_trump or (at.trumper(suit) is None and at.comes_again(suit))


@idea(
    Topic.LEADS,
    "Run your winners",
    "Once the opponents have no spades, the top card of any suit is a sure trick, and so are the small cards of a "
    "suit that nobody else holds. Take them while you have the lead: you may not get it back.",
    Example(
        "K5..K5.",
        "nil 4 1 7 D7 DK D2 D3 H5 HJ HA HK D8 D5 DA D4 HT H3 H9 H7 H6 H4 ST HQ S7 S3 S6 S8 "
        "S9 SJ SQ S4 CT C6 C2 CQ SA D9 C9 S2",
        "S5",
    ),
)
def run_winners(at: Situation, card: Card) -> str | None:
    if at.led or not at.is_master(card):
        return None
    if not at.trumps_out:
        return f"Nobody else has a spade, and nothing can beat {the(card)}. Take it while you have the lead."
    if all(at.is_void(seat, SPADES) for seat in at.rivals):
        whom = listed([at.who(seat) for seat in at.rivals])
        return f"{whom} ran out of spades, and {the(card)} is the top of its suit. Take it while you have the lead."
    return None


@idea(
    Topic.LEADS,
    "Cash your aces early",
    "The first round of a side suit is hardly ever trumped, the second sometimes, and the third usually. So take "
    "your side-suit winners while everyone can follow, and do not lead a small card from under an ace.",
    Example("K83.A9642.T75.J8", "2 3 3 3", "HA"),
)
def cash_winners(at: Situation, card: Card) -> str | None:
    suit = at.suit(card)
    if not _is_side_lead(at, card) or not at.is_master(card) or at.trumper(suit) is not None or not at.out(suit):
        return None
    if not at.rivals_may_trump or (at.needs and not at.counts_for_the_bid):
        return None
    if at.is_short(suit):
        left = f"only {counted(len(at.out(suit)), at.one_of(card))} out"
        return f"With {left}, {the(card)} may be trumped whenever you lead it. Lead it now: it wins, or costs a spade."
    if len(at.mates(card)) == 1 and at.can_gain_by_trumping and at.comes_again(suit):
        return f"Win with {the(card)}. It is your only one, so you can trump the next {at.one_of(card)}."
    if len(at.out(suit)) >= 2 * len(at.to_come):
        return f"Win with {the(card)} now, while the opponents are likely to follow. Later it may be trumped."
    left = f"only {spelt(len(at.out(suit)))} are out" if at.out(suit)[1:] else "only one is out"
    return f"{capital(at.rank(card))} is the top {at.one_of(card)}, but {left}. Waiting only makes a trump likelier."


@idea(
    Topic.LEADS,
    "Lead a suit that partner can trump",
    "When partner is out of a suit, your losers in it become tricks: lead one, and partner trumps. It works best when "
    "the opponents must still follow.",
    Example("K83.9642.T75.J8", "2 3 3 3 HA H3 D4 H7", "H2"),
)
def lead_for_a_ruff(at: Situation, card: Card) -> str | None:
    suit = at.suit(card)
    if not _is_side_lead(at, card) or at.partner is None or at.table.is_nil(at.partner):
        return None
    if not at.out(suit) and at.trumps_out and not at.is_void(at.partner, SPADES):
        return f"Nobody else has a {at.one_of(card)}. Lead {at.rank(card)}, and give partner the chance to trump."
    if at.is_master(card):
        return None
    if at.may_trump(at.partner, suit):
        return f"Partner has run out of {at.suit_name(card)}. Lead {at.rank(card)}, and partner may trump it."
    if len(at.out(suit)) > len(at.to_come) or not at.trumps_out or at.is_void(at.partner, SPADES):
        return None
    if at.trumper(suit) is not None or all(at.is_void(seat, suit) for seat in at.rivals):
        return None
    left = f"only {counted(len(at.out(suit)), at.one_of(card))} out"
    return f"With {left}, partner may have none. Lead {at.rank(card)}, and give partner the chance to trump."


@idea(
    Topic.LEADS,
    "Drive out the higher card",
    "Touching honours, such as king and queen, make a safe lead. One of them forces out the card above, and the other "
    "is left as a winner. Do it early, before the suit is being trumped.",
    Example("T85.KQ7.962.J843", "1 3 4 3", "HK"),
)
def drive_out(at: Situation, card: Card) -> str | None:
    above = at.out_above(card)
    heirs = [each for each in at.mates(card) if each != card and at.equal(each, card)]
    if at.led or not heirs or not 0 < len(above) <= 2 or not at.highest(card, at.hand) or not at.out_below(card):
        return None
    if not _goes_round_twice(at, card):
        return None
    if len(above) == 1:
        return f"Lead {the(card)} to drive out {at.rank(above[0])}. Then {at.rank(heirs[0])} is the top one left."
    stoppers = listed([at.rank(each) for each in reversed(above)], "or")
    return f"Lead {the(card)}. It takes {stoppers} to beat it, and you have {at.rank(heirs[0])} to follow up."


@idea(
    Topic.LEADS,
    "Lead your short suit",
    "With small spades and only one or two cards in a side suit, lead that suit. As soon as you are out of it you can "
    "trump, before anyone has drawn your spades.",
    Example("K862.T9542.4.Q83", "2 3 3 3", "C4"),
)
def lead_short(at: Situation, card: Card) -> str | None:
    held = at.mates(card)
    if not _is_side_lead(at, card) or not at.can_gain_by_trumping or not at.comes_again(at.suit(card), len(held)):
        return None
    if at.trumper(at.suit(card)) is not None:  # they would overtrump
        return None
    if len(held) == 1:
        return f"Lead your only {at.one_of(card)}, {at.rank(card)}. After that you can trump the suit."
    is_shortest = all(len(at.held(suit)) != 1 for suit in SUITS[1:])
    if len(held) == 2 and is_shortest and at.tricks_left > 6 and not at.guarded_honour(at.suit(card)):
        return f"You have only two {at.suit_name(card)}. Lead {at.rank(card)}, and you can trump the third round."
    return None


@idea(
    Topic.LEADS,
    "Return partner’s suit",
    "Partner chose that suit for a reason: high cards to set up, or a shortage to trump. Lead it back unless you have "
    "something better. It also saves you from opening a new suit, which tends to help whoever plays last.",
    Example("K83.964.T75.J83", "3 3 2 3 D5 D9 DA D2", "D3"),
)
def return_the_suit(at: Situation, card: Card) -> str | None:
    if not _is_side_lead(at, card) or at.partner is None or at.table.is_nil(at.partner):
        return None
    opener = next((trick.leader for trick in at.table.tricks if at.suit(trick.cards[0]) == at.suit(card)), None)
    if not at.out(at.suit(card)) or at.is_high(card):
        return None
    if opener != at.partner or at.trumper(at.suit(card)) is not None or at.is_void(at.partner, at.suit(card)):
        return None
    return f"Partner led {at.suit_name(card)}, so return the suit with {at.rank(card)}."


@idea(
    Topic.LEADS,
    "Don’t lead an unsupported king",
    "A king led while the ace is out simply loses to it. If somebody else leads the suit, the ace is often played "
    "before your turn and the king wins the next round. Lead another suit, or at worst the small card.",
    Example("Q85.K63.962.J843", "2 3 3 3", "C2"),
)
def protect_honours(at: Situation, card: Card) -> str | None:
    if at.led or at.is_master(card):
        return None
    own = at.guarded_honour(at.suit(card))
    if own and len(at.out_above(own)) == 1:
        if at.equal(own, card) or at.equal(own, at.mates(card)[1]) or at.is_trump(card):
            return None
        if not _goes_round_twice(at, card):
            return None
        taken = f"{at.rank(own)}, which {the(at.out_above(own)[0])} could take"
        return f"Lead {the(card)} and not {taken}. Once that has gone, {at.rank(own)} will be the top one."
    if at.is_trump(card) or at.is_high(card) or own:  # such a lead needs a reason of its own
        return None
    for suit in SUITS[1:]:
        honour = at.guarded_honour(suit)
        if (
            honour
            and len(at.out_above(honour)) == 1
            and at.comes_again(suit)
            and at.trumper(suit) is None
            and not at.equal(honour, at.held(suit)[1])
        ):
            wait = f"With {the(at.out_above(honour)[0])} still out, {at.rank(honour)} does best if others lead the suit"
            idle = ", from a suit with nothing to lose" * (not at.is_high(at.mates(card)[0]))
            return f"{wait}. Lead {the(card)} instead{idle}."
    return None


@idea(
    Topic.LEADS,
    "Don’t lead into a void",
    "Once an opponent has run out of a suit, every lead of it offers them a trick with a small spade, or a free "
    "discard. Choose a suit that they may still have to follow.",
    Example("Q85.963.962.J84", "2 3 3 3 HA D2 H4 H5", "C2"),
)
def avoid_their_void(at: Situation, card: Card) -> str | None:
    if at.led or at.trumper(at.suit(card)) is not None or not at.out(at.suit(card)):
        return None
    if at.is_trump(card) and not at.sure_trumps:  # such a spade does no better than a card that is trumped
        return None
    for suit in SUITS[1:]:
        if at.held(suit) and (trumper := at.trumper(suit)) is not None:
            return f"{at.who(trumper)} has run out of {SUIT_NAMES[suit]} and could trump them. Lead {the(card)}."
    return None


@idea(
    Topic.LEADS,
    "Lead from length",
    "With nothing to cash, a small card from a long suit is cheap. You have plenty to spare, the others are short in "
    "it, so partner may soon trump, and your last cards there can win once the spades are gone.",
    Example("AK.T96.Q8642.J83", "2 3 3 3", "C2"),
)
def lead_from_length(at: Situation, card: Card) -> str | None:
    held = at.mates(card)
    if not _is_side_lead(at, card) or len(held) < 4 or at.is_high(card) or at.equal(card, held[0]):
        return None
    if not 0 < len(at.out_above(held[0])) < 3:  # nothing there can be set up
        return None
    if any(len(at.held(suit)) > len(held) for suit in SUITS[1:]) or at.trumper(at.suit(card)) is not None:
        return None
    length = counted(len(held), at.one_of(card))
    return f"Lead from length: with {length} you can spare {at.rank(card)}, and keep {at.rank(held[0])} guarded."


@idea(
    Topic.LEADS,
    "Make a safe lead",
    "The player who leads has the worst seat at the trick. With no good lead, give it up in a suit where you have "
    "nothing to lose, and let the others lead up to your high cards and your spades.",
    Example("A83.Q64.Q852.943", "2 3 3 3", "D3"),
)
def safe_lead(at: Situation, card: Card) -> str | None:
    if not _is_side_lead(at, card):
        return None
    if at.trumps and not at.is_master(card) and len(at.mates(card)) + len(at.trumps) == len(at.hand):
        top = at.mates(card)[0]
        can_win = (at.is_master(top) or at.guarded_honour(at.suit(card))) and not at.equal(top, card)
        later = f" {capital(at.rank(top))} can win a later round." * bool(can_win)
        if not set(at.trumps) & set(at.proper):
            return f"Spades are not broken, so you must lead a {at.one_of(card)}: {at.rank(card)}.{later}"
        if not at.can_gain_by_trumping:
            return f"Your {at.spades} will win whenever played, so let {the(card)} go first.{later}"
        return f"Lead {the(card)}, and keep your {at.spades} until somebody else has to lead.{later}"
    if at.is_master(at.mates(card)[0]) or at.guarded_honour(at.suit(card)):
        return None
    if at.rivals_may_trump and (at.trumper(at.suit(card)) is not None or len(at.out(at.suit(card))) <= len(at.to_come)):
        return None
    return f"You have no likely winner in {at.suit_name(card)}, so leading {at.rank(card)} gives none away."


@idea(
    Topic.LEADS,
    "Lead low and keep the high card",
    "When you must open a suit in which your best card may be beaten, lead a small one. It draws out the cards above "
    "yours, or gives partner a cheap trick, and your high card is still there for a later round.",
    Example("KQT5.Q63.Q75.Q94", "3 2 3 3", "D4"),
)
def lead_low(at: Situation, card: Card) -> str | None:
    top = at.mates(card)[0]
    if at.led or at.equal(top, card) or at.is_master(card):
        return None
    if at.is_master(top):
        if not at.is_trump(card) or not at.rivals_may_trump:
            return None
        return f"{capital(the(top))} wins whenever you play it. Lead {at.rank(card)} first, to draw out a higher spade."
    above = at.out_above(top)
    if not _goes_round_twice(at, card) or len(above) >= len(at.mates(card)):
        return None
    gone = "the higher ones have" if above[1:] else f"{at.rank(above[0])} has"
    return f"Lead {the(card)} and keep {at.rank(top)}, which may win once {gone} gone."
