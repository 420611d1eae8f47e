"""The reader of the player's past: what it finds, that it keeps it, and that it works off the window's thread."""

import shutil
import threading
from dataclasses import replace
from datetime import date

import pytest

from game.club.standings import standings
from game.match.challenge import Challenge
from game.match.past.background import Findings, Task
from game.match.past.files import card_name, sheet_name
from game.match.past.past import Past
from game.match.tournament import Tournament
from game.rules import Concede
from game.storage.games.replays import state_after
from game.storage.progress.brackets import SHEET
from game.storage.progress.challenges import CARD
from game.storage.store import Store
from tests.coach.review.games import played
from tests.storage.games import FIXTURE_HOME


@pytest.fixture
def opened(tmp_path):
    stores = []

    def open_home(name=None):
        if name:
            shutil.copytree(FIXTURE_HOME.with_name(name), tmp_path / "home")
        stores.append(Store(tmp_path / "home"))
        return stores[-1]

    yield open_home
    for store in stores:
        store.close()


def test_work_that_is_stopped_is_kept_and_only_changed_files_are_examined_again(tmp_path):
    examined, stamps = [], dict.fromkeys("abcd", "1")

    def findings():
        return Findings(tmp_path, "test", "", str, lambda key: examined.append(key) or key.upper())

    def stop_half_way(progress):
        if progress >= 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        findings().of(stamps, stop_half_way)
    with next(tmp_path.glob("*.jsonl")).open("ab") as file:
        file.write(b'\n["c","1",7]\n["d","1","cut of')
    assert findings().of(stamps | {"a": "2"}, print) == dict(zip("abcd", "ABCD", strict=True))
    assert findings().of({"a": "2", "d": "1"}, print) == {"a": "A", "d": "D"} and "".join(examined) == "abacd"


def test_a_task_never_holds_up_its_caller_and_a_stopped_one_gives_nothing():
    go_on = threading.Event()
    task = Task(lambda tell: (go_on.wait(10) and tell(0.5)) or "found", inline=False)
    task.start()
    assert task.busy and task.value is None
    task.stop()
    go_on.set()
    task.wait(10)
    assert task.value is None
    task.start()
    task.wait(10)
    assert (task.value, task.busy) == ("found", False)


def test_a_game_is_replayed_once_and_its_feats_are_news_once(opened, monkeypatch):
    record = played(hands=4)
    record = replace(record, actions=(*record.actions, Concede(1)))
    table, store = state_after(record.rules, record.actions).table, opened()
    store.finish_game(record)
    past = Past(store, inline=True)
    assert "First win" in [feat.title for feat in past.news(record, table).feats]
    assert [game.id for game in past.games] == [record.id]  # which the next greeting goes by
    past.honours.start()
    feats = past.honours.value.feats
    monkeypatch.setattr("game.match.past.past.peek_record", None)
    later = Past(store, inline=True)
    later.honours.start()
    assert later.honours.value.feats == feats and later.bids[record.id]
    assert not later.news(replace(record, id="another", number=99), table).feats


def test_a_cup_is_marked_if_any_of_its_games_had_help(opened):
    store = opened("home-club-2")
    sheet = Tournament.latest(store, None).sheet
    champion, mine = Tournament.latest(store, None).bracket.champion, Tournament.latest(store, None).mine
    teams = list(sheet.teams)
    teams[champion], teams[mine] = teams[mine], teams[champion]
    for serial, autoplayed in enumerate((False, False, True), 2):
        won = replace(sheet, id=f"{serial:032}", teams=tuple(teams), autoplayed=autoplayed)
        store.documents.save(SHEET, sheet_name(serial), won)
    store.finish_game(replace(played(hands=4), id=f"{3:032}-4", helped=True))
    past = Past(store, inline=True)
    past.honours.start()
    assert [(cup.serial, cup.helped) for cup in past.honours.value.cups] == [(2, False), (3, True)]


def test_a_challenge_and_a_bracket_of_version_2_open_whole(opened):
    store = opened("home-club-2")
    challenge, tournament = Challenge(store, None, date(2026, 12, 28)), Tournament.latest(store, None)
    assert all(len(board.tricks) == 7 for board in challenge.card.boards)
    assert challenge.field[-1].character == "ruby" and all(each.level.isdigit() for each in challenge.field)
    assert "45% against the field, played by the computer" in challenge.shared_text()
    rows = standings(challenge.card, challenge.field)
    assert sum(row.matchpoints for row in rows) == 6 * 28 and next(r for r in rows if r.seat is None).matchpoints == 19
    assert tournament.sheet.teams[0].levels == ("1350", "1350") and tournament.has_hands(tournament.bracket.games[0])
    assert CARD.bytes_of(challenge.card) == store.documents.path(card_name(challenge.key)).read_bytes()
    assert b'"version": 2' in SHEET.bytes_of(replace(tournament.sheet, numbered=False)) and not store.take_notices()


def test_a_released_challenge_keeps_the_field_that_it_was_given(opened):
    challenge = Challenge(opened("home-club"), None, date(2026, 12, 26))
    assert [each.level for each in challenge.field] == ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]
    assert b'"version": 1' in CARD.bytes_of(challenge.card)
