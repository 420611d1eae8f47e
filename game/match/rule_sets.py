"""The rules that a new game can be played under."""

from game.rules import Rules
from game.rules.presets import PRESETS
from game.storage.preferences.house_rules import HOUSE
from game.storage.store import Store

MORE_GAMES = ("jokers", "whiz", "mirror", "suicide", "solo", "three-handed", "two-handed")
BLURBS = {
    "classic": "Partners’ bids add up.\nNil is 100; no bag penalty.",
    "champs": "Jokers and team bids.\nReneges and a referee.",
    "standard": "Ten bags cost 100.\nBlind nil when far behind.",
    "jokers": "Two jokers, two deuces, team bids and blind six.",
    "whiz": "Bid your number of spades, or nil.",
    "mirror": "You must bid your number of spades.",
    "suicide": "One player of each team must bid nil.",
    "solo": "No partners: everyone scores alone.",
    "three-handed": "Three players, each alone, with 17 cards.",
    "two-handed": "Two players, who draw their hands from the stock.",
}


def rules_on_offer(store: Store) -> dict[str, tuple[str, Rules]]:
    """Each preset and saved house rule, with its name, by the key that the settings keep."""
    offers = {key: (key.capitalize(), rules) for key, rules in PRESETS.items()}
    return offers | {HOUSE + name: (name, rules) for name, rules in store.house_rules().items()}
