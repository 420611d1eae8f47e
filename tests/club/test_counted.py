"""What counts: help, autoplay, leaving a game, and playing its number again."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from game.ai.player import suggest
from game.club.counted import Rated, counted, counts
from game.club.rating import FIRST_RATING, change_by, changes, ratings
from game.coach.review.winning import win_chance
from game.match import cost
from game.match.match import Match
from game.match.modes.ordinary import OrdinaryGame
from game.match.prospects import can_be_played_out, chance_with_these_cards
from game.rules import Bid, Concede, Phase, PlaceBid, apply, preset, replay
from game.rules.seats import SOUTH
from game.storage.games.summary import summary_of
from game.storage.store import Store
from game.workers.worker import Worker
from tests import leaving
from tests.random_play import random_game, random_rules
from tests.ui.positions import game_until, south_to

RULES = replace(preset("classic"), target=150)
TOURNAMENT_ID = "0123456789abcdef" * 2 + "-3"
LOSS = FIRST_RATING - 120 / (1 + 10 ** (50 / 400))  # with and against Medium


def lead(state):
    return state.table.scores[0] - state.table.scores[1]


POSITIONS = {
    "the first card": south_to(Phase.PLAY),
    "far behind": south_to(Phase.PLAY, lambda state: lead(state) < -110 and len(state.table.tricks) == 2),
    "far ahead": south_to(Phase.PLAY, lambda state: lead(state) > 110 and len(state.table.tricks) == 2),
    "the second hand": south_to(Phase.PLAY, lambda state: state.table.results and state.table.tricks),
}


@cache
def at(position):
    return replace(game_until(RULES, POSITIONS[position]), levels=("medium",) * 4, started="2026-01-01T12:00:00")


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr("game.match.prospects._DEALS", 20)
    monkeypatch.setattr("game.storage.files.disk._sync", lambda _: None)
    yield (store := Store(tmp_path))
    store.close()


def sit(record, store, **terms):
    match = Match(OrdinaryGame(record, store).record, Worker(inline=True), store, **terms)
    match.thinker.poll()
    match.save()
    return match


def hint(match, aid="advice"):
    match.note_help(aid)
    match.thinker.poll()


def play(match, steps=10_000):
    for _ in range(steps):
        match.thinker.poll()
        if match.table.ending:
            break
        match.keeper.flush()
        match.act(suggest(match.view)) if match.waits_for_south else match.advance()


def rating(store):
    return ratings(store.summaries())[-1]


def test_help_when_far_behind_is_nearly_a_loss_and_when_far_ahead_nearly_a_win():
    def after_a_hint(position):
        hint(match := Match(at(position), Worker(inline=True), leaving.Nowhere()))
        match.act(Concede(SOUTH))
        return change_by(summary_of(match.record), [])

    behind, ahead, start = map(after_a_hint, ("far behind", "far ahead", "the first card"))
    assert LOSS <= behind.after < LOSS + 20 and LOSS + 100 < ahead.after <= LOSS + 120 and start.after == FIRST_RATING
    assert re.fullmatch(r"conceded, rated up to help in hand \d", behind.counted.remark)
    assert (behind.counted.result, start.counted.result) == ("Lost", "Not counted")


def test_autoplay_from_far_behind_is_nearly_a_loss_and_the_game_keeps_its_levels(store):
    match = sit(record := at("far behind"), store, autoplay=True, stand_in="easy")
    assert [player.level for player in match.players] == ["medium", "medium", "easy", "medium"]
    play(match)
    (game,) = store.summaries()
    assert LOSS <= rating(store) < LOSS + 20 and game.levels == record.levels and not counts(game)
    hands = game.handover.scored
    assert [match.record.is_own(hand) for hand in range(1, game.hands + 1)] == [True] * hands + [False] * (
        game.hands - hands
    )


def test_an_undo_is_rated_as_the_game_stood_before_it():
    match, other = (Match(at("the second hand"), Worker(inline=True), leaving.Nowhere()) for _ in range(2))
    hint(other, "tracker")
    match.undo()
    match.thinker.poll()
    assert match.record.handover == other.record.handover and len(match.record.actions) < len(other.record.actions)
    assert match.record.is_own(2)  # the choices were still the player's


def test_a_game_that_had_help_before_the_moment_was_kept_stays_unrated(store):
    hint(match := sit(replace(at("far behind"), helped=True), store))
    match.act(Concede(SOUTH))
    assert rating(store) == FIRST_RATING and not match.record.is_own(1)


def test_a_number_is_rated_once():
    won = replace(summary_of(at("far ahead")), won=True, ending="target")
    games = [replace(won, id=f"game{each}") for each in range(10)]
    assert len(ratings(games)) == 2 and all(map(counts, games))
    assert list(counted(games))[-1].remark == "number played before, not rated"


def test_a_replaced_game_gains_nothing_from_seeing_its_deals_in_another(store):
    sit(first := at("far behind"), store)
    sit(replace(first, id="a-look-ahead", started="2026-01-01T13:00:00"), store)
    match = sit(store.load_past(first.id), store)
    assert match.record.helped and match.record.handover.chance < 0.2


@pytest.mark.parametrize(
    ("position", "changed", "words"),
    [
        ("the first card", {}, "No hand has been scored, so it does not count."),
        ("the first card", {"id": TOURNAMENT_ID}, f"It counts as a loss. Your rating goes from 1400 to {LOSS:.0f}."),
        ("far ahead", {}, f"It counts as a loss. Your rating goes from 1400 to {LOSS:.0f}."),
        ("far ahead", {"helped": True}, "It counts as a loss. Your rating stays at 1400, since you had help."),
    ],
)
def test_what_conceding_will_cost(position, changed, words):
    assert cost.of_conceding(replace(at(position), **changed), []) == words


def test_the_chance_with_ones_own_cards_is_a_chance_under_any_rules(monkeypatch):
    monkeypatch.setattr("game.match.prospects._DEALS", 2)
    phases = set()
    for seed in range(8):
        for step, (state, _) in zip(range(150), random_game(random_rules(random.Random(seed)), seed), strict=False):
            if can_be_played_out(view := state.view(SOUTH)) and (step % 23 == 0 or not view.table.plays):
                assert 0 <= chance_with_these_cards(view) <= 1 + 1e-9
                phases.add(view.table.phase)
    assert {Phase.BID, Phase.COUNT, Phase.PLAY} <= phases


def test_a_wild_bid_before_a_hint_is_seen_through():
    def could_bid_the_game(state):
        return leaving.has_rubbish(view := state.view(SOUTH)) and Bid(7) in view.legal_bids

    record = game_until(RULES, south_to(Phase.BID, could_bid_the_game))
    state = replay(RULES, record.actions)
    state = replace(state, table=replace(state.table, scores=(130, 130)))
    honest, wild = (apply(state, bid)[0].view(SOUTH) for bid in (suggest(state.view(SOUTH)), PlaceBid(SOUTH, Bid(7))))
    assert chance_with_these_cards(wild) < 0.5 * chance_with_these_cards(honest)


@pytest.mark.parametrize("seed", range(6))
def test_in_a_random_history_each_game_is_rated_only_as_far_as_it_was_played_alone(store, seed):
    """Whatever comes after it, the first moment of help decides; and each dialog told the truth."""
    rng, let_go, said = random.Random(seed), {}, []
    starts, match = [at(position) for position in POSITIONS], None
    for step in range(14):
        act = rng.choice(["play", "play", "hint", "undo", "concede", "replace", "resume", "autoplay", "take up"])
        if match is None or match.table.ending or act == "replace":
            words = match and not match.table.ending and cost.of_replacing(match.record, store.summaries())
            fresh = {"id": f"game{step}", "number": step, "started": f"2026-01-02T12:00:{step:02}"}
            match = sit(replace(rng.choice(starts), **fresh), store)
            said.append((words, rating(store)))
        elif act == "play":
            play(match, rng.choice([3, 20, 90]))
        elif act == "hint" or (act == "undo" and match.can_undo):
            let_go.setdefault(match.record.id, match.view)
            (match.note_help if act == "hint" else match.undo)()
            match.thinker.poll()
        elif act == "concede":
            words = cost.of_conceding(match.record, store.summaries())
            match.act(Concede(SOUTH))
            said.append((words, rating(store)))
        elif act == "take up" and (left := [each for each in store.summaries() if each.ending == "replaced"]):
            match.close()
            game_id = rng.choice(left).id
            match = sit(match.record if game_id == match.record.id else store.load_past(game_id), store)
        else:
            match.close()
            if act == "autoplay":
                let_go.setdefault(match.record.id, match.view)
            match = sit(store.load_game(), store, autoplay=act == "autoplay")
            play(match, 8)
            match = match if match.table.ending else sit(store.load_game(), store)
    store.finish_game(match.record)
    for words, then in filter(lambda each: each[0] and "loss" in each[0], said):
        assert re.findall(r"\d{4}", words)[-1] == f"{then:.0f}"
    for (game, rated), before, after in changes(store.summaries()):
        view, table = let_go.get(game.id), replay(RULES, store.load_past(game.id).actions).table
        if not (view.table if view else table).hands_played:
            assert after == before
        elif view is None:
            assert rated is Rated.WHOLE and (after > before) == (game.ending == "target" and game.lead > 0)
        else:
            chance = chance_with_these_cards(view) if can_be_played_out(view) else win_chance(view.table, view.side)
            assert rated is Rated.PARTLY and game.handover.chance == round(chance, 4)
