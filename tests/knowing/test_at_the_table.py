"""The club gets to know the player, and says so."""

from dataclasses import replace

import pytest

from game.ai.player import Player, decide, suggest
from game.ai.reading.learning import Impression
from game.ai.tendencies import STRANGERS, USUAL, Tendencies
from game.club.acquaintance import impression_from, knowing, known_in, observations, with_known
from game.club.impressions import announcement, as_seen
from game.coach.allowances import allowed_for
from game.coach.hint import hint
from game.coach.opinion import Coach
from game.rules import Deal, Phase, preset
from game.rules.dealing import deal_hands
from game.rules.seats import EAST, NORTH, SOUTH
from game.storage.games.record import Handover, Known
from game.storage.store import Store
from tests.ai.positions import dealt, medium_on
from tests.knowing.people import game, with_history
from tests.knowing.test_learning import norths_turns, south_is
from tests.ui.conftest import no_real_voice, no_syncing, unpainted  # noqa: F401
from tests.ui.driver import Driver

pytestmark = pytest.mark.usefixtures("unpainted")
TIMID = Tendencies(overbid=-1)
RAISED = "That is more than the cards call for, to allow for your low bids."
LEARNED = pytest.approx(TIMID, abs=0.25)


def sit_down(driver, number=3, count=0, **changes):
    """Gives what partner said before the player was first asked anything, and the table."""
    table, said = driver.open("resume", replace(game("timid", number, count), **changes)), []
    while not table.live.asking:
        if "A word from" in driver.words():
            said.append(driver.words())
        driver.key("return") if driver.scene is not table else driver.step()
    return " ".join(said), table.live


def test_partner_says_it_once_and_everyone_allows_for_it(tmp_path):
    with Driver(tmp_path) as driver:
        with_history(driver.app.store)
        said, live = sit_down(driver)
        assert said.count("about a trick shy, so I’ll bid up a little") == 1
        assert live.match.player(NORTH).knows[SOUTH] == live.match.player(EAST).knows[SOUTH] == LEARNED
    with Driver(tmp_path) as driver:
        said, live = sit_down(driver, 4)
        assert not said and known_in(live.match.record, 1) == LEARNED


@pytest.mark.parametrize(
    ("settings", "history", "record"),
    [
        ({"learns_you": False}, {}, {}),
        ({"known_since": "2020-01-02T13:00:00"}, {}, {}),
        ({}, {"helped": True}, {}),
        ({}, {"autoplayed": True}, {}),
        ({"partner_allows": ("overbid -1",)}, {}, {"numbered": True}),
    ],
)
def test_when_nothing_is_known(tmp_path, settings, history, record):
    with Driver(tmp_path, **settings) as driver:
        with_history(driver.app.store, **history)
        said, live = sit_down(driver, **record)
        assert not said and not live.match.record.known
        assert len(driver.app.store.summaries()) == 2


def test_a_numbered_game_learns_from_its_own_hands_and_keeps_that_to_itself(tmp_path):
    with Driver(tmp_path) as driver:
        said, live = sit_down(driver, 1, 10, numbered=True)
        assert "shy" in said and live.match.record.known[0].hand == 11
        assert not driver.app.prefs.settings.partner_allows


def test_partner_says_when_she_stops(tmp_path):
    with Driver(tmp_path, partner_allows=("overbid -1", "overbid", "nil nan", "luck 3")) as driver:
        with_history(driver.app.store, "steady")
        said, live = sit_down(driver)
        assert "on the mark lately" in said and not live.match.record.known
        assert not driver.app.prefs.settings.partner_allows


def test_starting_afresh_forgets_the_habit_and_keeps_the_games(tmp_path):
    with Driver(tmp_path) as driver:
        with_history(driver.app.store)
        driver.open("history")
        driver.click("tab:Club’s view")
        driver.until(lambda: "You bid about a trick under your cards" in driver.words())
        driver.click("Start afresh")
        driver.click("Start afresh")
        driver.until(lambda: driver.words().count("Nothing to go by yet") == 5)
        assert len(driver.app.store.summaries()) == 2


def test_only_the_players_own_finished_hands_are_evidence():
    record = game("timid", 1)
    advised = replace(record, helped=True, handover=Handover("help", 1, 0.5, 0.5), advised_hands=(2, 5))
    assert observations(advised) == [each for hand, each in enumerate(observations(record), 1) if hand not in (2, 5)]
    longer = game("timid", 1, 10).actions
    at = next(at for at in range(len(record.actions), len(longer)) if isinstance(longer[at], Deal))
    for number in (1, 2):  # whatever the cards of the hand in play
        deal = Deal(deal_hands(record.rules, number, 7, 0))
        assert observations(replace(record, actions=(*longer[:at], deal))) == observations(record)


def test_a_released_game_is_learned_from_and_a_damaged_one_passed_over(tmp_path):
    store = Store(tmp_path)
    with_history(store)
    paths = [store.past_path(each.id) for each in store.summaries()]
    store.close()
    (bad := tmp_path / "bad.json").write_text("{")
    assert b'"version": 3' not in paths[0].read_bytes()
    assert impression_from([bad, *paths]).noticed == LEARNED


def test_what_was_known_in_each_hand_is_kept():
    record = with_known(with_known(game("timid", 1), 3, TIMID), 5, USUAL)
    assert [known_in(record, hand) for hand in (2, 3, 4, 5)] == [USUAL, TIMID, TIMID, USUAL]
    assert with_known(record, 5, TIMID).known == (Known(3, "overbid", -1),)
    wild = replace(record, known=(Known(1, "spread", 0), Known(1, "strays", -100), Known(1, "overbid", 100)))
    assert decide(norths_turns("classic", 1)[0], knowing(Player("hard", effort=0.05), wild, 1))


def test_the_hint_does_not_correct_what_partner_is_correcting():
    record, coach = with_known(game("timid", 1), 1, TIMID), Coach(effort=0.03)
    states = (dealt(preset("classic"), number, dealer=EAST) for number in range(8))
    views = [medium_on(state, lambda now: now.table.turn == SOUTH).view(SOUTH) for state in states]
    plain, allowing = ([hint(view, each) for view in views] for each in (coach, coach.in_hand(record, 1)))
    assert sum(each.action.bid.tricks for each in allowing) <= sum(each.action.bid.tricks for each in plain) - 3
    assert any("Partner is bidding about a trick over" in each.reason.text for each in allowing)
    assert coach.in_hand(replace(record, levels=("easy",) * 4), 1).knows == STRANGERS


def test_why_names_the_habit_just_when_it_changed_the_choice():
    player, named = Player(knows=south_is(overbid=-0.5, signals=0.1)), []
    for view in norths_turns("classic", 10):
        action = decide(view, player).action
        named.append(allowed_for(view, action, player))
        assert named[-1] == (RAISED if action != suggest(view) else "")
    assert any(named) and not all(named)


def test_why_at_the_table(tmp_path):
    with Driver(tmp_path) as driver:
        with_history(driver.app.store)
        for number in range(3, 9):
            live = sit_down(driver, number)[1]
            while live.match.table.phase is not Phase.PLAY or not live.asking:
                driver.key("return")
            driver.key("w")
            driver.step()
            if RAISED in driver.words():
                return
    pytest.fail("partner never said so")


def test_words():
    assert as_seen("overbid", Impression(hands=(212,) * 4, noticed=Tendencies(-0.5))) == (
        "You bid about half a trick under your cards, over 212 hands."
    )
    assert announcement(TIMID, Tendencies(-1.5), preset("classic")) == ""
    assert "I’ll count down" in announcement(TIMID, Tendencies(1), preset("champs"))
