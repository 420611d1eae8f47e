"""Games stopped at a chosen moment, and seated at the real table."""

from dataclasses import replace

from game.ai.player import suggest
from game.match.modes.ordinary import OrdinaryGame
from game.match.records import new_record
from game.rules import Phase, apply, new_game, preset, routine_action
from game.rules.actions import Deal, Draw
from game.rules.seats import NORTH, SOUTH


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
            return replace(new_record(rules, name, number, partner_level="medium"), actions=tuple(log))
    raise AssertionError("no game reached that position")


def dealt(rules, hands, dealer=1, *actions):
    """A record that starts from these hands, each written "SA SK ...", North first."""
    record = game_until(rules, lambda state: True)
    log = [Draw(dealer)]
    if record.rules.cut:
        log.append(routine_action(apply(new_game(record.rules), log[0])[0].table, 1))
    return replace(record, actions=(*log, Deal(tuple(tuple(hand.split()) for hand in hands)), *actions))


def seat(driver, record, stored=False, script=None):
    """Open the table, and wait until it wants something."""
    mode = OrdinaryGame(record, driver.app.store if stored else None)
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
