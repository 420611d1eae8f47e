"""A line on each unusual rule, shown the first time that it comes up."""

from game.rules import Phase, View
from game.rules.table import BIDDING
from game.rules.tricks import may_renege

EXPLANATIONS = {
    "first-diamond": "Cards are turned up one to a player, and the first diamond deals.",
    "cut": "The player on the dealer’s right cuts. Where you cut changes the deal.",
    "stock": "Keep the card and the next is discarded, or discard it and take the next. Only you see your discards.",
    "counted": "Hands are counted after each deal. A miscount is a misdeal, and loses the deal.",
    "flip": "One flipped card is let go, and everyone has seen it. A dealer’s second is a misdeal.",
    "jokers": "The jokers, and any deuce marked as a trump, are spades in every way and beat the ace.",
    "count": "Partners confer aloud in numbers only. A possible is a book that you might win.",
    "team-bid": "A team makes one bid, and the least allowed is called board. Once written, it stands.",
    "dime": "Bid ten and make it, and that is a dime, for a bonus. Ten books without bidding ten is an ordinary score.",
    "clock": "When time is up, the hand is finished and the leader wins. No decision of yours costs over 15 seconds.",
    "throw-in": "Some poor hands may be thrown in before the bidding. Nobody scores.",
    "books-made": "When the bids are low, both teams may agree to score them without playing.",
    "stick": "Cards stick. You can drag a card and put it back, but once released it stays played.",
    "low-clubs": "To the first trick everyone plays their lowest club, and the highest of them wins.",
    "anytime": "Spades may be led at any time: they need not be broken first.",
    "renege": "You can fail to follow suit, but that is a renege, and is punished if they call it.",
    "rack": "Books are racked face down in the order won. Saw a renege? Challenge, and name its book.",
    "talk": "Table talk really tells your partner things, but a third offence disqualifies you.",
}


def rules_to_explain(view: View) -> list[str]:
    table, rules = view.table, view.rules
    playing, tricks = table.phase is Phase.PLAY, len(table.tricks)
    comes_up = {
        "first-diamond": table.phase is Phase.DRAW,
        "cut": table.phase is Phase.CUT,
        "count": table.phase is Phase.COUNT,
        "jokers": rules.trumps != "ace" and bool(view.hand),
        "team-bid": table.phase is Phase.BID and rules.bidding == "team",
        "dime": table.phase in BIDDING and table.phase is not Phase.COUNT and rules.dime,
        "throw-in": view.may_throw_in,
        "books-made": table.phase is Phase.OFFER,
        "stick": playing and rules.cards_stick,
        "low-clubs": playing and rules.first_lead == "all-low-clubs",
        "anytime": playing and rules.lead_spades == "anytime" and tricks >= 2,
        "renege": playing and may_renege(table) and tricks >= 4,
        "talk": playing and rules.table_talk and tricks >= 6,
        "clock": playing and rules.minutes > 0 and tricks >= 8,
    }
    return [key for key, now in comes_up.items() if now]
