"""The coach at the table: ratings, the check for blunders, playing out, the highlight, and puzzles."""

from dataclasses import replace
from datetime import date

import pytest

from game.coach.aids import nothing_at_stake
from game.coach.puzzles.notebook import Notebook, due_today, shipped
from game.rules import NIL, Phase, PlaceBid
from game.rules.seats import SOUTH
from game.ui.table.dialogs.score_sheet import ScoreSheet
from game.ui.table.state import Question
from tests.ui.positions import game_until, seat, settle, south_to


def holding_the_ace_of_spades():
    return game_until("classic", south_to(Phase.BID, lambda state: "SA" in state.hands[SOUTH]))


def a_free_lead():
    return game_until("classic", south_to(Phase.PLAY, lambda state: not state.table.trick.cards))


def test_a_blunder_is_asked_about_once_and_that_is_help(driver):
    driver.app.prefs.change(blunder_check=True)
    table = seat(driver, holding_the_ace_of_spades())
    driver.key("0", "return")
    assert table.live.asking.question is Question.BLUNDER and "the ace of spades" in driver.words()
    assert table.live.match.record.helped and table.live.match.table.bid_of(SOUTH) is None
    driver.click("Think again")
    settle(driver, table)
    driver.key("0", "return")
    assert table.live.match.table.bid_of(SOUTH) == NIL
    table = seat(driver, holding_the_ace_of_spades())
    driver.key("0", "return")
    driver.click("Bid it anyway")
    assert table.live.match.table.bid_of(SOUTH) == NIL


@pytest.mark.parametrize("wanted", [True, False])
def test_a_sound_choice_or_a_check_that_is_off_stops_nobody(driver, wanted):
    driver.app.prefs.change(blunder_check=wanted)
    table = seat(driver, holding_the_ace_of_spades())
    driver.key(*(["return"] if wanted else ["0", "return"]))
    assert table.live.match.table.bid_of(SOUTH) and not table.live.match.record.helped


def test_a_choice_waits_for_a_slow_check_and_is_then_stopped(driver):
    driver.app.prefs.change(blunder_check=True)
    driver.app.thinkers.players.poll = lambda: False
    table = seat(driver, holding_the_ace_of_spades())
    table.live.act(PlaceBid(SOUTH, NIL))
    driver.step(40)
    assert table.live.match.table.bid_of(SOUTH) is None
    del driver.app.thinkers.players.poll
    driver.step(2)
    assert table.live.asking.question is Question.BLUNDER


def test_a_hint_rates_every_card_that_can_be_played(driver):
    table = seat(driver, a_free_lead())
    driver.key("h")
    driver.step()
    state = table.live.state
    verdicts = {card: driver.control(f"card:{card}").value for card in state.view.proper_cards}
    assert (
        set(verdicts.values()) <= {"best", "sound", "mistake", "blunder"} and verdicts[state.hint.action.card] == "best"
    )


def test_the_rest_plays_itself_only_when_nothing_is_at_stake(driver):
    table = seat(driver, a_free_lead())
    driver.key("p")
    assert not driver.control("Play out the rest") and not table.live.match.table.trick.cards
    table = seat(driver, game_until("champs", south_to(Phase.PLAY, lambda state: nothing_at_stake(state.view(SOUTH)))))
    driver.click("Play out the rest")
    driver.until(lambda: table.live.asking or isinstance(driver.scene, ScoreSheet))
    assert len(table.live.match.table.tricks) == 13 and not table.live.match.record.helped


def test_the_last_card_needs_no_click(driver):
    driver.app.prefs.change(finish_hands=False)
    seat(driver, game_until("classic", south_to(Phase.PLAY, lambda state: len(state.hands[SOUTH]) == 1)))
    assert isinstance(driver.scene, ScoreSheet) and "You " in driver.words()


def test_the_highlight_is_no_advice_and_hides_from_the_mouse(driver):
    table = seat(driver, a_free_lead())
    view = table.live.state.view
    lowest = min(map(view.rules.pack.strength, view.proper_cards))
    assert view.rules.pack.strength(table.focus.removeprefix("card:")) == lowest
    assert not any(piece.glow or piece.spot.lift for piece in table.stage.pieces.values())
    driver.drag((640, 300), (640, 300))
    assert table.hand.by_pointer
    driver.key("return")
    assert not table.hand.by_pointer and table.live.match.view == view
    driver.key("return")
    assert table.live.match.view != view


def test_the_tracker_shows_what_is_still_out(driver):
    driver.app.prefs.change(tracker=True)
    table = seat(driver, a_free_lead())
    view = table.live.state.view
    gone = {*view.hand, *(card for _, card in view.table.plays)}
    hearts = "  ".join(rank.replace("T", "10") for rank in "AKQJT98765432" if f"H{rank}" not in gone)
    assert "NOT YET PLAYED" in driver.words() and f"| {hearts} |" in driver.words()


def answer(driver, miss_first):
    table = driver.scene
    settle(driver, table)
    right = table.live._mode._right
    if miss_first:
        view = table.live.state.view
        driver.click(next(f"card:{card}" for card in view.proper_cards if card not in {each.card for each in right}))
        assert "Not the" in driver.words() and table.live.match.view == view
    table.live.act(right[0])
    driver.until(lambda: table.live.pause)
    assert "Right." in driver.words()
    driver.click("Next")
    driver.until(lambda: driver.scene is not table)


def test_a_puzzle_is_solved_only_at_the_first_try(driver):
    driver.open("learn", "cover-nil")
    driver.click("Puzzles")
    answer(driver, miss_first=True)
    answer(driver, miss_first=False)
    second = [each for each in shipped() if each.idea == "cover-nil"][1]
    assert Notebook(driver.app.store.documents).read().solved == (second.id,)


def test_a_blunder_in_a_game_comes_back_on_later_days_until_it_is_solved(driver):
    notebook = Notebook(driver.app.store.documents)
    table = seat(driver, holding_the_ace_of_spades(), stored=True)
    driver.key("0", "return")
    while not table.live.match.table.results:
        driver.key("return")
    driver.step(3)
    progress = notebook.read()
    assert progress.costs["nil-hand"].points > 50 and not due_today(progress)
    bid = progress.own[0]
    assert bid.state().view(SOUTH).legal_bids and PlaceBid(SOUTH, NIL) not in bid.answers()
    for miss_first, left in ((True, 1), (False, 0)):
        notebook._write(
            replace(
                progress,
                own=(replace(next(each for each in shipped() if each.idea == "cover-nil"), due=str(date.today())),),
            )
        )
        driver.app.stack.go_home()
        driver.open("learn")
        driver.click("tab:Puzzles", "own")
        answer(driver, miss_first)
        assert len(notebook.read().own) == left and not due_today(notebook.read())
