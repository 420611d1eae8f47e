"""The ladder, My level, greetings and the news at the end of a game."""

import random
from dataclasses import replace

import pytest

from build.bench.club import career
from game.club.characters import CAST
from game.club.feats import FEATS, earned
from game.club.greetings import greeting
from game.club.ladder import Pairing, ladder, meetings, own_place
from game.club.my_level import even_level, form
from game.club.news import news_of
from game.club.rating import chance_of_winning, change_by
from game.club.remarks import Banter
from game.match.lineups import even_record, record_against, record_with
from game.match.records import new_record, really_played
from game.rules import new_game, preset
from game.rules.actions import Draw
from game.rules.seats import EAST, NORTH, SOUTH, WEST
from game.storage.games.summary import summary_of
from game.storage.preferences.settings import Settings
from game.text.levels import rating_of

STANDARD = preset("standard")
RECORD = replace(new_record(STANDARD, "Standard", Settings(), 1), characters=("ruby", "otis", "you", "mina"))


@pytest.fixture(autouse=True)
def the_same_deals(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", random.Random(0).randrange)


def game(number, ours, theirs, **changes):
    fields = {"id": f"g{number:03}", "started": "2027-01-01", "number": number, "ending": "target", "hands": 10}
    return replace(summary_of(RECORD), **fields | {"scores": (ours, theirs), "won": ours > theirs} | changes)


def test_the_player_has_to_pass_a_member_to_take_their_place():
    assert [rung.who for rung in ladder(1500)][10:13] == ["iris", "you", "priya"]
    assert (own_place(1500), own_place(1501), own_place(900), own_place(2400)) == (12, 11, 17, 1)


def test_records_are_kept_apart_for_partner_and_opponent_and_only_of_games_that_count():
    games = [game(1, 500, 300), game(2, 250, 510), game(3, 500, 0, autoplayed=True), game(4, 0, 0, won=None)]
    games.append(game(5, 520, 400, characters=("otis", "ruby", "you", "mina")))
    found = meetings(games)
    assert found[Pairing("otis", False)][:5] == (2, 1, 20, -60, -1) and found[Pairing("otis", False)].last.number == 2
    assert found[Pairing("otis", True)].points_a_hand == 12 and found[Pairing("mina", False)].games == 3
    solo = meetings([game(6, 0, 0, scores=(100, 310, 200, 50), won=False)])
    assert {pairing.who: past.lead for pairing, past in solo.items()} == {"ruby": 100, "otis": -110, "mina": 150}
    assert not any(pairing.as_partner for pairing in solo)


@pytest.mark.parametrize(
    ("games", "said"),
    [
        ([(500, 0)], {"Same as last time, partner.", "I haven’t forgotten last time.", "I want my rematch."}),
        ([(0, 500)], {"We owe them one, partner.", "Back for another lesson?", "Want to lose again?"}),
        ([(500, 0), *[(0, 500)] * 3], {"Three losses running. Not today.", "Three in a row to me, so far."}),
    ],
)
def test_a_greeting_is_true_to_the_record(games, said):
    past = meetings(game(number, *scores) for number, scores in enumerate(games))
    remarks = [greeting(replace(RECORD, id=str(number)), past) for number in range(40)]
    assert {remark.words for remark in remarks if remark} == said and greeting(RECORD, {}) is None
    remark = next(filter(None, remarks))
    assert Banter(RECORD.characters, "", lambda: remark).remark_on(Draw(0), new_game(STANDARD).table) == remark


def test_every_member_remembers_in_words_of_their_own():
    def words(who, seat, ours):
        characters = tuple(who if each == seat else "you" if each == SOUTH else "" for each in range(4))
        past = meetings([game(1, ours, 250, characters=characters)])
        remarks = (greeting(replace(RECORD, id=str(n), characters=characters), past) for n in range(40))
        return next(filter(None, remarks)).words

    assert len({words(who, seat, ours) for who in CAST for seat in (NORTH, WEST) for ours in (0, 500)}) == 4 * len(CAST)


def test_the_news_gives_the_rating_the_places_gained_and_feats_that_are_new():
    first_win = 1 << [feat.title for feat in FEATS].index("First win")
    won = game(1, 500, 0, levels=("easy", "expert") * 2)
    helped, alone = earned([(replace(won, helped=True), first_win)]), earned([(won, first_win)])
    news = news_of(change_by(won, []), helped, alone)
    assert news.lines == [
        "Rating 1518 (+118).", "Up to 11th on the ladder, past Iris and Priya.", "New feat: First win. Win a game.",
    ]  # fmt: skip
    assert not news_of(change_by(won, []), alone, alone).feats
    again = news_of(change_by(replace(won, id="g002"), [won]), {}, helped)
    assert again.lines == [
        "Not rated: you have played this number before.",
        "New feat, with help: First win. Win a game.",
    ]


def test_a_feat_of_a_career_is_marked_if_it_needed_a_helped_game():
    wins = [(game(number, 500, 0, helped=number == 2), 0) for number in range(8)]
    assert earned(wins[:7])["On a roll"].helped and not earned(wins)["On a roll"].helped


def test_my_level_starts_below_medium_and_allows_for_partner():
    assert even_level(form([]), "expert", STANDARD) < rating_of("medium")
    assert [even_level(1500, partner, STANDARD) for partner in ("1100", "medium", "expert")] == [1300, 1500, 1750]
    for name in ("solo", "three-handed", "two-handed"):
        levels = [str(even_level(1700, "expert", preset(name)))] * 4
        assert chance_of_winning(1700, levels, preset(name).players, False) == pytest.approx(0.5, abs=0.01)


def test_my_level_follows_helped_games_and_not_autoplayed_ones():
    assert form([game(1, 500, 0, helped=True)]) > form([game(1, 500, 0, autoplayed=True)]) == form([])


@pytest.mark.parametrize("south", ["1250", "1550", "1850"])
def test_my_level_settles_on_an_even_game(south):
    games = [each for seed in range(3) for each in career(south, "medium", seed, play=False)[10:]]
    assert 0.4 < sum(each.won for each in games) / len(games) < 0.6


@pytest.mark.parametrize("strength", range(1100, 1800, 90))
def test_my_level_seats_members_at_their_own_ratings_and_keeps_chosen_chairs(strength):
    chosen = Settings(partner_level=str(strength))
    record = even_record(STANDARD, "Standard", chosen, strength)
    rivals = [CAST[record.characters[seat]].rating for seat in (EAST, WEST)]
    assert abs(sum(rating_of(record.levels[seat]) for seat in (EAST, WEST)) / 2 - strength) <= 25
    assert strength == 1100 or (record.levels[EAST], record.levels[WEST]) == really_played(map(str, rivals))
    record = even_record(STANDARD, "Standard", replace(chosen, west="dee", east="zora"), strength)
    assert record.characters == ("ruby", "zora", "you", "dee") and record.levels[WEST] == str(strength)
    numbered = even_record(STANDARD, "Standard", chosen, strength, 3)
    assert (numbered.number, numbered.characters) == (3, new_record(STANDARD, "Standard", chosen, 3).characters)


@pytest.mark.parametrize("who", CAST)
def test_a_game_from_the_ladder_seats_that_member_at_their_own_rating(who):
    chosen, (own,) = Settings(level="mine", west="otis"), really_played([CAST[who].own_level])
    record = record_with(who, STANDARD, "Standard", chosen, 1400)
    assert (record.characters[NORTH], record.levels[NORTH]) == (who, own) and len(set(record.characters)) == 4
    for name, seat in (("standard", WEST), ("solo", WEST), ("three-handed", WEST), ("two-handed", NORTH)):
        record = record_against(who, preset(name), name, chosen)
        seated = [record.characters[each] for each in record.rules.seats]
        assert (record.characters[seat], record.levels[seat]) == (who, own) and len(set(seated)) == len(seated)
