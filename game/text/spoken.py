"""The table for the ear: what is otherwise only seen, and the answers to a listener's questions."""

import math
import re

from game.rules import Count, PlaceBid, Play, Table, View
from game.rules.actions import Pick
from game.rules.cards import SUIT_NAMES, SUITS, Suit, card_name
from game.rules.events import Event, Gathered, Passed
from game.rules.results import HandResult, Trick
from game.rules.seats import EAST, NORTH, SOUTH, WEST, Seat
from game.rules.table import IN_HAND
from game.text.actions import count_words
from game.text.cards import SUIT_SIGNS, the
from game.text.grammar import capital, listed, plural
from game.text.players import Company
from game.text.referee import debt_words
from game.text.scores import bids_words, figure, signed

_SUITS_BY_SIGN = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_SHORT_CARD = re.compile(r"\b(10|[2-9JQKA])([♠♥♣♦])")
_SAID_AS = {" · ": ", ", "−": "minus ", "Big Joker": "big joker", "Little Joker": "little joker"}
_SAID_AS |= {sign: SUIT_NAMES[suit] for sign, suit in _SUITS_BY_SIGN.items()}


def speakable(text: str) -> str:
    """One line, with words for the signs that a voice would skip or mangle."""
    text = _SHORT_CARD.sub(lambda card: card_name(_SUITS_BY_SIGN[card[2]] + card[1].replace("10", "T")), text)
    for sign, words in _SAID_AS.items():
        text = text.replace(sign, words)
    return " ".join(text.split())


def event_speech(company: Company, event: Event, view: View) -> str:
    """`view` is the player's, after the event. Empty where the table's own caption or bubble says it."""
    table = view.table
    match event:
        case Count(seat=seat):
            return company.does(seat, "count", count_words(event)) + "."
        case PlaceBid(seat=seat, bid=bid):
            team = " for the team" if table.team_bid(view.rules.side_of(seat)) else ""
            return company.does(seat, "bid", f"{bid}{team}.")
        case Play(seat=seat, card=card):
            leads = table.trick is not None and table.trick.cards == (card,)
            return company.does(seat, "lead" if leads else "play", f"{the(card)}.")
        case Pick(seat=seat, keep=keep) if seat != SOUTH:
            return company.does(seat, "keep", "the card.") if keep else company.does(seat, "take", "the next.")
        case Pick():
            return f"You discard {the(view.discards[-1])}."
        case Passed(seat=seat) if seat == SOUTH:
            return f"You pass {listed([the(card) for card in view.passes[-1].cards])}."
        case Gathered(trick=trick):
            return company.does(trick.winner or 0, "win", f"{view.rules.trick_word} {len(table.tricks)}.")
    return ""


def suit_speech(view: View, suit: Suit) -> str:
    pack = view.rules.pack
    cards = pack.of_suit(pack.sort(view.hand), suit)
    if not cards:
        return f"No {SUIT_NAMES[suit]}."
    return f"{plural(len(cards), SUIT_NAMES[suit][:-1])}: {', '.join(map(card_name, cards))}."


def hand_speech(view: View) -> str:
    if not view.hand:
        face_down = view.table.phase in IN_HAND and not view.table.has_looked(view.seat)
        return "Your cards are face down." if face_down else "You hold no cards."
    return " ".join(["Your hand.", *(suit_speech(view, suit) for suit in SUITS)])


def arrivals_speech(before: View, view: View) -> str:
    """The cards that have come into the hand: a whole deal, or a few by a pass, a draw or an undo."""
    same_deal = before.table.deal_number == view.table.deal_number
    new = [card for card in view.hand if not (same_deal and card in before.hand)]
    if len(new) > 4:
        return hand_speech(view)
    return f"Into your hand: {', '.join(map(card_name, new))}." if new else ""


def _plays(company: Company, trick: Trick) -> str:
    return " ".join(f"{capital(company.who(seat))}, {card_name(card)}." for seat, card in trick.plays)


def trick_speech(company: Company, table: Table) -> str:
    trick, word = table.trick, table.rules.trick_word
    if trick is None or not trick.plays:
        return f"No card has been played to this {word}."
    winner = trick.winner or 0
    ahead = "You are" if winner == SOUTH else f"{company.names[winner]} is"
    return f"{capital(word)} {len(table.tricks) + 1}. {_plays(company, trick)} {ahead} winning."


def last_trick_speech(company: Company, table: Table) -> str:
    word = table.rules.trick_word
    if not table.tricks:
        return f"No {word} has been taken yet."
    trick = table.tricks[-1]
    return f"Last {word}. {_plays(company, trick)} {capital(company.who(trick.winner or 0))} won."


def _seat_speech(company: Company, table: Table, seat: Seat) -> str:
    bid, count = table.bid_of(seat), table.count_of(seat)
    parts = [f"bid {bid}"] if bid else [f"counted {count_words(count)}"] if count else []
    parts += [f"took {table.taken[seat]}"] if table.tricks else []
    return f"{capital(company.who(seat))} {', '.join(parts)}." if parts else ""


def bids_speech(company: Company, table: Table) -> str:
    rules = table.rules
    lines = [_seat_speech(company, table, seat) for side in company.sides for seat in rules.seats_of(side)]
    for side in company.sides if rules.partners else ():
        if contract := table.contract(side):
            have = table.towards_contract(side)
            debt = f", {words}" if (words := debt_words(table, side)) else ""
            lines.append(f"{company.side_name(side)}: {have} of {plural(contract, rules.trick_word)}{debt}.")
    return " ".join(filter(None, lines)) or "Nobody has bid yet."


def score_speech(company: Company, table: Table, seconds_left: float, goal: str) -> str:
    rules, lines = table.rules, []
    for side in company.sides:
        bags = f", {plural(table.bags[side], 'bag')}" if rules.bag_limit else ""
        lines.append(f"{company.side_name(side)} {figure(table.scores[side])}{bags}.")
    lines.append(f"{goal}.")
    if rules.minutes:
        lines.append("Time is up." if table.time_up else f"{plural(math.ceil(seconds_left / 60), 'minute')} left.")
    if offences := table.offences[SOUTH]:
        lines.append(f"You have {plural(offences, 'warning')}.")
    return " ".join(lines)


def result_speech(company: Company, result: HandResult) -> str:
    """A row of the score pad."""
    lines = [f"Hand {result.number}."]
    for side in company.sides:
        score, bids = result.sides[side], bids_words(company, result, side)
        played = f" bid {bids or 'nothing'}, took {score.tricks}," if result.how == "played" else ""
        lines.append(f"{company.side_name(side)}{played} {signed(score.points)}, total {figure(score.total)}.")
    return " ".join(lines)


def turn_speech(company: Company, table: Table) -> str:
    seat = SOUTH if SOUTH in table.actors else table.turn
    waiting = "" if seat is None else f"It is {company.whose(seat)} turn. "
    broken = f" Spades are {'' if table.spades_broken else 'not '}broken." if table.plays else ""
    return f"{waiting}Waiting for {table.phase.value}. {capital(company.who(table.dealer))} dealt.{broken}"


def company_speech(company: Company) -> str:
    """Who sits where."""
    places = {WEST: "on your left", EAST: "on your right"}
    places[NORTH] = "your partner" if company.rules.partners else "opposite"
    return " ".join(f"{company.names[seat]} is {places[seat]}." for seat in company.rules.seats if seat != SOUTH)
