"""The referee: reneges taken back or challenged, and table talk."""

from dataclasses import replace

from game.rules.actions import Challenge, TakeBack, Talk
from game.rules.bidding import expect
from game.rules.cards import SUITS, Card
from game.rules.endings import forfeit
from game.rules.errors import IllegalAction
from game.rules.events import Event, TakenBack, Warned
from game.rules.outcomes import Outcome, ended
from game.rules.results import Ruling
from game.rules.seats import Seat, put
from game.rules.state import State
from game.rules.table import IN_HAND, Phase, Table
from game.rules.tricks import with_trick

OFFENCES_TO_DISQUALIFY = 3
LONGEST_REMARK = 200
_TOPICS = {
    "say": ("have", "void", "lead"),
    "gesture": ("have", "void", "lead"),
    "show": ("have",),
    "insult": ("",),
    "chat": ("",),
}


def take_back(state: State, action: TakeBack) -> Outcome:
    seat, table = action.seat, state.table
    if not state.may_take_back(seat):
        raise IllegalAction("only your own renege can be taken back, and only until play moves on")
    assert table.trick is not None
    leader, (*before, card) = table.trick.leader, table.trick.cards
    table = replace(table, exposed=(*table.exposed, (seat, card)))
    table = with_trick(table, leader, tuple(before), must_follow=True)
    hands = put(state.hands, seat, table.rules.pack.sort((*state.hands[seat], card)))
    return replace(state, table=table, hands=hands, reneges=state.reneges[:-1]), (TakenBack(seat, card),)


def open_to_challenge(table: Table, seat: Seat) -> tuple[int, ...]:
    """The racked books, from 1, that this seat's team may still name."""
    if not table.rules.reneges or table.phase not in IN_HAND:
        return ()
    named = {ruling.trick for ruling in table.rulings if ruling.by == table.rules.side_of(seat)}
    return tuple(number for number in range(1, len(table.tricks) + 1) if number not in named)


def challenge(state: State, action: Challenge) -> Outcome:
    table, side = state.table, state.table.rules.side_of(action.seat)
    if not table.rules.reneges:
        raise IllegalAction("these rules have no reneges to challenge")
    expect(table, None, *IN_HAND)
    if not 1 <= action.trick <= len(table.tricks):
        raise IllegalAction(f"book {action.trick} has not been racked")
    if action.trick not in open_to_challenge(table, action.seat):
        raise IllegalAction(f"this team has already challenged book {action.trick}")
    reneged = [seat for trick, seat in state.reneges if trick == action.trick]
    offenders = tuple(seat for seat in reneged if table.rules.side_of(seat) != side)
    ruling = Ruling(side, action.trick, offenders, own_renege=len(reneged) > len(offenders))
    table = replace(table, rulings=(*table.rulings, ruling))
    # Once the last card is down the hand is scored first, and the game is lost then.
    if offenders and table.rules.renege_penalty == "game" and table.phase is not Phase.SCORE:
        return ended(state, table, forfeit(table.rules, table.scores, ruling.giver, "renege"), ruling)
    return replace(state, table=table), (ruling,)


def _check_talk(state: State, action: Talk) -> None:
    table = state.table
    if not table.rules.table_talk:
        raise IllegalAction("these rules have no table talk")
    expect(table, None, *IN_HAND)
    subjects = table.rules.pack if action.topic == "have" else SUITS
    if action.topic not in _TOPICS.get(action.manner, ()) or (action.topic and action.about not in subjects):
        raise IllegalAction("that is not a kind of table talk")
    if len(action.about) > LONGEST_REMARK or not action.about.isprintable():
        raise IllegalAction(f"a remark is one line of at most {LONGEST_REMARK} characters")
    if action.manner == "show" and action.about not in state.view(action.seat).hand:
        raise IllegalAction("you can only show a card that you hold")
    if not action.noticed and action.manner != "gesture":
        raise IllegalAction("the referee always notices words and shown cards")


def with_requests_met(state: State, leader: Seat, card: Card) -> State:
    """A request for a suit stands until partner has led it once."""
    rules = state.table.rules
    met = (rules.partner_of(leader), "lead", rules.pack.suit(card))

    def standing(said: tuple[Talk, ...]) -> tuple[Talk, ...]:
        return tuple(each for each in said if (each.seat, each.topic, each.about) != met)

    if not (state.table.talk or state.signals):
        return state
    return replace(state, table=replace(state.table, talk=standing(state.table.talk)), signals=standing(state.signals))


def talk(state: State, action: Talk) -> Outcome:
    _check_talk(state, action)
    table, seat = state.table, action.seat
    events: list[Event] = []
    if action.manner in ("gesture", "show"):
        state = replace(state, signals=(*state.signals, action))
    else:
        table = replace(table, talk=(*table.talk, action))
        events.append(action)
    if action.noticed and action.manner != "chat":
        table = replace(table, offences=put(table.offences, seat, table.offences[seat] + 1))
        events.append(Warned(seat, action.manner, table.offences[seat]))
        if table.offences[seat] >= OFFENCES_TO_DISQUALIFY:
            ending = forfeit(table.rules, table.scores, table.rules.side_of(seat), "disqualification")
            return ended(state, table, ending, *events)
    return replace(state, table=table), tuple(events)
