"""What partner says while a team's bid is being agreed."""

from game.text.grammar import capital, spelt


def agreed_words(low: int, high: int, aloud: bool = False) -> str:
    return " to ".join(map(spelt if aloud else str, dict.fromkeys((low, high))))


def opinion_words(bid: int, low: int, high: int) -> str:
    return f"I make it {spelt(bid)}. {capital(agreed_words(low, high, aloud=True))} is fine."


def doubt_words(said: int, likelier: int, bid: int) -> str:
    doubt = "I doubt that" if likelier < said + 1 else "Surely more"
    return f"{capital(spelt(said, 'none'))}? {doubt}. I make it {spelt(bid)} in all."


def blind_words(bid: int, low: int, high: int) -> str:
    if bid:
        return f"Shall we go blind {spelt(bid)}?"
    return f"I’d rather look, but {agreed_words(low, high, aloud=True)} will do."


def refusal_words(chosen: int, high: int, bid: int) -> str:
    return f"Too {'many' if chosen > high else 'few'}! I make it {spelt(bid)}."
