"""The table at its fullest, at the smallest size: nothing may hide a card in play or a control, or leave the window."""

from dataclasses import replace

import pytest
from pygame import FRect

from game.match.mode import Mode
from game.rules import NIL, Phase, PlaceBid, Rules, preset
from game.rules.seats import NORTH, SOUTH
from game.text.referee import play_faster
from game.ui.kit import widgets
from game.ui.table.dialogs.score_sheet import ScoreSheet
from game.ui.table.explanations import EXPLANATIONS
from tests.ui.covering import covered
from tests.ui.positions import game_until, seat, settle, south_to
from tests.ui.screens import quiet_driver
from tests.ui.test_champs import improper
from tests.ui.test_layout import faults


class Wordy(Mode):
    def note(self, view):
        return "A lesson can have a good deal to say about one card, and it must all be there to read. " * 3


def last_to_play(state):
    table = state.table
    return (
        len(table.trick.cards) == table.rules.players - 1
        and len(state.view(SOUTH).proper_cards) > 1
        and improper(state.view(SOUTH))
    )


def positions():
    def nil(state):
        return PlaceBid(SOUTH, NIL) if NIL in state.view(SOUTH).legal_bids else None

    yield game_until("classic", south_to(Phase.PLAY, last_to_play))
    yield game_until("three-handed", south_to(Phase.PLAY, last_to_play))
    yield game_until("two-handed", south_to(Phase.PICK, lambda state: len(state.table.picks) > 20))
    yield game_until("standard", south_to(Phase.BID))
    yield game_until(Rules(nil_pass=4), south_to(Phase.PASS), nil)
    yield game_until(replace(preset("champs"), nil=100), south_to(Phase.COUNT))
    yield game_until("champs", south_to(Phase.PLAY, last_to_play))


POSITIONS = list(positions())


def hubbub(driver, table):
    """Gives the faults with everyone talking at once."""
    notes, ui = table.live.director.notes, driver.app.ui
    for line in sorted(EXPLANATIONS.values(), key=len)[-2:]:
        notes.tip(line)
    notes.caption(play_faster(5))
    for each in table.live.match.table.rules.seats:
        notes.say(each, "Twelve? I doubt that. I make it ten in all.")
    driver.app.refresh()
    driver.step()
    # Contrast is another test's affair, which leaves the ink out in order to measure it.
    found = [*covered(ui, table), *(each for each in faults(ui, zoom=ui.text_scale) if "contrast" not in each)]
    return [f"{table.live.state.rules_name}, {table.live.state.question}: {each}" for each in found]


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("normal", "cards"),
        ("largest", "cards"),
        *(pytest.param(text, "tiles", marks=pytest.mark.thorough) for text in ("normal", "large", "largest")),
    ],
)
def test_nothing_covers_a_card_in_play_or_a_control(tmp_path, text, pieces):
    found = []
    with quiet_driver(tmp_path, (960, 600), pieces, text, tracker=True) as driver:
        for record in POSITIONS:
            table = seat(driver, record)
            found += hubbub(driver, table)
            driver.key("h")
            found += hubbub(driver, table)
        table.live.pick(improper(table.live.state.shown)[0])
        found += hubbub(driver, table)
        driver.click("Renege")
        settle(driver, table)
        found += hubbub(driver, table)
        for record in POSITIONS[:4]:
            table = driver.open("table", Wordy(record))
            settle(driver, table)
            found += hubbub(driver, table)
    assert not found, "\n".join(found)


def test_the_check_finds_a_bubble_over_a_card_and_a_button(driver):
    table, ui = seat(driver, POSITIONS[0]), driver.app.ui
    assert not list(covered(ui, table))
    widgets.bubble(ui, FRect(420, 300, 90, 60))
    widgets.bubble(ui, driver.control("Hint").rect.inflate(0, 80))
    found = " ".join(covered(ui, table))
    assert all(words in found for words in ("the card", "'Hint' is covered", "the control Hint"))


def test_a_remark_on_the_hand_is_shown_on_its_score_sheet(driver):
    table = seat(driver, game_until("champs", lambda state: state.table.phase is Phase.SCORE))
    driver.key("return")
    driver.until(lambda: isinstance(driver.scene, ScoreSheet))
    assert not table.live.director.notes.speech()
    table.live.say(NORTH, "Just as I planned.", 3)
    driver.app.stack.push(ScoreSheet(driver.app.stack, table.live, table.live.director.notes.hand_over()))
    driver.step()
    assert "Ruby: “Just as I planned.”" in driver.words()
