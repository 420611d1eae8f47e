"""Luck and skill: the player's result beside Expert's with the same cards, partner and opponents."""

from dataclasses import replace

from game.ai.player import COMPILED, Player, decide, interject
from game.club.seating import players_of
from game.coach.review.hands import PlayedHand, lead_of, split
from game.rules import Action, Phase, State, ThrowIn, apply, routine_action
from game.rules.results import HandResult
from game.rules.seats import NORTH, SOUTH
from game.storage.games.record import Record, Skill

# Chosen so that the work takes under three seconds even interpreted. Efforts are shares of a level's usual search.
_REPLAYS, _BID_EFFORT, _CARD_EFFORT = (4, 0.4, 0.08) if COMPILED else (1, 0.25, 0.01)


def hand_skill(record: Record, hand_number: int, effort: float = 1.0) -> Skill:
    """Raises ValueError for a hand that has not been finished."""
    hand = split(record).hand(hand_number)
    side, last = record.rules.side_of(SOUTH), hand.actions[-1]
    scored = lead_of(hand.result, side)
    if isinstance(last, ThrowIn) and last.seat != SOUTH:
        return Skill(hand_number, scored, scored)
    players = [replace(each, may_renege=False) for each in players_of(record)]
    players[SOUTH] = replace(players[SOUTH], level="expert")
    opening = _bidding(hand, players, effort * _BID_EFFORT)
    for seat, player in enumerate(players):
        # Interpreted, even the least search of Expert's costs a second a hand, which leaves time for two seats.
        if not COMPILED and player.level == "expert" and record.rules.side_of(seat) != side:
            players[seat] = replace(player, level="hard")
    leads = [
        lead_of(_play_out(opening, hand, players, replay, effort * _CARD_EFFORT), side) for replay in range(_REPLAYS)
    ]
    return Skill(hand_number, scored, sum(leads) / len(leads))


def _mover(state: State) -> int:
    """As at the real table, partner counts first and South speaks for the team."""
    actors = state.table.actors
    if state.table.phase is Phase.COUNT and NORTH in actors:
        return NORTH
    return SOUTH if SOUTH in actors else actors[0]


def _next(state: State, hand: PlayedHand, player: Player) -> Action:
    """What a seat does. Wherever the others really met this position, they do as they did then."""
    seat = _mover(state)
    if seat != SOUTH:
        for before, action in zip(hand.states, hand.actions, strict=False):
            if before.hands == state.hands and before.table == state.table and getattr(action, "seat", None) == seat:
                return action
    return decide(state.view(seat), player).action


def _bidding(hand: PlayedHand, players: list[Player], effort: float) -> State:
    """Bid once for all the replays, and so with a larger search."""
    state = hand.dealt
    while state.table.actors and state.table.phase is not Phase.PLAY:
        throw_in = interject(state.view(SOUTH), players[SOUTH])
        state, _ = apply(state, throw_in or _next(state, hand, replace(players[_mover(state)], effort=effort)))
    return state


def _play_out(state: State, hand: PlayedHand, players: list[Player], replay: int, effort: float) -> HandResult:
    players = [replace(each, seed=each.seed + replay, effort=effort) for each in players]
    while len(state.table.results) < hand.number:
        state, _ = apply(state, routine_action(state.table, 0) or _next(state, hand, players[_mover(state)]))
    return state.table.results[-1]
