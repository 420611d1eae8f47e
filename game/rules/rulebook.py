"""The rules in force, in plain words."""

from game.rules.cards import card_name
from game.rules.declared import DEAL, GROUPS, NIL, PLAY
from game.rules.options import OPTIONS, Rules
from game.rules.presets import values_of

_TRICKS = (
    "Follow suit if you can; otherwise play anything.",
    "The highest trump wins the trick, or else the highest card of the suit led. The winner leads next.",
)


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
