"""How well a seat places the unseen cards: `python -m build.bench.reading [--hands N] [--level L] [--rules R]`."""

import argparse
import math
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from game.ai.player import Player, decide
from game.ai.reading.holders import holders
from game.rules import Phase, Rules, State, View, apply, new_game, preset, routine_action
from game.rules.cards import SUITS, Card
from game.rules.seats import Seat

_EVERY = 7  # cards between readings, which is prime to any number of seats
_LEAST = 1e-4  # the chance that a log loss takes for "never"


def positions(rules: Rules, number: int, player: Player) -> Iterator[State]:
    state = new_game(rules)
    while not state.table.results:
        table = state.table
        if table.phase is Phase.PLAY and (len(table.plays) + number) % _EVERY == 0:
            yield state
        action = routine_action(table, number, ()) or decide(state.view(table.actors[0]), player).action
        state, _ = apply(state, action)


def by_voids(view: View) -> dict[Card, dict[Seat, float]]:
    """Every way to deal the unseen cards that keeps to the voids shown is as likely as any other."""
    table, pack = view.table, view.rules.pack
    gone = {*view.hand, *view.discards, *(card for _, card in table.plays)}
    unseen = {suit: [card for card in pack.of_suit(pack.cards, suit) if card not in gone] for suit in SUITS}
    others = [seat for seat in view.rules.seats if seat != view.seat]
    room = {seat: view.rules.hand_size - sum(by == seat for by, _ in table.plays) for seat in others}
    room[-1] = sum(map(len, unseen.values())) - sum(room.values())  # the discards
    tricks = table.tricks_so_far
    voids = {(seat, t.suit(pack)) for t in tricks for seat, card in t.plays if pack.suit(card) != t.suit(pack)}
    share = {(seat, suit): float((seat, suit) not in voids) for seat in room for suit in SUITS}
    for _ in range(100):  # scale until each hand has its size and each card one holder
        for seat in room:
            held = sum(share[seat, suit] * len(unseen[suit]) for suit in SUITS)
            share |= {(seat, suit): share[seat, suit] * room[seat] / (held or 1) for suit in SUITS}
        for suit in SUITS:
            whole = sum(share[seat, suit] for seat in room)
            share |= {(seat, suit): share[seat, suit] / (whole or 1) for seat in room}
    return {card: {seat: share[seat, suit] for seat in others} for suit in SUITS for card in unseen[suit]}


def _loss(state: State, card: Card, chances: dict[Seat, float]) -> float:
    true = next((chance for seat, chance in chances.items() if card in state.hands[seat]), 1 - sum(chances.values()))
    return -math.log(max(_LEAST, true))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="standard")
    parser.add_argument("--level", default="medium", help="who plays the hands")
    parser.add_argument("--effort", type=float, default=0.1)
    args = parser.parse_args()
    ours, plain, tenths = [], [], defaultdict(list)
    for number in range(args.seed * 10**6, args.seed * 10**6 + args.hands):
        for state in positions(preset(args.rules), number, Player(args.level, effort=args.effort)):
            view = state.view(state.table.actors[0])
            counted = by_voids(view)
            for card, chances in holders(view).items():
                for seat, chance in chances.items():
                    tenths[min(9, int(10 * chance))].append((chance, card in state.hands[seat]))
                if card[1] in "AKQ":
                    ours.append(_loss(state, card, chances))
                    plain.append(_loss(state, card, counted[card]))
    gain = 1 - fmean(ours) / fmean(plain)
    print(
        f"{len(ours)} aces, kings and queens: log loss {fmean(ours):.3f}, {gain:.1%} under {fmean(plain):.3f} by voids"
    )
    for _, pairs in sorted(tenths.items()):
        print(f"said {fmean(said for said, _ in pairs):.0%}, was {fmean(was for _, was in pairs):.0%} of {len(pairs)}")


if __name__ == "__main__":
    main()
