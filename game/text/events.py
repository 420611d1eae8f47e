"""What happened at the table, in one sentence each: what a player says, or what the table announces."""

from game.rules import Answer, Count, Cut, PlaceBid, Talk, ThrowIn, TimeUp, View
from game.rules.actions import Draw
from game.rules.cards import SUIT_NAMES, card_name
from game.rules.events import Dealt, Event, Misdeal, NilBroken, Passed, SpadesBroken, TakenBack, Warned
from game.rules.results import Item, Ruling
from game.rules.seats import SOUTH, Side, opposite
from game.text.actions import count_words
from game.text.cards import the
from game.text.grammar import capital, sentence, spelt
from game.text.players import Company
from game.text.referee import LACKING, ruling_words

_OFFENCES = {
    "say": "Telling your partner what you hold or what to play",
    "gesture": "I saw that. Signalling to your partner",
    "show": "Showing your partner a card",
    "insult": "Disrespect",
}
_PENALTIES = (
    "Two more, and you are out.",
    "One more, and you are disqualified.",
    "That is your third, and your team forfeits the game.",
)


def event_words(company: Company, event: Event, view: View) -> str:
    """`view` is the player's, after the event. Empty for what is only shown."""
    match event:
        case Draw(dealer=dealer, cards=cards, cutter=cutter):
            how = "" if not cards else "with the high card" if cutter is None else "with the first diamond"
            return company.does(dealer, "deal", how)
        case Cut(seat=seat):
            return company.does(seat, "cut")
        case Dealt(flipped=(seat, card)):
            return f"{capital(the(card))} flips over on its way to {company.who(seat)}"
        case Dealt() if view.rules.misdeals:
            return f"Hands counted: {view.rules.hand_size} each"
        case Misdeal(dealer=dealer, reason=reason):
            size = view.rules.hand_size
            miscount = f"The hands count {size - 1} and {size + 1}"
            cause = miscount if reason == "miscount" else "That is a second flipped card"
            return f"{cause}, so it is a misdeal. {company.does(dealer, 'lose', 'the deal')}, and it moves to the left."
        case ThrowIn():
            return f"{capital(LACKING[view.table.results[-1].how])}. I’m throwing it in."
        case Count():
            return sentence(count_words(event, spoken=True))
        case PlaceBid(seat=seat, bid=bid):
            team = bid == view.table.team_bid(view.rules.side_of(seat))
            number = "nil" if bid.is_nil else spelt(bid.tricks, "zero")
            return sentence("we bid " * team + "blind " * bid.blind + number)
        case Answer(agree=agree):
            return "We’ll take them as made." if agree else "No, let’s play it."
        case Passed(seat=seat) if opposite(seat) == SOUTH:
            return f"You get the {', '.join(map(card_name, view.passes[-1].cards))}"
        case Passed(seat=seat, count=count) if seat != SOUTH:
            return company.does(seat, "pass", f"{count} to {company.names[opposite(seat)]}")
        case SpadesBroken():
            return "Spades are broken"
        case TakenBack():
            return "Wait, I can follow."
        case NilBroken(seat=seat):
            return f"{capital(company.whose(seat))} nil is broken"
        case Talk():
            return _talk(event)
        case Warned(seat=seat, manner=manner, offences=offences):
            whom = "" if seat == SOUTH else f"{company.names[seat]}: "
            return f"“{whom}{_OFFENCES[manner]} is an offence. {_PENALTIES[offences - 1]}”"
        case Ruling():
            return ruling_words(company, event, view.table)
        case TimeUp():
            return "Time! This is the last hand"
    return ""


def _talk(talk: Talk) -> str:
    if talk.topic == "have":
        return f"I have {the(talk.about)}."
    if talk.topic:
        return f"{'Lead' if talk.topic == 'lead' else 'I’m out of'} {SUIT_NAMES[talk.about]}."
    return talk.about


def boston_words(company: Company, side: Side) -> str:
    name = company.side_name(side)
    return f"A Boston for {name.lower() if company.rules.partners else name}"


def moment_words(company: Company, side: Side, item: Item) -> str:
    """For a line of the score that is worth announcing; otherwise empty."""
    if item.kind == "nil" and item.seat is not None:
        return company.does(item.seat, "make", "nil")
    if item.kind == "dime":
        name = company.side_name(side)
        return f"A dime for {name.lower() if company.rules.partners else name}"
    return f"{company.side_is(side)} set" if item.kind == "set" else ""
