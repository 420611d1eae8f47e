"""When there is nothing to decide: one card to play, or several that are equals."""

from game.coach.ideas.counting import dangers_left
from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.coach.ideas.situation import Situation
from game.rules.cards import SPADES, Card
from game.text.cards import the
from game.text.grammar import capital, listed, spelt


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


def _whichever(at: Situation, card: Card) -> str:
    """What becomes of the trick, when every card that may be played does the same."""
    above, word = at.out_above(card), at.trick
    higher = listed([at.rank(each) for each in above], "or")
    risk = f"only {higher} is higher" if len(above) < 3 else f"{spelt(len(above))} higher ones are out"
    if not at.best:
        return f"You have only {at.suit_name(card)} to lead, and {risk if above else 'no higher one is out'}."
    if not at.wins(card):
        if at.on_nil(at.seat):
            return f"Your nil is safe under {at.to_beat}."
        is_partners = at.partner_is_winning and not at.to_come
        return f"{capital(at.to_beat)} stays on top." if is_partners else f"You can’t beat {at.to_beat}."
    if not at.to_come:
        return f"You play last, and must take this {word} from {at.to_beat}."
    verb = "trump" if at.is_ruff(card) else "go over"
    return f"You must {verb} {at.to_beat}, and {risk if above else f'no {at.one_of(card)} out beats yours'}."


def all_one(at: Situation, card: Card) -> str:
    """For cards that are not equals, but have been found to bring the same result."""
    facts = []
    if at.partner_is_winning and not (at.wins(card) or at.to_come):
        facts.append(f"{at.to_beat} is winning")
    elif at.best and not (at.winners or at.partner_is_winning):
        facts.append(f"you can’t beat {at.to_beat}")
    if at.short and at.needs <= at.sure_trumps:
        facts.append(f"your {at.spades} must bring in your bid")
    elif at.made or at.is_set:
        facts.append(f"your bid is {'made' if at.made else 'lost'}")
    if not (at.settable or at.table.bids_itself or at.a_nil_stands):
        facts.append("no other bid is still in doubt")
    elif not any(at.is_trump(each) or at.out(at.suit(each)) for each in at.proper):
        facts.append("nobody else holds your suits")
    same = f"The hand should end the same way whichever card you choose, so {the(card)} will do."
    return f"{capital(listed(facts))}. {same}" if facts else same


def _ahead(at: Situation, card: Card) -> str:
    """With nothing to decide now, what is sure to follow. A guess at later tricks is the plan's business."""
    kept, suit = next(each for each in at.proper if each != card), at.suit(card)
    if at.on_nil(at.seat):
        if at.wins(card) and not at.to_come:
            return " Your nil is lost either way."
        if at.wins(card):  # this trick is the worry
            return ""
        if at.sure_trumps:
            return f" {at.nil_must_break}."
        if len(at.trumps) > 3 and not at.is_trump(card):
            return f" Your worry is your {spelt(len(at.trumps))} spades."
        dangers = sorted(set(dangers_left(at.view)) - set(at.proper), key=lambda each: (not at.is_trump(each), each))
        return f" Watch {listed([the(each) for each in dangers])}." if dangers else ""
    if at.is_master(kept) and at.out(suit) and (at.is_trump(kept) or not at.is_short(suit)):
        return f" {capital(at.rank(kept))} is then the top {at.one_of(card)} left."
    if suit != SPADES and at.trumps and len(at.mates(card)) == 2 and at.comes_again(suit):
        return f" After one more round you can trump {at.suit_name(card)}."
    return ""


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
    top, bottom = at.pack.strength(at.proper[0]), at.pack.strength(at.proper[-1])
    between = at.pack.sort(at.pack.of_suit(at.pack.cards, at.suit(card))[bottom:top])
    gone = [at.rank(each) for each in between if each not in at.hand]
    verb = "play" if at.led else "lead"
    since = f"With {listed(gone) if len(gone) < 3 else 'the cards between them'} gone, " * bool(gone)
    cards = f"your {at.suit_name(card)} are all" if at.proper[3:] else f"{listed(list(map(at.rank, at.proper)))} are"
    return f"{_whichever(at, card)} {capital(f'{since}{cards} equals')}: {verb} {at.rank(card)}.{_ahead(at, card)}"
