import re
import sys

import pytest

from game.cli import arena_outsider
from game.cli.arena import lead_line, wins_line
from game.cli.arena_play import hand_points
from game.cli.main import main
from game.rules import preset
from game.rules.presets import PRESETS
from game.rules.results import HandResult, Item, SideScore


def arena(capsys, *arguments, jobs="1"):
    status = main(["arena", *arguments, "--jobs", jobs])
    return status, *capsys.readouterr()


def lead(out):
    return float(re.search(r"([-+][\d.]+) \+/- ", out)[1])


def command(tmp_path, code):
    (tmp_path / "bot.py").write_text(code)
    return f'"{sys.executable}" "{tmp_path / "bot.py"}"'


@pytest.mark.parametrize("name", PRESETS)
def test_a_player_draws_with_itself_under_every_preset(capsys, name):
    status, out, _ = arena(capsys, "medium", "medium", "--rules", name, "--deals", "3")
    assert status == 0 and "+0.0 +/- 0.0 points a hand" in out.replace("-0.0", "+0.0")
    assert re.search(r"medium: contracts made \d+%; nil bid \d+%, made .*time a move", out)


def test_swapping_the_players_turns_the_lead_round_on_any_number_of_cores(capsys):
    one = lead(arena(capsys, "medium", "easy", "--deals", "8")[1])
    assert one == -lead(arena(capsys, "easy", "medium", "--deals", "8", jobs="2")[1]) != 0


def test_whole_games_and_mixed_teams(capsys):
    status, out, _ = arena(capsys, "medium+easy", "medium+easy", "--games", "2", "--rules", "champs")
    assert status == 0 and "1 of 2 games won, 50%" in out


def test_the_engine_plays_as_the_level_it_is_given(capsys):
    engine = f'"{sys.executable}" -m game engine --level medium'
    assert lead(arena(capsys, engine, "easy", "--deals", "2")[1]) == lead(
        arena(capsys, "medium", "easy", "--deals", "2")[1]
    )


def test_a_bag_costs_its_share_whether_or_not_the_penalty_falls():
    made = (Item("made", 40), Item("overtricks", 2))
    sides = (SideScore(4, 6, 0, made, 42, 2), SideScore(4, 6, 0, (*made, Item("bags", -100)), -58, 1))
    assert hand_points(preset("standard"), HandResult(1, 0, "played", (), (), sides), (0, 9)) == [22, 22]


def test_intervals():
    assert lead_line([[0, 20], [30, 30], [10, 30]]).startswith("+20.0 +/- 11.3 ")
    assert wins_line([1.0] * 70 + [0.0] * 30) == "70 of 100 games won, 70% (95% interval 60% to 78%)"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("input(); raise SystemExit(3)", "stopped without answering (exit status 3)"),
        ("input(); print('four')", "which is not JSON"),
        ("input(); print('{\"bid\": 14}')", "a bid must be 1 to 13"),
        ('input(); print(\'{"error": "no"}\')', "the reply was an error: no"),
        ("import time; time.sleep(60)", "gave no answer in 1 seconds"),
    ],
)
def test_a_failing_command_is_named_with_its_fault(capsys, tmp_path, monkeypatch, code, message):
    monkeypatch.setattr(arena_outsider, "PATIENCE", 1 if "sleep" in code else 30)
    status, _, err = arena(capsys, "medium", command(tmp_path, code), "--deals", "2")
    assert status == 2 and message in err and "bot.py" in err and '"op":"move"' in err


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_misspelt_level_gets_a_suggestion(capsys, jobs):
    status, _, err = arena(capsys, "expret", "easy", jobs=jobs)
    assert status == 2 and "is not a level" in err and err.count("expert") == 2
