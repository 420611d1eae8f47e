import json
import shutil
import threading
from dataclasses import replace

import pytest

from game.match.match import Match
from game.rules import Concede, apply, preset, replay
from game.storage.files import disk
from game.storage.files.home import folders
from game.storage.files.text import BadFile
from game.storage.games import history, replays
from game.storage.games.record import Graded, Skill
from game.storage.games.record_files import read_record
from game.storage.games.summary import summary_of
from game.storage.preferences.settings import Settings
from game.storage.store import Store
from game.workers.worker import Worker
from tests.storage.games import FIXTURE_HOME, game


def test_a_new_home_is_empty_and_quiet(launch, home):
    store = launch()
    assert (store.load_settings(), store.load_game(), store.summaries(), store.house_rules()) == (
        Settings(),
        None,
        [],
        {},
    )
    assert (store.take_notices(), store.cache, store.log_file) == ([], home / "cache", home / "spades.log")


def test_spades_home_replaces_the_usual_folders(monkeypatch, tmp_path):
    monkeypatch.delenv("SPADES_HOME", raising=False)
    assert all("spades" in folder.parts for folder in folders())
    monkeypatch.setenv("SPADES_HOME", str(tmp_path))
    assert folders() == (tmp_path, tmp_path, tmp_path / "cache", tmp_path)


def test_settings_and_the_game_come_back(launch):
    settings = Settings(volume=0, name='Zoë "Ж" \\ #1', window=(-5, 0, 960, 600), seen=("cut",), rules="house:A = b")
    record = game(40, "champs", seconds=12.5, helped=True, skill=(Skill(1, 40.0, 31.5),))
    store = launch()
    store.save_house_rules("A = b", preset("solo"))
    store.save_settings(settings)
    store.save_game(record)
    store = launch()
    assert (store.load_settings(), store.load_game(), store.take_notices()) == (settings, record, [])


def test_saving_waits_only_for_an_earlier_write(launch, monkeypatch):
    store, gate, sync = launch(), threading.Event(), disk._sync
    monkeypatch.setattr(disk, "_sync", lambda handle: gate.wait() and sync(handle))
    store.save_game(game(5))
    assert store.saving
    second = threading.Thread(target=store.save_game, args=(game(6),))
    second.start()
    second.join(0.05)
    assert second.is_alive()
    gate.set()
    second.join()
    store.flush()
    assert not store.saving and launch().load_game() == game(6)


def test_a_finished_game_has_one_entry_however_often_it_is_finished(launch):
    store = launch()
    store.save_game(game(30))
    store.finish_game(game())
    store.save_game(game(3, id="next"))
    measured = game(graded=(Graded(1, 3.0, 7.0, 0.0, 0.0, 9.0, ()),))
    store.finish_game(measured)
    store = launch()
    assert [(each.id, each.lost, each.graded_hands) for each in store.summaries()] == [("game", 10.0, 1)]
    assert (store.load_past("game"), store.load_game()) == (measured, game(3, id="next"))


def test_the_summary_agrees_with_the_score_sheets(launch):
    store = launch()
    shutil.copytree(FIXTURE_HOME / "history", store.cache.parent / "history")
    (summary,) = store.summaries()
    record = store.load_past(summary.id)
    table = replay(record.rules, record.actions).table
    ours = [result.sides[0] for result in table.results]
    assert (summary.scores, summary.hands, summary.won) == (table.scores, len(ours), table.ending.winner == 0)
    assert summary.contracts == sum(side.contract > 0 for side in ours) == summary.contracts_made + summary.sets
    assert summary.sets == sum(side.has("set") for side in ours) > 0
    nils = [result.taken[2] for result in table.results for seat, bid in result.bids if seat == 2 and not bid.tricks]
    assert (summary.nils, summary.nils_made) == (len(nils), nils.count(0)) and nils
    store.finish_game(record)
    assert store.summaries() == [summary]


@pytest.mark.parametrize(("actions", "won"), [(20, None), (80, False)])
def test_a_replaced_or_conceded_game_is_a_loss_once_a_hand_is_scored(launch, actions, won):
    store, record = launch(), game(actions)
    store.save_game(record)
    store.save_game(game(1, id="new"))
    store.finish_game(replace(record, id="conceded", actions=(*record.actions, Concede(2))))
    store = launch()
    assert {(each.ending, each.won) for each in store.summaries()} == {("replaced", won), ("conceded", won)}
    assert (store.load_game(), store.load_past("game")) == (game(1, id="new"), record)


def test_showing_and_continuing_the_saved_game_replays_its_finished_hands_once(launch, home, monkeypatch):
    record = game(100)
    launch().save_game(record)
    store, applied, table = launch(), [], replay(record.rules, record.actions).table
    monkeypatch.setattr(replays, "_known", None)
    monkeypatch.setattr(replays, "apply", lambda state, action: applied.append(action) or apply(state, action))
    assert summary_of(store.load_game()).scores == table.scores
    assert Match(store.load_game(), Worker(inline=True)).table == table
    assert applied.count(record.actions[1]) == 1


def test_a_new_game_never_destroys_the_saved_one(launch):
    launch().save_game(game(20))
    launch().save_game(game(1, id="new"))
    assert launch().load_past("game") == game(20)


def test_a_replaced_game_that_is_taken_up_again_counts_once(launch):
    store = launch()
    store.save_game(game(80))
    store.save_game(game(1, id="new"))
    store.save_game(store.load_past("game"))
    store.finish_game(game())
    assert [each.ending for each in store.summaries() if each.id == "game"] == ["target"]


def test_history_is_newest_first_and_read_from_the_index(launch, monkeypatch):
    store = launch()
    for day in (2, 3, 1):
        store.finish_game(game(id=f"day{day}", started=f"2026-03-0{day}T09:00:00"))
    launch().summaries()
    store = launch()
    monkeypatch.setattr(history, "read_bytes", None)
    assert [each.id for each in store.summaries()] == ["day3", "day2", "day1"]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"2026", b"2027")]
)
def test_the_index_is_only_a_cache(launch, damage):
    launch().finish_game(game())
    store = launch()
    before, index = store.summaries(), store.cache / history.INDEX_NAME
    index.write_bytes(damage(index.read_bytes()))
    store = launch()
    assert (store.summaries(), store.take_notices()) == (before, [])


def test_a_listing_that_is_given_up_keeps_its_work(launch, monkeypatch):
    store = launch()
    for number in range(4):
        store.finish_game(game(id=f"game{number}"))

    def give_up_half_way(share):
        if share >= 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        launch().summaries(give_up_half_way)
    parsed, parse = [], history.parse_summary
    monkeypatch.setattr(history, "parse_summary", lambda data: parsed.append(data) or parse(data))
    assert (len(launch().summaries()), len(parsed)) == (4, 2)


def test_a_game_is_saved_and_finished_while_the_history_is_being_listed(launch):
    launch().finish_game(game(id="old"))
    store, listed, gate = launch(), [], threading.Event()
    reader = threading.Thread(target=lambda: listed.extend(store.summaries(lambda _: gate.wait())))
    reader.start()
    store.finish_game(game(id="new"))
    store.flush()
    gate.set()
    reader.join()
    assert {each.id for each in listed} == {"old", "new"}


def test_a_game_file_put_into_history_by_hand_is_counted(launch, home):
    store = launch()
    path = store.write_crash_record(game())
    assert read_record(path) == game()
    (home / "history").mkdir()
    shutil.copy(path, home / "history" / "game.json")
    assert [each.id for each in store.summaries()] == ["game"]


def test_a_position_that_crashes_is_set_aside(launch, home):
    launch().save_game(game(20))
    store = launch()
    store.set_game_aside()
    assert "set aside" in store.take_notices()[0]
    assert launch().load_game() is None
    assert [read_record(path) for path in (home / "set-aside").iterdir()] == [game(20)]


def test_an_id_is_never_a_path(launch):
    launch().save_game(game(20))
    assert launch().load_past("../saved-game") is None


def test_the_files_of_version_1_still_load(home):
    shutil.copytree(FIXTURE_HOME, home)
    store = Store(home)
    assert (store.load_settings().name, store.load_settings().window) == ("Zoë", (40, 30, 1280, 800))
    assert store.house_rules() == {"Friday night": replace(preset("champs"), target=500, minutes=0)}
    assert (len(store.load_game().actions), store.load_game().rules_name) == (120, "Champs")
    assert [summary.id for summary in store.summaries()] == ["20260301-200000-4f2a"]
    assert store.take_notices() == []
    store.close()


def changed(**values):
    return json.dumps(json.loads((FIXTURE_HOME / "saved-game.json").read_bytes()) | values).encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (b'{"format": "spades-game", "ver', "not valid JSON"),
        (b"[1]", "not a Spades game"),
        (b"[" * 100_000, "nested more than 20"),
        (b" " * 2**21, "too large"),
        (b"9" * 5000, "too many digits"),
        (changed(version=4), "newer version"),
        (changed(id="../../x"), "id cannot be"),
        (changed(levels=["easy"]), "levels"),
        (changed(started="yesterday"), "started"),
        (changed(number=True), "wrong.*number"),
        (changed(rules={"bidding": "whiz", "nil": 0}), "rules are wrong"),
        (changed(actions=[["draw", 0, [], None], ["gather"]]), "action 2 breaks the rules"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_dropped_file_that_is_no_game(tmp_path, data, cause):
    (tmp_path / "odd.json").write_bytes(data)
    with pytest.raises(BadFile, match=f"odd.json .*{cause}"):
        read_record(tmp_path / "odd.json")


def test_a_dropped_folder_or_missing_file(tmp_path):
    for path, cause in ((tmp_path, "folder"), (tmp_path / "gone", "cannot be read"), ("a\0b", "cannot be read")):
        with pytest.raises(BadFile, match=cause):
            read_record(path)


def test_a_game_saved_again_by_an_editor(tmp_path):
    text = json.dumps(json.loads(changed()), indent=2).replace("\n", "\r\n")
    (tmp_path / "game.json").write_bytes(text.encode("utf-16"))
    assert read_record(tmp_path / "game.json") == read_record(FIXTURE_HOME / "saved-game.json")
