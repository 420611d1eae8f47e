"""The screens on which the club's view of the player shows."""

from dataclasses import replace
from datetime import datetime, timedelta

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
    soon = (datetime.now() + timedelta(minutes=1)).isoformat(timespec="seconds")  # so other screens' games are left out
    driver.app.prefs.change(known_since=soon, partner_allows=())
    with_history(driver.app.store, started=soon)
    driver.open("resume", replace(game("timid", 3, 0), rules=preset("classic"), started=soon))
    driver.until(lambda: "A word from" in driver.words())
    yield ""
    driver.app.prefs.change(known_since="")
