"""The record of a game that is about to start."""

import secrets
import uuid
from datetime import datetime

from game.club.characters import seat_characters
from game.rules import Rules
from game.storage.record import Record


def new_record(
    rules: Rules,
    rules_name: str,
    number: int | None = None,
    partner: str = "ruby",
    level: str = "medium",
    partner_level: str = "expert",
) -> Record:
    number = secrets.randbelow(9 * 10**11) + 10**11 if number is None else number
    levels = (partner_level if rules.partners else level, level, partner_level, level)
    started = datetime.now().isoformat(timespec="seconds")
    return Record(uuid.uuid4().hex, started, number, rules, rules_name, seat_characters(partner, number), levels)
