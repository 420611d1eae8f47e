"""The report and the review, for the renderer and the layout test."""

from game.rules import Play
from tests.coach.review.games import played
from tests.ui.screens import screen


def _report(driver, rules, hands):
    driver.app.thinkers.effort = min(driver.app.thinkers.effort, 0.3)
    return driver.open("report", played(rules, 3, hands, south="easy"))


@screen
def report(driver):
    scene = _report(driver, "classic", 3)
    yield "working"
    driver.until(lambda: not scene.grading.waiting)
    yield ""
    fault = max(scene.grading.report.faults, key=lambda each: (isinstance(each.chose, Play), each.cost))
    scene.review(fault.hand, fault.step)
    place = driver.scene.place
    driver.until(lambda: place.study.examined(place.at))
    yield "mistake"
    driver.click("tab:cards", "line")
    driver.until(lambda: place.line and place.line.has_tried("reading", place.at))
    yield "line"


@screen
def review(driver):
    scene = driver.open("review", played("champs", 3, 2, south="easy"), 2)
    yield ""
    driver.until(lambda: not scene.grading.waiting)
    driver.click("trick:0")
    yield "champs"
    driver.click("again")
    yield "practice"
    driver.open("review", played("solo", 3, 2), 2)
    driver.click("tab:deal", "trick:14")
    yield "solo"
