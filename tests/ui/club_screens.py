"""The club's screens, and the tables for two and three, for the renderer and the layout test."""

from dataclasses import replace
from datetime import date
from types import SimpleNamespace

from game.club.other_tables import with_next_hand
from game.club.seating import players_of
from game.match.past.outings import bracket_of, own_team
from game.match.records import Terms
from game.match.tournament import Tournament, new_sheet
from game.rules import Concede, Phase, preset
from game.storage.games.replays import state_after
from game.storage.progress.brackets import Result
from game.ui.screens.tournament.celebration import Celebration
from game.ui.screens.waiting import Waiting
from tests.coach.review.games import played
from tests.ui.positions import game_until, make_the_draw, seat, settle, south_to
from tests.ui.screens import screen


def played_through(driver, terms, games):
    """A real tournament, with the computer in the player's seat, as it stands after so many games."""
    app = driver.app
    app.stack.go_home()
    sheet = new_sheet(terms, app.prefs.settings)
    tournament = Tournament.begin(app.store, app.thinkers, sheet)
    tournament.close()  # its games are played here, in order
    for _ in range(games):
        if game := next((each for each in tournament.bracket.games if each.is_ready), None):
            record = tournament.record(game)
            while not state_after(record.rules, record.actions).table.ending:
                record = with_next_hand(record, players_of(record, app.thinkers.effort))
            tournament.save_game(record)
            tournament.carry_on()
    return driver.open("tournament")


def won_through(sheet, games):
    """Made-up results, for the shapes that are too long to play. The player wins all but the first."""
    for _ in range(games):
        if game := next((each for each in bracket_of(sheet).games if each.is_ready), None):
            own = own_team(sheet) in game.teams
            winner = game.teams.index(own_team(sheet)) ^ (game.round == 1) if own else game.number % 2
            scores, reason = (380, -120)[:: -1 if winner else 1], "disqualification" if game.number == 1 else "target"
            sheet = replace(sheet, results=(*sheet.results, Result(game.number, scores, winner, reason)))
    return sheet


@screen
def club(driver):
    driver.click("classic", "At the table", "tab:west", "marcus")
    yield ""
    driver.click("Done")
    yield "seated"
    driver.app.prefs.change(west="anyone", rules="three-handed")
    yield "three-handed"
    driver.app.prefs.change(rules="classic")


@screen
def waiting(driver):
    reading = SimpleNamespace(book=SimpleNamespace(busy=True, progress=0.4), state=None)
    driver.app.stack.push(Waiting(driver.app.stack, reading, lambda: None))
    yield ""
    driver.click("Cancel")


@screen
def tournament(driver):
    app = driver.app
    whole = app.thinkers.effort >= 1  # only the manual's picture is worth whole games
    rules = preset("champs") if whole else replace(preset("champs"), hands=1)
    played_through(driver, Terms(rules, "Champs", 8, False, None if whole else "easy", 3), 4)
    yield "8-single-4"
    for teams, double, games in ((4, False, 0), (4, True, 4), (8, True, 8), (8, True, 15)):
        sheet = new_sheet(Terms(preset("champs"), "Champs", teams, double, "easy", 3), app.prefs.settings)
        Tournament.begin(app.store, app.thinkers, won_through(sheet, games))
        app.stack.go_home()
        scene = driver.open("tournament")
        yield f"{teams}-{'double' if double else 'single'}-{games}"
    app.stack.push(Celebration(app.stack, scene.tournament))
    yield "won"
    driver.key("escape")
    driver.click("Past tournaments")
    yield "past"
    driver.click("Back", "New tournament")
    yield "entry"
    scene = make_the_draw(driver)
    driver.until(lambda: scene.tournament.sheet.results)
    yield "playing"
    driver.click(f"game:{scene.tournament.sheet.results[0].game}", "trick:3")
    yield "review"


@screen
def daily(driver):
    scene = driver.open("challenge", date(2026, 8, 30))
    yield ""
    for hand in range(6):
        driver.app.prefs.autoplay = True
        scene.south = "medium"
        scene.play()
        driver.until(lambda: driver.scene is scene)
        driver.app.prefs.autoplay = False
        if hand in (2, 5):
            driver.until(lambda: all(board.field for board in scene.challenge.card.boards))
            yield "begun" if hand == 2 else "finished"
    driver.open("challenge", 123456789012)
    yield "numbered"
    driver.click("Play")
    settle(driver, driver.scene)
    yield "table"
    driver.app.stack.go_home()
    driver.step()
    driver.open("challenge", 123456789012)
    yield "shared"
    driver.open("challenge", date(2999, 1, 1))
    yield "early"


@screen
def ladder(driver):
    app = driver.app
    for number, (rules, level) in enumerate((("standard", "easy"), ("champs", "1280"), ("solo", "easy"))):
        record = played(rules, number, hands=2, level=level)
        ending = (Concede(number),) if number else ()
        app.store.finish_game(replace(record, actions=record.actions + ending, helped=number == 1))
    driver.open("history")
    driver.step(2)
    yield "games"
    driver.click("tab:Ladder")
    yield ""
    driver.click("tab:Trophies")
    yield "trophies"


def _third_trick(state):
    return len(state.table.tricks) == 2 and len(state.table.trick.cards) == state.table.rules.players - 1


@screen
def fewer(driver):
    jokers = replace(preset("three-handed"), trumps="joker-joker-ace")
    stops = {
        "three-bid": (jokers, south_to(Phase.BID)),
        "three": ("three-handed", south_to(Phase.PLAY, _third_trick)),
        "three-sheet": ("three-handed", lambda state: state.table.phase is Phase.HAND_OVER),
        "three-over": ("three-handed", lambda state: state.table.ending),
        "two-draw": ("two-handed", south_to(Phase.PICK, lambda state: len(state.table.picks) > 18)),
        "two": ("two-handed", south_to(Phase.PLAY, _third_trick)),
        "two-over": ("two-handed", lambda state: state.table.ending),
    }
    for name, stop in stops.items():
        seat(driver, game_until(*stop))
        yield name
        if name in ("three", "two", "two-draw"):
            driver.key("h")
            yield f"{name}-hint"
    for name in ("three", "two"):
        driver.open("review", played(f"{name}-handed", 1), 1)
        driver.click("trick:1")
        yield f"{name}-review"
