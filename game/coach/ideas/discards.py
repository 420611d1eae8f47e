"""What to throw when you cannot follow suit."""

from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.coach.ideas.setting import they_need
from game.coach.ideas.situation import Situation
from game.rules.cards import SUITS, Card
from game.text.cards import the
from game.text.grammar import listed


def _lost(at: Situation) -> str:
    return "" if at.winners or at.partner_is_winning else f"You can’t win this {at.trick}. "


def why_that_suit(at: Situation, card: Card) -> str:
    """A sentence to follow a discard, when there was another side suit to throw from."""
    own, others = at.mates(card), [at.held(suit) for suit in SUITS[1:] if suit != at.suit(card) and at.held(suit)]
    if not others or not at.is_discard(card):
        return ""
    for held in others if not at.is_master(card) else ():
        if at.is_master(held[-1]) and at.out(at.suit(held[0])):
            return f" Keep {the(held[0])}: no higher one is out."
        if at.guarded_honour(at.suit(held[0])) and len(held) == len(at.out_above(held[0])) + 1:
            return f" Keep your {at.suit_name(held[0])}, where {at.rank(held[0])} may still win."
    is_shortest = len(own) <= min(3, *map(len, others)) and not at.is_master(card)
    if at.can_gain_by_trumping and is_shortest and at.comes_again(at.suit(card), len(own) - 1):
        return f" The sooner you are out of {at.suit_name(card)}, the sooner you can trump them."
    if len(own) > max(3, *map(len, others)):
        return f" You have more {at.suit_name(card)} than you can use."
    if all(at.out_below(held[0]) and len(at.out_above(held[0])) < len(at.out_above(own[0])) for held in others):
        return " Your other cards are nearer to winning."
    return ""


@idea(
    Topic.DISCARDS,
    "Discard to make a void",
    "While you have spades, throw from your shortest side suit. Once it is gone you can trump that suit, and a small "
    "spade becomes a trick.",
    Example("T843..7.QJ98543", "3 3 3 3 HA H3 H4 H6 HK H5 SK", "C7"),
)
def make_a_void(at: Situation, card: Card) -> str | None:
    held = at.mates(card)
    if (
        not at.is_discard(card)
        or (at.winners and at.best and not (at.partner_is_winning or at.is_trump(at.best)))
        or not at.can_gain_by_trumping
        or at.is_master(card)
        or not at.comes_again(at.suit(card), len(held) - 1)
    ):
        return None
    if len(held) == 1:
        return f"{_lost(at)}Throw your only {at.one_of(card)}, {at.rank(card)}, and you can trump that suit next time."
    if len(held) == 2 and at.lowest(card, held) and at.tricks_left > 4:
        return f"{_lost(at)}Throw {the(card)}: one more round, and you can trump that suit."
    return None


@idea(
    Topic.DISCARDS,
    "Keep your guards",
    "A king needs one small card beside it, to play when the ace is led, and a queen needs two. Throw those guards "
    "and the honour falls. Discard from a suit where you have nothing to protect, or cards to spare.",
    Example(".K4.986532.T8543", "3+0 3+0 6 1+0 3+0 5 BJ", "C2", rules="champs"),
)
def keep_guards(at: Situation, card: Card) -> str | None:
    if not at.is_discard(card) or at.is_master(card) or not at.lowest(card, at.proper):
        return None
    if at.guarded_honour(at.suit(card)) or (at.winners and not at.partner_is_winning):
        return None
    for suit in SUITS[1:]:
        honour = at.guarded_honour(suit)
        if honour and len(at.held(suit)) == len(at.out_above(honour)) + 1 and not at.equal(honour, at.held(suit)[-1]):
            higher = listed([at.rank(each) for each in at.out_above(honour)])
            guards = f"small {'card' if len(at.held(suit)) == 2 else 'cards'}"
            return f"{_lost(at)}Throw {the(card)}: {the(honour)} needs its {guards}, to play under {higher}."
    return None


@idea(
    Topic.DISCARDS,
    "Throw a loser",
    "A discard never wins, so choose the card least likely to win later: a low one from a suit with no high cards, "
    "or the bottom of a long suit that will be trumped before you reach it.",
    Example(".AQ74.KJ653.9854", "3+0 3+0 6 2+0 3+0 5 BJ", "D4", rules="champs"),
)
def throw_a_loser(at: Situation, card: Card) -> str | None:
    if not at.is_discard(card) or at.winners:
        return None
    held = at.mates(card)
    if at.is_master(card) and at.rivals_may_trump and not at.out(at.suit(card)):
        return f"{_lost(at)}Throw {the(card)}: nobody else has that suit, so it is likely to be trumped if you lead it."
    if not at.out(at.suit(card)) and any(at.out(at.suit(each)) for each in at.hand):
        return f"{_lost(at)}Throw {the(card)}: nobody else has that suit, so it can win only if you get the lead."
    if at.is_master(card) and at.lowest(card, held) and all(map(at.is_master, at.hand)):
        return f"{_lost(at)}All your cards are the top of their suits, so one must go: {the(card)}."
    if not at.is_cheap(card) or at.is_master(card):
        return None
    if at.is_master(held[0]):
        return f"{_lost(at)}Throw {the(card)}, and keep {at.rank(held[0])}: no higher one is out."
    if not at.lowest(card, held):
        return f"{_lost(at)}Throw {the(card)}{at.keeping_low(card)}."
    if at.guarded_honour(at.suit(card)) and len(held) == len(at.out_above(held[0])) + 1:
        return None  # it is a guard
    if at.is_high(held[0]) and not at.equal(held[0], card):
        return (
            f"{_lost(at)}Throw {the(card)}, which you can spare, and keep {at.rank(held[0])}.{why_that_suit(at, card)}"
        )
    if at.is_high(card):
        higher = at.rank(at.out_above(card)[-1])
        return f"{_lost(at)}Throw {the(card)}, which {higher} can still beat.{why_that_suit(at, card)}"
    aim = f"{they_need(at)}, so keep your best cards. " if at.settable and not at.short else _lost(at)
    return f"{aim}Throw {the(card)}, which is unlikely to win later.{why_that_suit(at, card)}"


@idea(
    Topic.DISCARDS,
    "Keep a card to get off lead",
    "Being on lead late in a hand can hurt: you must lead away from your spades, or take tricks that you don’t want. "
    "So when a middling card has little hope of winning, let it go, and keep a small one to lose the lead with.",
    Example("AQ9.72.T864.AK53", "3 3 3 3 CK", "CT", rules="classic"),
)
def keep_an_exit(at: Situation, card: Card) -> str | None:
    if not at.best or at.wins(card) or at.is_master(card) or at.lowest(card, at.proper) or at.is_trump(card):
        return None
    if (
        (at.winners and not (at.partner_is_winning and at.follows(card)))
        or (at.short and not at.trumps)
        or at.rival_nils
    ):
        return None
    small = at.rank(at.mates(card)[-1])
    return f"Let {at.name(card)} go while it can’t win, and keep {small} to get off lead with later."
