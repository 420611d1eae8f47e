"""What the referee says, and what reneges and throw-ins come to under the rules in force."""

from game.rules import Rules, Table
from game.rules.cards import SPADES, SUIT_NAMES
from game.rules.results import Ruling
from game.rules.scoring import BOOKS_FOR_A_RENEGE, penalised, penalty
from game.rules.seats import Side
from game.text.cards import the
from game.text.grammar import capital, plural
from game.text.players import Company

PLAY_ON = "The referee: “Play on, please. I have stopped the clock.”"
LACKING = {"no-spades": "no spades", "no-faces": "no face cards"}  # by the grounds for a throw-in

# For each penalty: when ours, and when theirs.
_SENTENCES = {
    "3-books": (
        "Your team gives them 3 books at the end of the hand.",
        "They give your team 3 books at the end of the hand.",
    ),
    "set": ("Your team is set, whatever it takes.", "They are set, whatever they take."),
    "game": ("Your team loses the game.", "They lose the game."),
}


def play_faster(seconds: float) -> str:
    return f"The referee: “Play on. From now on I stop the clock after {seconds:g} seconds.”"


def _owed(table: Table, side: Side) -> int:
    givers = penalised(table, "3-books")
    return BOOKS_FOR_A_RENEGE * (givers.count(side) - givers.count(1 - side))


def debt_words(table: Table, side: Side) -> str:
    """The books that the rulings will move at the end of the hand, however few are held now; empty for none."""
    owed = _owed(table, side)
    return f"{'owe' if owed > 0 else 'due'} {abs(owed)}" if owed else ""


def moved_words(table: Table, side: Side, moved: int) -> str:
    """The score sheet's line for the books that changed hands, which may be fewer than were owed."""
    owed = _owed(table, side)
    way = "gained" if (moved or -owed) > 0 else "given"
    if abs(moved) < abs(owed):
        return f"Referee: {abs(owed)} books owed, {abs(moved) or 'none'} {way}"
    return f"Referee: {plural(abs(moved), 'book')} {way}" if moved else ""


def renege_cost(rules: Rules) -> str:
    """To follow "costs"."""
    return {"3-books": "3 books", "set": "the contract", "game": "the game"}[rules.renege_penalty]


def challenge_terms(rules: Rules) -> str:
    if rules.renege_penalty == "3-books":
        return "Right: they give you 3 books. Wrong: you give them 3."
    return f"Right: they {'are set' if rules.renege_penalty == 'set' else 'lose the game'}. Wrong: you are set."


def verdict(company: Company, ruling: Ruling) -> str:
    if ruling.offenders:
        return "a renege"
    return f"{'our' if company.is_ours(ruling.by) else 'their'} own renege" if ruling.own_renege else "no renege"


def ruling_words(company: Company, ruling: Ruling, table: Table) -> str:
    trick, ours = table.tricks[ruling.trick - 1], company.is_ours(ruling.by)
    led = SUIT_NAMES[trick.suit(table.rules.pack) or SPADES]
    findings = [
        f"{capital(company.who(seat))} played {the(card)} while holding {led}."
        for seat, card in trick.plays
        if seat in ruling.offenders
    ] or [f"{'They' if ours else 'You and your partner'} played properly to this book."]
    if ruling.own_renege and not ruling.offenders:
        findings.append(f"The renege in it is {'your' if ours else 'their'} own team’s.")
    sentence = _SENTENCES[penalty(table, ruling)][not company.is_ours(ruling.giver)]
    return f"“{' '.join(findings)} {sentence}”"
