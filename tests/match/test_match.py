from dataclasses import replace

import pytest

from game.club.seating import players_of
from game.coach.aids import known_voids, wins_the_rest
from game.match.match import Match
from game.match.records import new_record
from game.rules import Phase, Talk, preset
from game.rules.seats import SOUTH
from game.storage.preferences.settings import Settings
from game.workers.worker import Worker
from tests.random_play import random_game
from tests.ui.positions import game_until, south_to


def test_the_heuristic_player_takes_over_when_thinking_dies(monkeypatch):
    def die(self, job):
        job.failed = True

    monkeypatch.setattr(Worker, "_run", die)
    worker = Worker()
    match = Match(new_record(preset("classic"), "Classic", Settings(level="expert"), 1), worker, autoplay=True)
    while not match.table.results:
        worker.poll()
        match.advance()
    worker.close()
    assert sum(match.table.results[0].taken) == 13


def test_only_opponents_may_renege_and_no_player_holds_the_games_number():
    record = new_record(preset("champs"), "Champs", Settings(level="easy", partner_level="easy"), 12345)
    players = players_of(record)
    assert [player.may_renege for player in players] == [False, True, False, True]
    assert record.number not in {player.seed for player in players}


def test_undo_cannot_unsay_an_offence():
    rules = replace(preset("champs"), cards_stick=False)
    match = Match(game_until(rules, south_to(Phase.PLAY, lambda state: state.table.tricks)), Worker(inline=True))
    assert match.can_undo
    match.act(Talk(SOUTH, "say", "lead", "H"))
    assert not match.can_undo


def test_a_hand_called_certain_is_won_however_it_is_played():
    certain = 0
    for seed in range(12):
        owed = None
        for state, _ in random_game(replace(preset("classic"), floor=-400), seed, mischief=False):
            table = state.table
            if table.phase is Phase.PLAY and owed is None and wins_the_rest(view := state.view(table.turn)):
                owed = view.seat, table.taken[view.seat] + len(view.hand)
                certain += len(view.hand) > 1
            if table.phase is Phase.SCORE:
                assert owed is None or table.taken[owed[0]] == owed[1]
                owed = None
            for suit, seats in known_voids(table).items() if table.phase is Phase.GATHER else ():
                assert not any(table.rules.pack.of_suit(state.hands[seat], suit) for seat in seats)
    assert certain > 5


@pytest.mark.parametrize("stick", [False, True])
def test_cards_that_stick_cannot_be_undone(stick):
    rules = replace(preset("classic"), cards_stick=stick)
    match = Match(game_until(rules, south_to(Phase.PLAY, lambda state: state.table.tricks)), Worker(inline=True))
    match.undo()
    assert len(match.view.hand) == (12 if stick else 13)
