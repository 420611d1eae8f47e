import re
from collections import Counter
from dataclasses import replace

import pytest

from game.ai.player import Player, decide
from game.club.characters import ANYONE, CAST, seat_characters
from game.club.remarks import Banter
from game.club.seating import players_of
from game.club.voices import VOICES
from game.rules import apply, new_game
from game.rules.results import HandResult
from game.rules.seats import EAST, NORTH, SOUTH, WEST
from game.storage.preferences.settings import CHARACTERS
from tests.ai.positions import turns
from tests.coach.review.games import played

OCCASION = {line: occasion for voice in VOICES.values() for occasion, lines in voice.items() for line in lines}


def test_the_club_has_sixteen_members_with_a_style_and_a_voice_each():
    assert {*CAST, ANYONE} == set(CHARACTERS) and set(CAST) == set(VOICES)
    assert len({each.style for each in CAST.values()}) == 16
    assert len(OCCASION) == sum(len(lines) for voice in VOICES.values() for lines in voice.values())
    assert not [
        line for line in OCCASION if re.search(r"\b(ace|king|queen|jack|joker|void|clubs|hearts|diamonds)\b", line)
    ]


@pytest.mark.parametrize(
    "chosen", [("ruby", ANYONE, ANYONE), ("dee", "sal", "jun"), ("dee", "dee", "dee"), (ANYONE,) * 3]
)
@pytest.mark.parametrize("level", [None, "easy", "expert"])
def test_four_different_people_sit_down_in_the_chairs_chosen(chosen, level):
    seated = seat_characters(*chosen, 3, level)
    assert len(set(seated)) == 4 and seated[SOUTH] == "you" and chosen[0] in (ANYONE, seated[NORTH])
    if chosen[1] == "sal":
        assert (seated[WEST], seated[EAST]) == ("sal", "jun")
    elif level:
        assert {CAST[seated[seat]].level for seat in (EAST, WEST)} == {level}


def test_a_numbered_game_has_the_company_that_it_had_in_the_release():
    assert seat_characters("ruby", ANYONE, ANYONE, 3) == ("ruby", "felix", "you", "mina")


def test_only_the_players_side_keeps_their_agreements():
    players = players_of(replace(played(hands=1), conventions=("big-five",), nil_readiness="rarely"))
    assert [bool(each.conventions) for each in players] == [True, False, True, False]
    assert [each.nil_readiness for each in players] == ["rarely", *["normally"] * 3]


def test_a_style_of_play_shows_in_the_cards():
    def trump_leads(name):
        leads = [view for view in turns("standard") if not view.table.trick.cards][:400]
        return sum(decide(view, Player(style=CAST[name].style)).action.card[0] == "S" for view in leads)

    assert trump_leads("walt") < trump_leads("ruby") < trump_leads("marcus")


def remarks(record, resume_every=None):
    state, banter = new_game(record.rules), Banter(record.characters, record.id)
    for count, action in enumerate(record.actions):
        if resume_every and not count % resume_every:
            banter = Banter(record.characters, record.id)
        state, events = apply(state, action)
        yield from (
            (remark, event, state.table) for event in events if (remark := banter.remark_on(event, state.table))
        )


def test_remarks_fit_what_happened_and_none_is_repeated_even_after_resuming():
    heard = Counter()
    for number, rules in enumerate(["standard", "champs", "suicide", "solo"] * 3):
        record = replace(played(rules, number), id=f"game {number}")
        said = list(remarks(record, resume_every=7))
        assert len({remark.words for remark, _, _ in said}) == len(said)
        for (seat, words), event, table in said:
            occasion, side = OCCASION[words], table.rules.side_of(seat)
            assert words in VOICES[record.characters[seat]][occasion]
            assert occasion != "boston" or event.boston == side
            if isinstance(event, HandResult) and occasion not in ("comeback", "boston"):
                ours, theirs = event.sides[side], [each for s, each in enumerate(event.sides) if s != side]
                assert any(each.has("set") for each in theirs) if occasion == "set-them" else ours.has(occasion)
            assert occasion != "lost-nil" or event.seat == seat
            assert occasion != "broke-nil" or table.rules.side_of(event.seat) != side
            assert occasion not in ("won", "lost") or (table.ending.winner == side) == (occasion == "won")
            heard[occasion] += 1
    assert set(heard) >= {"hello", "made", "set", "set-them", "nil", "lost-nil", "broke-nil", "comeback", "won"}
