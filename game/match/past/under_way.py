"""The tournament and the daily that the player is in the middle of."""

from datetime import date, timedelta

from game.club.standings import attempt
from game.match.past.files import card_name, last_serial, sheet_name
from game.match.past.outings import bracket_of, own_team
from game.storage.progress.brackets import SHEET
from game.storage.progress.challenges import BOARDS, FIGURES
from game.storage.store import Store


def tournament_round(store: Store) -> str:
    """Such as "Semi-final"; empty unless the player is still in."""
    sheet = store.documents.peek(SHEET, sheet_name(last_serial(store)))
    game = bracket_of(sheet).next_for(own_team(sheet)) if sheet else None
    return bracket_of(sheet).title(game) if sheet and game else ""


def unfinished_daily(store: Store, today: date) -> tuple[date, int] | None:
    """Its day and its next hand, from 1. It is today's, unless midnight has come in the middle of one."""
    store.flush()
    for day in (today - timedelta(1), today + timedelta(1), today):
        card = store.documents.peek(FIGURES, card_name(day))
        if card and card.begun and (day == today or card.begun == str(day)) and attempt(card).hands < BOARDS:
            return day, attempt(card).hands + 1
    return None


def under_way(store: Store) -> dict[str, str]:
    """A word or two for the start screen's links, where there is something to say."""
    daily = unfinished_daily(store, date.today())
    found = {"Tournament": tournament_round(store), "Daily": f"Hand {daily[1]} of {BOARDS}" if daily else ""}
    return {link: words for link, words in found.items() if words}
