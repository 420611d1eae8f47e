"""The rules in force, in plain words."""

from game.rules.options import GROUPS, OPTIONS, PLAY, Rules

_TRICKS = (
    "Follow suit if you can; otherwise play anything.",
    "The highest trump wins the trick, or else the highest card of the suit led. The winner leads next.",
)


def rulebook(rules: Rules) -> dict[str, list[str]]:
    """Sentences by heading."""
    book: dict[str, list[str]] = {group: list(_TRICKS) if group == PLAY else [] for group in GROUPS}
    for key, option in OPTIONS.items():
        if rules.applies(key) and (sentence := option.sentence(getattr(rules, key))):
            book[option.group].append(sentence)
    return {
        group: [sentence.replace("overtrick", "extra trick" if rules.bidding == "team" else "overtrick")
                .replace("trick", rules.trick_word) for sentence in sentences]
        for group, sentences in book.items()
        if sentences
    }  # fmt: skip
