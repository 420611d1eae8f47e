"""Playing cards, undo and the comforts, through the real event loop."""

import pygame

from game.rules import Bid, Phase, PlaceBid, Play
from game.rules.seats import SOUTH
from game.ui import games
from game.ui.table.game_over import GameOver
from game.ui.table.sheets import ScoreSheet
from tests.ui.driver import Driver
from tests.ui.positions import dealt, game_until, seat, settle, south_to


def following(state):
    view = state.view(SOUTH)
    return len(view.table.tricks) == 2 and view.table.trick.cards and 1 < len(view.proper_cards) < len(view.hand)


def mid_hand():
    return game_until("classic", south_to(Phase.PLAY, following))


def played(table):
    return [card for who, card in table.match.table.plays if who == SOUTH]


def test_an_improper_card_says_why(driver):
    table = seat(driver, mid_hand())
    before = table.match.record
    driver.click(f"card:{next(card for card in table.shown.hand if card not in table.shown.proper_cards)}")
    assert table.match.record == before
    assert "were led, and you must follow suit" in driver.words()


def test_a_dragged_card_can_go_back(driver):
    table = seat(driver, mid_hand())
    before, (x, y) = table.match.record, driver.control(f"card:{table.suggested_card}").rect.center
    driver.drag((x, y), (x + 90, y + 10))
    assert table.match.record == before and not table.hand.dragging


def test_confirm_first_takes_two_clicks(driver):
    driver.app.change(confirm_play=True)
    table = seat(driver, mid_hand())
    card = table.suggested_card
    driver.click(f"card:{card}")
    assert card not in played(table)
    driver.click(f"card:{card}")
    assert card in played(table)


def test_arrows_reach_every_card(driver):
    table = seat(driver, mid_hand())
    driver.key(*["left"] * 13)
    reached = []
    for _ in table.hand.cards:
        reached.append(table.focus)
        driver.key("right")
    assert reached == [f"card:{card}" for card in table.hand.cards]


def test_a_press_that_hurries_does_nothing_else(driver):
    table = seat(driver, mid_hand())
    driver.app.speed = "slow"
    driver.key("return")
    count, presses = len(played(table)), 0
    while not table.asking:
        assert table.director.busy or not table.match.waits_for_south or table._calm > 0
        driver.drag((640, 700), (640, 700)) if presses % 2 else driver.key("return")
        presses += 1
    assert len(played(table)) == count
    assert presses < 25  # unhurried, the same stretch lasts over a hundred frames


def test_a_forced_card_plays_itself_only_when_asked_to(driver):
    record = game_until("classic", south_to(Phase.PLAY, lambda s: len(s.view(SOUTH).proper_cards) == 1))
    count = len(played(seat(driver, record)))
    assert count == sum(isinstance(action, Play) and action.seat == SOUTH for action in record.actions) % 13
    driver.app.change(play_forced=True)
    assert len(played(seat(driver, record))) > count


def test_a_certain_hand_finishes_itself(driver):
    hands = [" ".join(suit + rank for rank in "23456789TJQKA") for suit in "HDSC"]
    bids = [PlaceBid(who, Bid(tricks)) for who, tricks in ((2, 12), (3, 1), (0, 1), (1, 1))]
    table = seat(driver, dealt("classic", hands, 1, *bids))
    assert isinstance(driver.scene, ScoreSheet) and table.match.table.taken[SOUTH] == 13


def test_undo_then_save_and_resume(tmp_path):
    with Driver(tmp_path) as driver:
        table = seat(driver, mid_hand(), stored=True)
        first = table.match.view
        driver.key("return")
        settle(driver, table)
        second = table.match.view
        driver.click("Undo")
        assert table.match.view == first != second
        driver.key("y")
        assert table.match.view == second
        driver.key("u", "u", "u", "u")
        assert table.match.table.phase is Phase.BID and not table.match.can_undo
        left = table.match.view
    with Driver(tmp_path) as driver:
        driver.key("return")
        assert driver.scene.match.view == left and driver.scene.match.record.helped


def test_a_hint_points_at_a_proper_card_and_marks_the_game(driver):
    table = seat(driver, mid_hand(), stored=True)
    assert not table.match.record.helped
    driver.key("h")
    driver.step()
    hint = table.advice.hint
    assert hint.action.card in table.shown.proper_cards and hint.reason.text in driver.words()
    assert driver.app.store.load_game().helped
    driver.key("return")
    assert played(table)[-1] == hint.action.card and table.advice.hint is None


def test_an_answer_for_an_undone_position_is_dropped(driver):
    table = seat(driver, mid_hand())
    table.advice.ask()
    table.travel(table.match.undo)
    driver.step(2)
    assert table.advice.hint is None and not table.hand.raised


def test_conceding_asks_first(driver):
    table = seat(driver, game_until("classic", south_to(Phase.BID, lambda s: s.table.results)), stored=True)
    driver.key("escape")
    driver.click("Concede")
    driver.key("return")
    assert table.match.table.ending is None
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
    games.start_game(driver.app, typed.company.rules, "Classic", 4711)
    settle(driver, driver.scene)
    assert driver.scene is not typed and driver.scene.shown.hand == typed.shown.hand


def test_clicks_land_on_a_scaled_display(driver, monkeypatch):
    table = seat(driver, mid_hand())
    for density in (1.5, 2):
        pixels = pygame.Surface((960 * density, 600 * density))
        monkeypatch.setattr(type(driver.app.window), "surface", property(lambda _, pixels=pixels: pixels))
        driver.step()
        assert driver.app.ui.scale == 0.75 * density
        card = table.suggested_card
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
