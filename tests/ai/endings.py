"""Endings in which one card is certainly better than another, proved by listing every layout."""

import operator
import random
from dataclasses import replace
from functools import cache, reduce
from itertools import combinations, count, islice

from game.ai.encoding import position_of
from game.ai.kernel.playout import SampledDeal, ValueCache
from game.ai.kernel.solver import Solver
from game.ai.score.evaluation import Evaluator
from game.rules import Phase, State, apply, preset
from game.rules.actions import Score
from tests.ai.positions import at_play, dealt


def _deals(view, most):
    """Every way to give the unseen cards to the others that fits the suits they have failed to follow."""
    table, pack = view.table, view.rules.pack
    voids = {
        (seat, pack.suit(trick.cards[0]))
        for trick in table.tricks_so_far
        for seat, card in trick.plays
        if pack.suit(card) != pack.suit(trick.cards[0])
    }
    unseen = frozenset(pack.cards) - set(view.hand) - set(view.discards) - {card for _, card in table.plays}

    def dealing(deals, seat):
        held = view.rules.hand_size - sum(player == seat for player, _ in table.plays)
        for hands, rest in deals:
            for cards in combinations(sorted(card for card in rest if (seat, pack.suit(card)) not in voids), held):
                yield hands | {seat: frozenset(cards)}, rest.difference(cards)

    deals = reduce(dealing, view.rules.clockwise_from(view.seat)[1:], [({view.seat: frozenset(view.hand)}, unseen)])
    deals = list(islice(deals, most + 1))
    if len(deals) > most:
        return []
    empty = next((seat for seat in range(4) if seat not in view.rules.seats), None)  # it holds any discards
    return [tuple(hands.get(seat, rest if seat == empty else ()) for seat in range(4)) for hands, rest in deals]


def certain_cards(view, most_deals):
    """The cards after which the side wins the game on every deal, against any defence."""
    table, rules, pack = view.table, view.rules, view.rules.pack
    ours = rules.seats_of(view.side)

    def plain(card):
        return pack.suit(card), pack.strength(card)

    @cache
    def won(taken):
        ending = apply(State(replace(table, taken=taken, trick=None, phase=Phase.SCORE)), Score())[0].table.ending
        return bool(ending) and ending.winner == view.side

    @cache
    def outcomes(taken):
        if sum(taken) == 13:
            return {won(taken)}
        return set().union(*(outcomes((*taken[:s], taken[s] + 1, *taken[s + 1 :])) for s in range(4)))

    def wins(hands, seat, card, trick, taken, broken):
        hands, trick = (*hands[:seat], hands[seat] - {card}, *hands[seat + 1 :]), (*trick, (seat, card))
        broken = broken or card[0] == "S"
        if len(trick) < 4:
            return wins_on_turn(hands, (seat + 1) % 4, trick, taken, broken)
        *_, seat = max((suit == "S", suit == trick[0][1][0], strength, who) for who, (suit, strength) in trick)
        taken = (*taken[:seat], taken[seat] + 1, *taken[seat + 1 :])
        if len(outcomes(taken)) == 1:
            return True in outcomes(taken)
        # Only the order of the cards matters, so many deals come to the same thing.
        order = sorted((card, who) for who, hand in enumerate(hands) for card in hand)
        return wins_on_lead(tuple((suit, who) for (suit, _), who in order), seat, taken, broken)

    def wins_on_turn(hands, seat, trick, taken, broken):
        proper = [c for c in hands[seat] if (c[0] == trick[0][1][0] if trick else broken or c[0] != "S")]
        results = (wins(hands, seat, card, trick, taken, broken) for card in proper or hands[seat])
        return any(results) if seat in ours else all(results)

    @cache
    def wins_on_lead(order, seat, taken, broken):
        hands = [frozenset((suit, n) for n, (suit, who) in enumerate(order) if who == each) for each in range(4)]
        return wins_on_turn(hands, seat, (), taken, broken)

    deals = _deals(view, most_deals) if len(outcomes(table.taken)) == 2 else []
    deals = [[frozenset(map(plain, hand)) for hand in hands] for hands in deals]
    random.Random(0).shuffle(deals)
    trick = tuple((seat, plain(card)) for seat, card in table.trick.plays)
    start = (trick, table.taken, table.spades_broken or rules.lead_spades == "anytime")
    return [c for c in view.proper_cards if deals and all(wins(hands, view.seat, plain(c), *start) for hands in deals)]


def decisive_endings(tricks, most_deals, first=0):
    """Endless: views with at most so many tricks left, each with its certain cards."""
    for number in count(first):
        rng = random.Random(number)
        rules = preset(rng.choice(["standard", "standard", "classic", "champs", "solo"]))
        state = dealt(replace(rules, books_made="off"), number)
        for cards in range(52 - 4 * tricks, 48):
            state = at_play(state, cards)
            view = state.view(state.table.turn)
            for _ in range(4 if len(view.proper_cards) > 1 else 0):
                # Each side is about its contract short of the target, so that a trick either way may decide.
                scores = tuple(rules.target - 10 * view.table.contract(s) + rng.randint(-3, 3) for s in rules.sides)
                scores = tuple(min(rules.target - 1, score - rng.choice([0, 0, 100])) for score in scores)
                bags = tuple(rng.randrange(rules.bag_limit or 1) for _ in rules.sides)
                scored = replace(view, table=replace(view.table, scores=scores, bags=bags))
                certain = certain_cards(scored, most_deals)
                if 0 < len(certain) < len(view.proper_cards):
                    yield scored, certain
                    break


def beaten_cards(view, most_deals):
    """The cards that another is never worse than and sometimes better, with every layout listed one by one."""
    pack, at = view.rules.pack, position_of(view)
    deals = [SampledDeal(*(pack.mask(hand) for hand in hands), 0) for hands in _deals(view, most_deals)]
    solver = Solver(at, ValueCache(Evaluator(view).outcome))
    values = {card: solver.values(pack.place[card], deals) for card in view.proper_cards if deals}
    return {
        card
        for card, mine in values.items()
        if any(other != mine and all(map(operator.ge, other, mine)) for other in values.values())
    }


def endings_with_a_beaten_card(tricks, most_deals, first=0):
    """Endless: views in any game, at any score, each with its beaten cards."""
    for number in count(first):
        rng = random.Random(number)
        rules = preset(rng.choice(["standard", "champs", "suicide", "solo", "three-handed", "two-handed"]))
        state = dealt(replace(rules, books_made="off"), number)
        for cards in range(rules.players * (rules.hand_size - tricks), rules.players * (rules.hand_size - 1)):
            state = at_play(state, cards)
            view = state.view(state.table.turn)
            bags = tuple(rng.choice([0, 8, 9]) if rules.bag_limit else 0 for _ in rules.sides)
            view = replace(view, table=replace(view.table, bags=bags))
            if len(view.proper_cards) > 1 and (beaten := beaten_cards(view, most_deals)):
                yield view, beaten
