"""The rules that a new game can be played under."""

from game.rules import Rules
from game.rules.presets import PRESETS
from game.storage.preferences.house_rules import HOUSE
from game.storage.store import Store


def rules_on_offer(store: Store) -> dict[str, tuple[str, Rules]]:
    """Each preset and saved house rule, with its name, by the key that the settings keep."""
    offers = {key: (key.capitalize(), rules) for key, rules in PRESETS.items()}
    return offers | {HOUSE + name: (name, rules) for name, rules in store.house_rules().items()}
