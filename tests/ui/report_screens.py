"""The report and the review, for the renderer and the layout test."""

from tests.coach.review.games import played, with_a_planted_blunder
from tests.ui.screens import screen


@screen
def report(driver):
    scene = driver.open("report", with_a_planted_blunder(3))
    yield "working"
    driver.until(lambda: not scene.grading.waiting)
    yield ""
    driver.click("mistake:0")
    place = driver.scene.place
    driver.until(lambda: place.ratings)
    yield "bid"
    place.go_to(place.study.choices[2])
    driver.app.refresh()
    driver.until(lambda: place.ratings)
    yield "card"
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
