"""Starting and resuming games from the window."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from game.match.match import Match, new_record
from game.rules import Rules
from game.rules.presets import PRESETS
from game.rules.seats import EAST, NORTH, SOUTH
from game.storage.record import Record

if TYPE_CHECKING:
    from game.ui.app import App

HOUSE = "house:"


def rules_on_offer(app: App) -> dict[str, tuple[str, Rules]]:
    """Each preset and saved house rule, with its name, by the key that the settings keep."""
    offers = {key: (key.title(), rules) for key, rules in PRESETS.items()}
    return offers | {HOUSE + name: (name, rules) for name, rules in app.store.house_rules().items()}


def sit_down(app: App, record: Record) -> None:
    from game.ui.table.scene import TableScene

    app.go_home()
    match = Match(record, app.thinker, app.store, autoplay=app.autoplay, effort=app.effort)
    match.save()  # which moves any other unfinished game to the history
    app.push(TableScene(app, match))


def review(app: App, record: Record, hand_number: int | None = None) -> None:
    from game.ui.coach.review import ReviewScene

    app.push(ReviewScene(app, record, hand_number))


def start_game(app: App, rules: Rules, name: str, number: int | None = None, level: str | None = None) -> None:
    chosen = app.settings
    sit_down(app, new_record(rules, name, number, chosen.partner, level or chosen.level, level or chosen.partner_level))


def rematch(app: App, old: Record) -> None:
    """The same rules and company, with new deals."""
    new = new_record(old.rules, old.rules_name, None, old.characters[NORTH], old.levels[EAST], old.levels[SOUTH])
    sit_down(app, replace(new, characters=old.characters))
