"""Games stopped at a chosen moment, and seated at the real table."""

from dataclasses import replace
from itertools import count
from unittest import mock

from game.ai.player import suggest
from game.match.mode import Mode
from game.match.modes.ordinary import OrdinaryGame
from game.match.records import new_record
from game.rules import Phase, apply, new_game, preset, routine_action
from game.rules.actions import Deal, Draw
from game.rules.dealing import deal_hands, draw_for_dealer
from game.rules.seats import NORTH, SOUTH
from game.storage.preferences.settings import Settings


def south_to(phase, also=lambda state: True):
    def reached(state):
        table = state.table
        waiting_on_partner = phase is Phase.COUNT and NORTH in table.actors
        return table.phase is phase and SOUTH in table.actors and not waiting_on_partner and also(state)

    return reached


def game_until(rules, reached, choose=lambda state: None, numbers=range(1, 300)):
    """The record of the first numbered game that comes to such a state, played by Medium unless `choose` does."""
    name, rules = (rules.title(), preset(rules)) if isinstance(rules, str) else ("House rules", rules)
    for number in numbers:
        state, log = new_game(rules), []
        while not reached(state) and not state.table.ending:
            table = state.table
            action = choose(state) or routine_action(table, number) or suggest(state.view(min(table.actors)))
            state, _ = apply(state, action)
            log.append(action)
        if reached(state):
            return replace(new_record(rules, name, Settings(partner_level="medium"), number), actions=tuple(log))
    raise AssertionError("no game reached that position")


def souths_throw_in():
    """The first deal of a game of Champs in which South has no spades."""
    rules = preset("champs")

    def is_spadeless(number):
        hands = deal_hands(rules, number, 1, draw_for_dealer(rules, number).dealer)
        return not rules.pack.of_suit(hands[SOUTH], "S")

    return game_until("champs", lambda state: state.view(SOUTH).may_throw_in, numbers=filter(is_spadeless, count()))


def dealt(rules, hands, dealer=1, *actions):
    """A record that starts from these hands, each written "SA SK ...", North first."""
    record = game_until(rules, lambda state: True)
    log = [Draw(dealer)]
    if record.rules.cut:
        log.append(routine_action(apply(new_game(record.rules), log[0])[0].table, 1))
    return replace(record, actions=(*log, Deal(tuple(tuple(hand.split()) for hand in hands)), *actions))


def seat(driver, record, stored=False, script=None):
    """Open the table, and wait until it wants something."""
    mode = OrdinaryGame(record, driver.app.store) if stored else Mode(record)
    mode.script = script
    driver.app.stack.go_home()
    driver.app.routes.table(mode)
    table = driver.scene
    settle(driver, table)
    return table


def settle(driver, table):
    driver.step()
    driver.until(lambda: table.live.asking or driver.scene is not table)


def suggested(table):
    return table.live.state.suggestion.card


def make_the_draw(driver):
    """From the entry form to a tournament against Easy teams."""
    with mock.patch("secrets.randbelow", lambda _: 5):  # some draws open with a hand that has no tricks to review
        driver.click("level:easy", "Make the draw")
    return driver.scene
