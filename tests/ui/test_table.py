"""Playing cards, undo and the comforts, through the real event loop."""

import gc
import types

import pygame
import pytest

from game.rules import Bid, Phase, PlaceBid, Play
from game.rules.cards import Pack
from game.rules.seats import SOUTH
from game.ui.table.dialogs.game_over import GameOver
from game.ui.table.dialogs.score_sheet import ScoreSheet
from tests.ui.driver import Driver
from tests.ui.positions import dealt, game_until, seat, settle, south_to, suggested


def following(state):
    view = state.view(SOUTH)
    return len(view.table.tricks) == 2 and view.table.trick.cards and 1 < len(view.proper_cards) < len(view.hand)


def mid_hand():
    return game_until("classic", south_to(Phase.PLAY, following))


def played(table):
    return [card for who, card in table.live.match.table.plays if who == SOUTH]


def test_an_improper_card_says_why(driver):
    table = seat(driver, mid_hand())
    before = table.live.match.record
    driver.click(
        f"card:{next(card for card in table.live.state.shown.hand if card not in table.live.state.shown.proper_cards)}"
    )
    assert table.live.match.record == before
    assert "were led, and you must follow suit" in driver.words()


def test_a_dragged_card_can_go_back(driver):
    table = seat(driver, mid_hand())
    before, (x, y) = table.live.match.record, driver.control(f"card:{suggested(table)}").rect.center
    driver.drag((x, y), (x + 90, y + 10))
    assert table.live.match.record == before and not table.hand.dragging


def test_confirm_first_takes_two_clicks(driver):
    driver.app.prefs.change(confirm_play=True)
    table = seat(driver, mid_hand())
    card = suggested(table)
    driver.click(f"card:{card}")
    assert card not in played(table)
    driver.click(f"card:{card}")
    assert card in played(table)


def test_arrows_reach_every_card(driver):
    table = seat(driver, mid_hand())
    driver.key(*["left"] * 13)
    reached = []
    for _ in table.hand.spots(table.live.state):
        reached.append(table.focus)
        driver.key("right")
    assert reached == [f"card:{card}" for card in table.hand.spots(table.live.state)]


def test_a_press_that_hurries_does_nothing_else(driver):
    table = seat(driver, mid_hand())
    driver.app.prefs.speed = "slow"
    driver.key("return")
    count, presses = len(played(table)), 0
    while not table.live.asking:
        assert table.live.director.busy or not table.live.match.waits_for_south or table.live._calm > 0
        driver.drag((640, 700), (640, 700)) if presses % 2 else driver.key("return")
        presses += 1
    assert len(played(table)) == count
    assert presses < 25  # unhurried, the same stretch lasts over a hundred frames


def test_a_forced_card_plays_itself_only_when_asked_to(driver):
    record = game_until("classic", south_to(Phase.PLAY, lambda s: len(s.view(SOUTH).proper_cards) == 1))
    count = len(played(seat(driver, record)))
    assert count == sum(isinstance(action, Play) and action.seat == SOUTH for action in record.actions) % 13
    driver.app.prefs.change(play_forced=True)
    assert len(played(seat(driver, record))) > count


def test_a_certain_hand_finishes_itself(driver):
    hands = [" ".join(suit + rank for rank in "23456789TJQKA") for suit in "HDSC"]
    bids = [PlaceBid(who, Bid(tricks)) for who, tricks in ((2, 12), (3, 1), (0, 1), (1, 1))]
    table = seat(driver, dealt("classic", hands, 1, *bids))
    assert isinstance(driver.scene, ScoreSheet) and table.live.match.table.taken[SOUTH] == 13


def test_undo_then_save_and_resume(tmp_path):
    with Driver(tmp_path) as driver:
        table = seat(driver, mid_hand(), stored=True)
        first = table.live.match.view
        driver.key("return")
        settle(driver, table)
        second = table.live.match.view
        driver.click("Undo")
        assert table.live.match.view == first != second
        driver.key("y")
        assert table.live.match.view == second
        driver.key("u", "u", "u", "u")
        assert table.live.match.table.phase is Phase.BID and not table.live.match.can_undo
        left = table.live.match.view
    with Driver(tmp_path) as driver:
        driver.key("return")
        assert driver.scene.live.match.view == left and driver.scene.live.match.record.helped


def test_a_hint_points_at_a_proper_card_and_marks_the_game(driver):
    table = seat(driver, mid_hand(), stored=True)
    assert not table.live.match.record.helped
    driver.key("h")
    driver.step()
    hint = table.live.state.hint
    assert hint.action.card in table.live.state.shown.proper_cards and hint.reason.text in driver.words()
    assert driver.app.store.load_game().helped
    driver.key("return")
    assert played(table)[-1] == hint.action.card and table.live.state.hint is None


def test_an_answer_for_an_undone_position_is_dropped(driver):
    table = seat(driver, mid_hand())
    driver.app.stack.top.key("h")
    table.live.undo()
    driver.step(2)
    assert table.live.state.hint is None and not table.live.state.raised


def test_conceding_asks_first(driver):
    table = seat(driver, game_until("classic", south_to(Phase.BID, lambda s: s.table.results)), stored=True)
    driver.key("escape")
    driver.click("Concede")
    driver.key("return")
    assert table.live.match.table.ending is None
    driver.click("Concede", "Concede")
    driver.until(lambda: isinstance(driver.scene, GameOver))
    assert [each.won for each in driver.app.store.summaries()] == [False]


def test_a_new_game_asks_before_replacing_the_saved_one(driver):
    record = mid_hand()
    seat(driver, record, stored=True)
    driver.key("escape")
    driver.click("Save and leave", "Play", "Keep it")
    assert driver.app.store.load_game().id == record.id
    driver.click("Play", "Start the new game")
    assert driver.app.store.load_game().id != record.id
    assert driver.app.store.load_past(record.id).actions == record.actions


def test_a_typed_number_gives_that_games_deals(driver):
    driver.click("Game number")
    driver.type("4 711")
    driver.key("return")
    settle(driver, typed := driver.scene)
    driver.app.routes.new_game(typed.live.state.company.rules, "Classic", 4711)
    settle(driver, driver.scene)
    assert driver.scene is not typed and driver.scene.live.state.shown.hand == typed.live.state.shown.hand


def test_clicks_land_on_a_scaled_display(driver, monkeypatch):
    table = seat(driver, mid_hand())
    for density in (1.5, 2):
        pixels = pygame.Surface((960 * density, 600 * density))
        monkeypatch.setattr(type(driver.app.window), "surface", property(lambda _, pixels=pixels: pixels))
        driver.step()
        assert driver.app.ui.scale == 0.75 * density
        card = suggested(table)
        x, y = driver.control(f"card:{card}").rect.center
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.post(kind, pos=(x * 0.75, y * 0.75), button=1)
        settle(driver, table)
        assert played(table)[-1] == card


def test_the_picture_is_the_same_whatever_the_others_hold(driver):
    suits = {suit: [suit + rank for rank in "23456789TJQKA"] for suit in "SHDC"}
    pictures = []
    for north, east, west in ("HDC", "CHD"):
        hands = [" ".join(suits[each]) for each in (north, east, "S", west)]
        seat(driver, dealt("classic", hands))
        pictures.append(pygame.image.tobytes(driver.app.ui.surface, "RGB"))
    assert pictures[0] == pictures[1]


def reachable(root):
    """Every object that can be got at from this one, leaving out classes and the pack, which lists every card."""
    found, waiting = {}, [root]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, type | types.ModuleType | Pack):
            found[id(each)] = each
            waiting += gc.get_referents(each)
    return found.values()


@pytest.mark.parametrize("rules", ["classic", "champs"])
def test_no_hidden_card_can_be_reached_from_the_tables_state(driver, rules):
    table = seat(driver, game_until(rules, south_to(Phase.PLAY, following)))
    driver.key("h")
    driver.step()
    state, hands = table.live.state, table.live.match._state.hands
    cards = {each for each in reachable(state) if isinstance(each, str)}
    assert state.hint and state.number is None and cards >= set(hands[SOUTH])
    assert not cards & {card for who, hand in enumerate(hands) if who != SOUTH for card in hand}
