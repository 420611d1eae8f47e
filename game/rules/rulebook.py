"""The rules in force, in plain words."""

from game.rules.cards import card_name
from game.rules.declared import DEAL, GROUPS, NIL, PLAY
from game.rules.options import OPTIONS, Rules
from game.rules.presets import values_of

_TRICKS = (
    "Follow suit if you can; otherwise play anything.",
    "The highest trump wins the trick, or else the highest card of the suit led. The winner leads next.",
)

# For each option that the others can leave without effect.
_NEEDS_NIL, _NEEDS_BLIND_NIL, _NEEDS_DIME = "Give Nil some points", "Turn on Blind nil", "Turn on Dime"
_TO_TURN_ON = {
    "nil_pass": _NEEDS_NIL,
    "failed_nil_helps": _NEEDS_NIL,
    "blind_nil_pass": _NEEDS_BLIND_NIL,
    "blind_nil_points": _NEEDS_BLIND_NIL,
    "failed_dime": _NEEDS_DIME,
    "dime_value": _NEEDS_DIME,
    "bag_penalty": "Set a Bag limit",
    "twos_out": "Choose Top trumps with jokers, for four players or two,",
    "least_bid": "Set Bidding to “Each player” or “Suicide”",
    "blind_behind": "Turn on Blind six, or set Blind nil to “When behind”,",
    "blind_least": "Turn on Blind six",
    "trump_first_trick": "Choose a First lead other than “All play low clubs”",
    "renege_penalty": "Turn on Reneges",
}


def to_turn_on(rules: Rules, key: str) -> str:
    """What would give an option some effect; empty if it has one."""
    return "" if rules.applies(key) else f"It has no effect now. {_TO_TURN_ON[key]} to use it."


def sentence_for(rules: Rules, key: str) -> str:
    """What one option's value means under these rules; empty when there is nothing to say."""
    behind = f"{rules.blind_behind} or more behind" if rules.blind_behind else "not ahead"
    sentence = OPTIONS[key].sentence(getattr(rules, key), tricks=rules.hand_size, behind=behind, **values_of(rules))
    return sentence if rules.applies(key) else ""


def _pack_sentence(rules: Rules) -> str:
    out = " and the ".join(map(card_name, rules.pack.left_out))
    return f"There are {len(rules.pack.cards)} cards" + (f", without the {out}." if out else ".")


def rulebook(rules: Rules) -> dict[str, list[str]]:
    """Sentences by heading."""
    book: dict[str, list[str]] = {group: list(_TRICKS) if group == PLAY else [] for group in GROUPS}
    book[DEAL].append(_pack_sentence(rules))
    for key in sorted(OPTIONS, key=lambda key: key != "players"):
        if sentence := sentence_for(rules, key):
            book[OPTIONS[key].group].append(sentence)
    if rules.bidding == "team" and rules.nil:
        book[NIL].append("One partner may say nil in place of a count; the other then bids for the team alone.")
    return {
        group: [sentence.replace("overtrick", "extra trick" if rules.bidding == "team" else "overtrick")
                .replace("trick", rules.trick_word) for sentence in sentences]
        for group, sentences in book.items()
        if sentences
    }  # fmt: skip
