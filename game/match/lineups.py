"""New games in which the club's members play at their own ratings: at My level, and from the ladder."""

from dataclasses import replace

from game.club.characters import ANYONE, CAST
from game.club.my_level import even_level, opponents
from game.match.records import new_record, really_played
from game.rules import Rules
from game.rules.seats import EAST, NORTH, SOUTH, WEST
from game.storage.games.record import Record
from game.storage.preferences.settings import MY_LEVEL, Settings


def _at(level: int, rules: Rules, rules_name: str, chosen: Settings, number: int | None = None) -> Record:
    record = new_record(rules, rules_name, replace(chosen, level=str(level)), number)
    if record.numbered:  # friends who share a number meet the same company
        return record
    wanted = {NORTH: chosen.partner, EAST: chosen.east, WEST: chosen.west}
    seats = [seat for seat in rules.seats if rules.side_of(seat) != rules.side_of(SOUTH)]
    characters, levels = list(record.characters), list(record.levels)
    chairs = [wanted[seat] if wanted[seat] == characters[seat] else ANYONE for seat in seats]
    others = [who for seat, who in enumerate(characters) if seat not in seats]
    for seat, sitter in zip(seats, opponents(level, chairs, others, record.number), strict=True):
        characters[seat], levels[seat] = sitter
    return replace(record, characters=tuple(characters), levels=really_played(levels))


def even_record(rules: Rules, rules_name: str, chosen: Settings, strength: float, number: int | None = None) -> Record:
    """`strength` is the player's, from `my_level.form`."""
    return _at(even_level(strength, chosen.partner_level, rules), rules, rules_name, chosen, number)


def record_with(who: str, rules: Rules, rules_name: str, chosen: Settings, strength: float) -> Record:
    """A member partners the player, against the opponents that the settings call for."""
    chosen = replace(chosen, partner=who, partner_level=CAST[who].own_level)
    if chosen.level == MY_LEVEL:
        return even_record(rules, rules_name, chosen, strength)
    return new_record(rules, rules_name, chosen)


def record_against(who: str, rules: Rules, rules_name: str, chosen: Settings) -> Record:
    """A member sits down against the player, with neighbours from the ladder in any other such chairs."""
    partner = chosen.partner if rules.partners and chosen.partner != who else ANYONE
    chairs = {"partner": partner, "west": who} if WEST in rules.seats else {"partner": who, "west": ANYONE}
    seated = replace(chosen, partner=chairs["partner"], west=chairs["west"], east=ANYONE)
    return _at(CAST[who].rating, rules, rules_name, seated)
