"""A reason is the cause of the choice, and a mistake is explained by the card that was played."""

import json
import re
from itertools import permutations
from pathlib import Path

import pytest

from game.ai.player import COMPILED, Decision, Player, Weighed
from game.cli.engine_table import view_from
from game.coach.ideas.catalogue import IDEAS, serves
from game.coach.ideas.example import Example
from game.coach.ideas.idea import Stake
from game.coach.ideas.situation import Situation
from game.coach.notation import action_for
from game.coach.reasons.cause import Cause
from game.coach.reasons.explain import explain
from game.coach.reasons.mistakes import card_mistake, explain_mistake
from game.rules import BLIND_NIL, Look, Phase, PlaceBid, Play
from game.rules.cards import rank_name
from game.rules.seats import SOUTH
from tests.coach.reasons.positions import NAMES, positions
from tests.coach.reasons.truth import Truth

CASES = list(map(json.loads, (Path(__file__).parents[2] / "fixtures" / "reasons.jsonl").read_text().splitlines()))
PLAYER = Player("expert", 1, effort=1 if COMPILED else 16)


@pytest.mark.parametrize("case", CASES, ids=[each["choice"] for each in CASES])
def test_a_reason_that_once_misled_now_gives_the_cause(case):
    view = view_from(case["request"])
    text = explain(view, Decision(action_for(case["choice"], view.seat), "certain"), player=PLAYER).text
    assert re.search(case["says"], text) and not re.search(case["never"], text), text


def test_a_finesse_says_what_beats_the_card():
    view = Example("Q84.AQJT.765.53", "3 2 3 3 H4", "HT").view
    text = explain(view, Decision(Play(SOUTH, "HT")), NAMES).text
    assert text.startswith("Only the king beats your 10. Unless Otis has it") and "keep the ace" in text


def test_cards_are_called_alike_only_when_all_of_them_were_weighed_alike():
    view = view_from(CASES[2]["request"])
    plays = [Play(SOUTH, card) for card in ("CT", "C8", "S7")]

    def said(weighed):
        return explain(view, Decision(plays[0], "habit", tuple(Weighed(each, 5.0, 0.0) for each in weighed))).text

    assert "whichever card" in said(plays)
    assert "whichever card" not in said(plays[:2])  # the third was dropped as certainly worse


def test_a_discard_says_why_that_suit():
    view = Example("..K5.98654", "3 3 3 3 HA H3 H4 H6 HK H5 SK H7 SA S2 S3 S4 SQ S5 S6 S7 SJ S8 S9 ST H8 H9", "D4").view
    assert "clubs" in explain(view, Decision(Play(SOUTH, "D4")), NAMES).text


def test_a_mistake_names_the_card_played_and_an_idea_that_bears_on_the_stake():
    count = 0
    for state in [each for each in positions() if each.table.phase is Phase.PLAY][::40]:
        at = Situation(state.view(state.table.turn), NAMES)
        for card, better in permutations(at.proper[:1] + at.proper[1:][-1:], 2):
            for stake in () if at.equal(card, better) else Stake:
                principle, text = card_mistake(at, card, better, Cause((stake,), card))
                assert text.startswith(f"The {rank_name(card)}")
                assert principle is None or serves(IDEAS[principle], stake)
                assert "be trumped" not in text or Truth(state, card, text).rivals_hold_spades
                count += 1
    assert count > 1000


def test_a_card_that_lets_them_off_a_set_is_not_blamed_for_bags():
    view = view_from(CASES[2]["request"])
    text = explain_mistake(view, Play(SOUTH, "S7"), Play(SOUTH, "CT"), PLAYER, NAMES).text
    assert text.startswith("The 7 of spades") and "set them" in text and "bag" not in text


def test_a_blind_nil_turned_down_is_judged_by_the_nil():
    view = Example("", "3 look 6 2", "look", scores=(0, 150)).view
    text = explain_mistake(view, Look(SOUTH), PlaceBid(SOUTH, BLIND_NIL), Player("expert", effort=0.2), NAMES).text
    assert re.search(r"Blind nil .*lives.*, for 200 points\.$", text), text
