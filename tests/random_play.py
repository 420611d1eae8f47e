"""Random legal play, for tests that need games and positions of every kind."""

import random

from game.rules import (
    NIL,
    Answer,
    Challenge,
    Count,
    Cut,
    Look,
    Pass,
    Phase,
    Pick,
    PlaceBid,
    Play,
    Recount,
    TakeBack,
    Talk,
    ThrowIn,
    TimeUp,
    apply,
    new_game,
    routine_action,
)
from game.rules.bidding import cards_to_pass
from game.rules.options import OPTIONS, Rules
from game.rules.presets import adjust
from game.rules.referee import open_to_challenge
from game.rules.table import IN_HAND


def values_to_try(key):
    option = OPTIONS[key]
    return list(dict.fromkeys([*(option.span or ())[-8 if key == "floor" else 0 :], *option.choices]))


def random_rules(rng, players=None):
    rules = Rules()
    for key in rng.sample(list(OPTIONS), len(OPTIONS)):
        rules, _ = adjust(rules, key, rng.choice(values_to_try(key)))
    return adjust(rules, "players", players)[0] if players else rules


def _mischief(state, rng):
    table, seat = state.table, rng.choice(state.table.rules.seats)
    view = state.view(seat)
    if view.may_throw_in:
        return ThrowIn(seat)
    if view.may_take_back:
        return TakeBack(seat)
    roll = rng.random()
    if roll < 0.01 and (books := open_to_challenge(table, seat)):
        return Challenge(seat, rng.choice(books))
    if roll > 0.99 and table.rules.table_talk and table.phase in IN_HAND and view.hand:
        return rng.choice([
            Talk(seat, "say", "have", rng.choice(table.rules.pack.cards)),
            Talk(seat, "say", "void", rng.choice("SHCD")),
            Talk(seat, "gesture", "lead", rng.choice("SHCD"), rng.random() < 0.5),
            Talk(seat, "show", "have", rng.choice(view.hand)),
            Talk(seat, "chat", "", "Nice one."),
        ])  # fmt: skip
    if 0.5 < roll < 0.502 and table.rules.minutes and not table.time_up:
        return TimeUp()
    return None


def random_action(state, rng, number=0, mischief=True):
    """Any legal action; with `mischief`, reneges, challenges, talk and the clock too."""
    table = state.table
    if mischief and (action := _mischief(state, rng)):
        return action
    if not table.actors:
        return routine_action(table, number)
    seat = rng.choice(table.actors)
    view = state.view(seat)
    match table.phase:
        case Phase.CUT:
            return Cut(seat, rng.randint(1, 50))
        case Phase.PICK:
            return Pick(seat, rng.random() < 0.5)
        case Phase.BLIND_SIX | Phase.BLIND_NIL:
            return Look(seat) if rng.random() < 0.8 else PlaceBid(seat, view.legal_bids[0])
        case Phase.COUNT if NIL in view.legal_bids and rng.random() < 0.2:
            return PlaceBid(seat, NIL)
        case Phase.COUNT:
            return Count(seat, rng.randint(0, 5), rng.randint(0, 2))
        case Phase.BID if table.count_of(seat) and rng.random() < 0.1:
            return Recount(seat, rng.randint(0, 5))
        case Phase.BID:
            return PlaceBid(seat, rng.choice(view.legal_bids[: 5 if rng.random() < 0.9 else None]))
        case Phase.OFFER:
            return Answer(seat, rng.random() < 0.5)
        case Phase.PASS:
            return Pass(seat, tuple(rng.sample(view.hand, cards_to_pass(table))))
    renege = mischief and view.renege_cards and rng.random() < 0.05
    return Play(seat, rng.choice(view.renege_cards if renege else view.proper_cards))


def deal_json(hands):
    return {letter: hand for letter, hand in zip("NESW", hands, strict=True) if hand}


def random_game(rules, seed, mischief=True):
    """Yields each state with the action then taken, to the end of the game."""
    rng, state = random.Random(seed), new_game(rules)
    while not state.table.ending:
        action = random_action(state, rng, seed, mischief)
        yield state, action
        state, _ = apply(state, action)
