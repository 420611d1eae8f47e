"""The coach's screens, for the renderer and the layout test."""

import random
from dataclasses import replace

from game.coach.lessons.course import LESSONS
from game.coach.review.hands import split
from game.storage.summary import summarise
from tests.coach.review.games import played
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
            skill=rng.gauss(-30 * age / count, 12),
            skill_hands=9,
        )
        for age in range(count)
    ]


def _graded(driver, rules):
    driver.app.thinkers.effort = 0.005
    review = driver.open("review", played(rules, 3, south="easy"), 2)
    driver.until(lambda: review.study.skill)
    return review


@screen
def review(driver):
    scene = _graded(driver, "classic")
    yield ""
    scene.go_to(max(scene.study.grades, key=lambda at: scene.study.grades[at].loss))
    yield "costliest"
    driver.click("tab:deal", "trick:5")
    yield "deal"
    driver.click("again")
    yield "practice"


@screen
def review_others(driver):
    _graded(driver, "champs")
    driver.click("trick:0")
    yield "champs"
    _graded(driver, "solo")
    driver.click("tab:deal", "trick:14")
    yield "solo"


@screen
def history(driver):
    for name, count in (("empty", 0), ("", 30), ("long", 10_000)):
        driver.app.store.summaries = lambda count=count: summaries(count)
        driver.open("history")
        yield name


@screen
def lessons(driver):
    driver.app.prefs.change(lessons_done=("tricks",))
    scene = driver.open("learn")
    yield ""
    for lesson in LESSONS[1], LESSONS[4]:
        scene.start(lesson)
        table = driver.scene
        for _ in range(2):
            driver.until(lambda table=table: table.live.pause)
            table.live.proceed()
        driver.until(lambda table=table: table.live.asking)
        yield lesson.key
        table.close()
