"""Points, the lines of a score sheet, and how a game ended."""

from game.rules import Table
from game.rules.endings import MOST_HANDS
from game.rules.results import Ending, HandResult, Item
from game.rules.seats import Side
from game.text.grammar import capital, plural
from game.text.players import Company, whose


def figure(amount: float) -> str:
    """With a true minus."""
    return str(round(amount)).replace("-", "−")


def signed(amount: float) -> str:
    return "+" * (round(amount) > 0) + figure(amount)


def halves(amount: float) -> str:
    """Such as "5½"."""
    return f"{amount:g}".replace(".5", "½").removeprefix("0" if amount else "")


def points(amount: float) -> str:
    return plural(round(amount), "point")


def item_words(company: Company, item: Item) -> str:
    word, blind = company.rules.trick_word, "blind " * item.blind
    nil = f"{blind}nil"
    if item.seat is not None and company.rules.partners:
        nil = f"{whose(company.names, item.seat)} {nil}"
    return {
        "made": f"made {blind}{item.count}",
        "dime": f"dime: made {item.count}",
        "set": f"set on {blind}{item.count}",
        "nil": f"{nil} made",
        "failed-nil": f"{nil} took {item.count}",
        "overtricks": plural(item.count, "extra book" if word == "book" else "overtrick"),
        "bags": plural(item.count, "bag"),
        "unbid": f"{plural(item.count, word)} at 10",
    }[item.kind]


def bids_words(company: Company, result: HandResult, side: Side) -> str:
    """A side's bids, in the order in which its players are named: "4 + nil"."""
    bids = dict(result.bids)
    return " + ".join(str(bids[seat]) for seat in company.seats_of(side) if seat in bids)


def shares_words(company: Company, result: HandResult, side: Side) -> str:
    """What each partner took, beside their own bid: "You 1 of 4, Ruby 5 of 2"."""
    bids, shares = dict(result.bids), []
    for seat in company.seats_of(side):
        bid = bids.get(seat)
        is_the_teams = bid is None or (bid.tricks and (bid.blind or company.rules.bidding == "team"))
        own = "" if bid is None or is_the_teams else f" on {bid}" if bid.is_nil else f" of {bid.tricks}"
        shares.append(f"{capital(company.who(seat))} {result.taken[seat]}{own}")
    return ", ".join(shares)


def winner_words(company: Company, ending: Ending) -> str:
    if company.is_ours(ending.winner):
        return "You win!"
    winners = " and ".join(company.names[seat] for seat in company.rules.seats_of(ending.winner))
    return f"{winners} {'win' if company.rules.partners else 'wins'}"


def ending_words(table: Table, ending: Ending) -> str:
    rules, hands = table.rules, plural(len(table.results), "hand")
    return {
        "target": f"First to {rules.target}, in {hands}.",
        "clock": f"Ahead when time ran out, after {hands}.",
        "hands": f"Ahead after {MOST_HANDS} hands.",
        "boston": f"A Boston: all {rules.hand_size} {rules.trick_word}s in one hand.",
        "floor": f"A score of {figure(rules.floor)} or less ended the game.",
        "sets": f"Being set {plural(rules.sets_to_lose, 'time')} ended the game.",
        "sets-in-a-row": f"Being set {rules.sets_in_a_row} times in a row ended the game.",
        "hand-limit": f"Ahead after {plural(table.hands_played, 'hand')}.",
        "dime": "A dime on the first hand wins the game.",
        "renege": "A renege that is caught loses the game.",
        "disqualification": "A disqualification forfeits the game.",
        "conceded": "You conceded the game.",
    }[ending.reason]
