"""The coach's screens, for the renderer and the layout test."""

import random
from dataclasses import replace
from unittest.mock import patch

from game.coach.ideas.catalogue import IDEAS
from game.coach.lessons.course import LESSONS
from game.coach.puzzles.notebook import Notebook, shipped
from game.coach.review.hands import split
from game.match.records import Terms
from game.match.tournament import Tournament, new_sheet
from game.rules import preset
from game.storage.games.summary import summarise
from game.storage.progress.brackets import Result
from tests.coach.review.games import played
from tests.ui.positions import settle
from tests.ui.screens import screen


def summaries(count):
    """A made-up history of a player who is slowly improving."""
    rng = random.Random(count)
    games = [summarise(played(name), split(played(name)).last.table) for name in ("classic", "champs", "solo")]
    games.append(replace(games[0], rules_name="Пятница chez Zoë, with the long name", ending="replaced"))
    return [
        replace(
            rng.choice(games),
            started=f"2026-09-{28 - 27 * age // count:02}T20:{rng.randrange(60):02}:00",
            won=rng.random() < 0.6,
            helped=rng.random() < 0.3,
            lost=(lost := 9 * abs(rng.gauss(8 + 20 * age / count, 5))),
            slips=lost / 2,
            graded_hands=9,
        )
        for age in range(count)
    ]


@screen
def history(driver):
    for name, count in (("empty", 0), ("", 30), ("long", 10_000)):
        driver.app.store.summaries = lambda _=None, count=count: summaries(count)
        driver.open("history")
        driver.step(2)
        yield name
    del driver.app.store.summaries


@screen
def honours(driver):
    def tabs(suffix):
        driver.open("history")
        for tab in ("Your game", "Ladder", "Trophies"):
            driver.click(f"tab:{tab}")
            driver.until(lambda: not driver.app.routes.past.honours.busy)
            yield f"{tab.split()[-1].lower()}{suffix}"

    store = driver.app.store
    yield from tabs("-empty")
    for number in range(1, 7):
        store.finish_game(played(("standard", "champs")[number % 2], number))
    won = tuple(Result(game, (350, 200), 0, "target") for game in range(3))
    sheet = new_sheet(Terms(preset("champs"), "Champs", 4, number=1), driver.app.prefs.settings)
    first = sorted(sheet.teams, key=lambda team: "you" not in team.characters)
    Tournament.begin(store, driver.app.thinkers, replace(sheet, teams=tuple(first), results=won))
    mistakes = [("cover-nil", 140.0, shipped()[0]), ("protect-honours", 33.0, None), ("count-tricks", 61.0, None)]
    Notebook(store.documents).note_hand("a hand", mistakes)
    yield from tabs("")


@screen
def ideas(driver):
    scene = driver.open("learn", "cover-nil")
    yield ""
    for key in ("run-winners", "go-blind", "keep-or-discard", "pass-dangers", "team-bid"):
        scene.ideas.idea = IDEAS[key]
        yield key
    driver.click("tab:Puzzles")
    yield "puzzles"
    driver.click("topic:LEADS")
    table = driver.scene
    settle(driver, table)
    yield "puzzle"
    state = table.live.state
    table.live.pick(next(card for card in state.view.proper_cards if card[0] != state.answer.card[0]))
    yield "puzzle-wrong"
    table.live.act(state.answer)
    driver.until(lambda: table.live.pause)
    yield "puzzle-right"


@screen
def lessons(driver):
    driver.app.prefs.change(lessons_done=("tricks",))
    scene = driver.open("learn")
    yield ""
    for lesson in LESSONS[1], LESSONS[4]:
        scene.lessons.start(lesson)
        table = driver.scene
        for _ in range(2):
            driver.until(lambda table=table: table.live.pause)
            table.live.proceed()
        driver.until(lambda table=table: table.live.asking)
        yield lesson.key
        table.close()


@screen
def drills(driver):
    driver.open("learn")
    driver.click("tab:Drills")
    yield ""
    with patch("game.ui.screens.learn.drill.random_number", lambda: 7):
        driver.click("drill:bidding")
        yield "bid"
        driver.click("bid:0")
        driver.until(lambda: driver.scene.answer)
        yield "bid-answered"
        driver.click("Back", "drill:counting")
    yield "count"
    while driver.control("Next"):
        driver.click("Next")
    yield "count-question"
    driver.key("return", "return", "return")
    yield "count-answered"
