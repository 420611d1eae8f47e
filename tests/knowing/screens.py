"""The screens on which the club's view of the player shows."""

from dataclasses import replace

from game.rules import preset
from tests.knowing.people import game, with_history
from tests.ui.screens import screen


@screen
def club_view(driver):
    with_history(driver.app.store)
    driver.open("history")
    driver.click("tab:Club’s view")
    driver.step(2)
    yield ""
    driver.click("Start afresh")
    yield "afresh"


@screen
def partner_says(driver):
    with_history(driver.app.store)
    driver.open("resume", replace(game("timid", 3, 0), rules=preset("classic")))
    driver.until(lambda: "A word from" in driver.words())
