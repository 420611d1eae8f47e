"""Every screen and dialog, and a command that draws them all.

python -m tests.ui.screens FOLDER [--only NAME ...] [--sizes 1280x800 ...] [--pieces cards] [--text largest]
"""

import argparse
import logging
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.ai.player import suggest
from game.coach.aids import nothing_at_stake
from game.coach.ideas.situation import Situation
from game.rules import BLIND_NIL, NIL, Phase, PlaceBid, Play, Rules, preset
from game.rules.seats import NORTH, SOUTH
from game.text.referee import play_faster
from game.ui import crashes
from game.ui.table.explanations import EXPLANATIONS
from tests.ui.driver import Driver
from tests.ui.positions import game_until, seat, settle, south_to, souths_throw_in

SIZES = ((960, 600), (1280, 800), (1920, 1080), (2560, 1080), (3840, 2160))
SCREENS = {}
RICH_PASS = Rules(blind_nil="always", blind_nil_pass=4)  # which makes a blind nil a good bet


def screen(arrange):
    """`arrange(driver)` starts from the start screen. It may yield a suffix at each of several stops."""
    SCREENS[arrange.__name__.replace("_", "-")] = arrange
    return arrange


def _mid_trick(state):
    table = state.table
    following = len(state.view(SOUTH).proper_cards) in (2, 3, 4) and len(table.trick.cards) == 3
    return table.hand_number >= 3 and len(table.tricks) == 4 and following and min(table.scores) > 0


def partner_would_go_blind(state):
    asked = state.table.phase is Phase.BLIND_NIL and state.table.turn == NORTH
    return asked and suggest(state.view(NORTH)) == PlaceBid(NORTH, BLIND_NIL)


@cache
def _game(name):
    if name == "throw-in":
        return souths_throw_in()

    def nil(state):
        return PlaceBid(SOUTH, NIL) if NIL in state.view(SOUTH).legal_bids else None

    everything = replace(preset("champs"), trumps="joker-joker-deuce-deuce", cards_stick=False, bag_limit=10)
    return game_until(
        *{
            "classic": ("classic", south_to(Phase.PLAY, _mid_trick)),
            "solo": ("solo", south_to(Phase.PLAY, _mid_trick)),
            "champs": ("champs", south_to(Phase.PLAY, _mid_trick)),
            "house": (everything, south_to(Phase.PLAY, _mid_trick)),
            "bid": ("standard", south_to(Phase.BID, lambda s: s.table.hand_number > 2 and len(s.table.bids) == 3)),
            "count": (
                "champs",
                south_to(Phase.COUNT, lambda s: s.table.hand_number > 2 and s.table.bids and "BJ" in s.hands[SOUTH]),
            ),
            "settled": ("champs", south_to(Phase.PLAY, lambda s: nothing_at_stake(s.view(SOUTH)))),
            "cut": ("champs", south_to(Phase.CUT)),
            "offer": ("champs", south_to(Phase.OFFER)),
            "partner-asks": ("champs", lambda s: s.view(NORTH).may_throw_in, lambda s: None, [45]),
            "opening-cut": ("champs", lambda s: True, lambda s: None, [2]),
            "team-nil": (replace(preset("champs"), nil=100), south_to(Phase.COUNT)),
            "zero": (
                Rules(least_bid=0, table_total="not-exact", set_penalty="shortfall"),
                south_to(Phase.BID, lambda s: len(s.table.bids) == 3),
            ),
            "last-chance": ("champs", lambda s: s.table.phase is Phase.SCORE),
            "blind-nil": ("standard", south_to(Phase.BLIND_NIL)),
            "blind-six": ("jokers", south_to(Phase.BLIND_SIX)),
            "both-blinds": (Rules(blind_six=True, blind_nil="behind"), south_to(Phase.BLIND_SIX)),
            "partner-blind": (RICH_PASS, partner_would_go_blind),
            "pass": (Rules(nil_pass=3), south_to(Phase.PASS), nil),
            "sheet": (
                "standard",
                lambda s: s.table.phase is Phase.HAND_OVER and len(s.table.results[-1].sides[0].items) > 2,
            ),
            "solo-sheet": ("solo", lambda s: s.table.phase is Phase.HAND_OVER and s.table.hand_number > 3),
            "won": ("classic", lambda s: s.table.ending and s.table.ending.winner == 0),
            "solo-lost": (
                "solo",
                lambda s: s.table.ending and s.table.ending.winner != SOUTH and s.table.hand_number > 10,
            ),
        }[name]
    )


@screen
def start(driver):
    yield ""
    driver.scene.offer_lessons()
    yield "first-launch"
    driver.step()
    driver.click("Skip", "More games")
    yield "more-games"
    driver.click("suicide", "Game number")
    driver.type("12x")
    driver.key("return")
    yield "game-number"
    driver.key("escape", "f1")
    yield "keys"
    for page in ("Speech", "Controller"):
        driver.click(f"tab:{page}")
        yield f"keys-{page.lower()}"
    seat(driver, _game("classic"), stored=True)
    driver.app.store.save_house_rules("Пятница chez Zoë, with the long name", Rules(target=300, dime=True))
    driver.app.stack.go_home()
    driver.step()
    driver.click("classic")
    yield "continue"
    driver.click("Play")
    yield "replace"
    driver.click("Keep it", "House rules")
    yield "house-rules"
    driver.key("escape")
    driver.drop(Path("no such folder") / "rules.toml")
    yield "bad-file"
    try:
        raise RuntimeError("a made-up error")
    except RuntimeError:
        crashes.recover(driver.app)
    yield "error"


@screen
def settings(driver):
    driver.open("settings")
    yield ""
    driver.click("section:Referee", "option:reneges", "value:True")
    yield "referee"
    driver.click("section:Common", "option:players", "value:2", "section:Changed")
    yield "adjusted"
    driver.key("n")
    driver.type("nil")
    driver.key("return")
    yield "found"
    driver.click("Save as house rules")
    yield "name"
    driver.click("Cancel", "Back")
    yield "unsaved"
    driver.click("Keep editing")
    for tab in ("Partnership", "Look", "Play", "Sound", "Access"):
        driver.click(f"tab:{tab}")
        yield f"{tab.lower()}-tab"


@screen
def table(driver):
    scene = seat(driver, _game("classic"), stored=True)
    yield ""
    driver.key("h")
    yield "hint"
    driver.key("h")
    yield "plan"
    driver.key("h")
    yield "reading"
    for key, name in (("w", "why"), ("l", "last-trick"), ("s", "score-pad"), ("r", "rules"), ("escape", "pause")):
        driver.key(key)
        yield name
        driver.key("escape")
    driver.app.prefs.change(tracker=True)
    driver.key("u")
    settle(driver, scene)
    scene.live.director.notes.caption("Hearts were led, and you must follow suit")
    for place in range(4):
        scene.live.director.notes.say(place, "Even my bad hands win.")
    yield "tracker"
    driver.app.prefs.change(tracker=False)
    seat(driver, _game("solo")).live.director.notes.moment("Felix’s nil is broken", 9)
    yield "solo"
    seat(driver, _game("house"))
    driver.key("r")
    yield "house-rules"
    driver.key("escape")
    yield "house"


@screen
def teaching(driver):
    """A hint that is worth reading, for the README."""

    def instructive(state):
        view, table = state.view(SOUTH), state.table
        in_danger = table.is_nil(NORTH) and not table.taken[NORTH] and table.trick.winner == NORTH
        under_way = min(table.scores) > 0 and 0 < len(table.tricks) < 4
        return in_danger and under_way and len(Situation(view).winners) == 2 < len(view.proper_cards) < 5

    seat(driver, game_until("classic", south_to(Phase.PLAY, instructive), numbers=range(29, 300)))
    driver.key("h")


@screen
def questions(driver):
    for name in (
        "bid",
        "blind-nil",
        "blind-six",
        "both-blinds",
        "partner-blind",
        "pass",
        "cut",
        "offer",
        "throw-in",
        "last-chance",
    ):
        seat(driver, _game(name))
        yield name
    for name in ("opening-cut", "team-nil", "zero", "partner-asks"):
        scene = seat(driver, _game(name))
        yield name
    driver.click("Yes, throw it in")
    settle(driver, scene)
    yield "thrown-in"
    seat(driver, _game("bid"))
    driver.key("h")
    yield "bid-hint"
    driver.app.prefs.change(blunder_check=True)
    seat(driver, _game("bid"))
    driver.key("9", "return")
    yield "blunder"
    driver.app.prefs.change(blunder_check=False)
    seat(driver, _game("settled"))
    yield "play-out"


@screen
def champs(driver):
    scene = seat(driver, _game("count"))
    for line in sorted(EXPLANATIONS.values(), key=len)[-2:]:
        scene.live.director.notes.tip(line)
    yield "count"
    driver.key("return")
    settle(driver, scene)
    scene.live.director.notes.clear("tip")
    driver.step(2)
    yield "bid"
    driver.click("bid:13", "sure+1")
    driver.step()
    yield "objection"
    driver.click(*["sure+1"] * 6, "Correct")
    settle(driver, scene)
    driver.step(2)
    driver.key("h")
    scene.live.caption(play_faster(5))
    yield "doubt"
    scene = seat(driver, _game("champs"))
    yield "table"
    for manner in ("chat", "show", "insult", "gesture", "say"):
        driver.key(*(["t"] if manner == "chat" else []))
        driver.click(f"manner:{manner}")
        yield f"talk-{manner}"
    driver.click("Lead hearts")
    settle(driver, scene)
    yield "warning"
    driver.key("return")
    settle(driver, scene)
    driver.click("Challenge", "book:2")
    yield "challenge"
    driver.key("return")
    settle(driver, scene)
    yield "ruling"
    driver.key("return")
    settle(driver, scene)
    improper = next(card for card in scene.live.state.shown.hand if card not in scene.live.state.shown.proper_cards)
    scene.live.pick(improper)
    yield "renege"
    scene.live.act(Play(SOUTH, improper))
    settle(driver, scene)
    yield "take-back"


@screen
def scores(driver):
    for name in ("sheet", "solo-sheet"):
        seat(driver, _game(name))
        driver.scene.remarks = {NORTH: "Even my bad hands win."}
        yield name
    for name in ("won", "solo-lost"):
        seat(driver, _game(name))
        yield name
    driver.click("Score pad")
    yield "long-pad"
    seat(driver, replace(_game("won"), levels=("hard", "1650", "expert", "1650")), stored=True)
    driver.until(lambda: driver.scene.news and driver.scene.news.feats)
    yield "news"


def tour(driver, names=None):
    """Visit each stop of these screens, yielding its name once it is drawn."""
    from tests.knowing import screens  # noqa: F401
    from tests.ui import club_screens, coach_screens, report_screens  # noqa: F401  (they register more screens)

    for name, arrange in SCREENS.items():
        if names is None or name in names:
            driver.app.stack.go_home()
            driver.step()
            for suffix in arrange(driver) or [""]:
                driver.app.refresh()
                driver.step(2)
                yield f"{name}-{suffix}".strip("-")


def quiet_driver(home, size, pieces="cards", text="normal", cache=None, **settings):
    seen = tuple(f"rule:{key}" for key in EXPLANATIONS)
    return Driver(home, size, cache=cache, pieces=pieces, text_size=text, seen=seen, **settings)


def draw_readme_images():
    folder = Path(__file__).parents[2] / "docs" / "images"
    folder.mkdir(exist_ok=True)
    wanted = {
        "cards": {
            "start": "start",
            "teaching": "table-hint",
            "champs-bid": "champs-bid",
            "tournament-8-single-4": "tournament",
            "daily-finished": "daily",
        },
        "tiles": {"table": "tiles"},
    }
    for pieces, files in wanted.items():
        with tempfile.TemporaryDirectory() as home, quiet_driver(Path(home), (1280, 800), pieces) as driver:
            driver.app.thinkers.effort = 1.0
            for name in tour(driver, {each.split("-")[0] for each in files}):
                if name in files:
                    driver.screenshot(folder / f"{files[name]}.png")


def main():
    parser = argparse.ArgumentParser(description="Draw every screen and dialog as a PNG file.")
    parser.add_argument("folder", type=Path, nargs="?", default=Path("screens"))
    parser.add_argument("--readme", action="store_true", help="draw only the pictures in docs/images")
    parser.add_argument("--only", nargs="+", metavar="NAME")
    parser.add_argument("--sizes", nargs="+", type=lambda text: tuple(map(int, text.split("x"))), default=SIZES)
    parser.add_argument("--pieces", nargs="+", choices=("cards", "tiles"), default=("cards", "tiles"))
    parser.add_argument("--text", choices=("normal", "large", "largest"), default="normal")
    parser.add_argument("--theme", choices=("green", "midnight", "contrast"), default="green")
    args = parser.parse_args()
    logging.disable()  # one screen follows a made-up error
    if args.readme:
        draw_readme_images()
    for size in () if args.readme else args.sizes:
        for pieces in args.pieces:
            folder = args.folder / f"{size[0]}x{size[1]}-{pieces}"
            folder.mkdir(parents=True, exist_ok=True)
            with (
                tempfile.TemporaryDirectory() as home,
                quiet_driver(Path(home), size, pieces, args.text, theme=args.theme) as driver,
            ):
                driver.app.thinkers.effort = 0.3
                for name in tour(driver, args.only):
                    driver.screenshot(folder / f"{name}.png")
            print(folder)


if __name__ == "__main__":
    from tests.ui.screens import main as imported_main  # the module that other screens register with

    imported_main()
