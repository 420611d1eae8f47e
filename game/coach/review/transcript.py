"""A hand in words: one line for each action, and the whole record for the clipboard."""

from game.coach.reasons.words import Names, capital, counted, listed, the, who
from game.coach.review.hands import Game, Hand
from game.rules import Action, Answer, Challenge, Count, Look, Pass, PlaceBid, Play, State, TakeBack, Talk, ThrowIn
from game.rules.cards import JOKERS, SUITS, Card, Pack, rank_index
from game.rules.presets import PRESETS, closest_preset, differences
from game.rules.results import Item
from game.rules.seats import SEAT_LETTERS, SEAT_NAMES, SEATS

_SUIT_SIGNS = dict(zip(SUITS, "♠♥♣♦", strict=True))
_TALK = {
    "say": "talked across the table",
    "gesture": "signalled to partner",
    "show": "showed partner a card",
    "insult": "was disrespectful",
    "chat": "made a remark",
}


def narrate(before: State, action: Action, after: State, names: Names) -> str:
    """What a player did, without a full stop; empty for the table's own actions."""
    table, word = before.table, before.table.rules.trick_word
    match action:
        case PlaceBid(bid=bid):
            did = f"bid {bid}{' for the team' * bool(after.table.team_bid(table.rules.side_of(action.seat)))}"
        case Count(sure=sure, possible=possible):
            did = f"counted {sure}" + (f" and {counted(possible, 'possible')}" if possible else "")
        case Look():
            did = "turned down the blind bid"
        case Answer(agree=agree):
            did = f"agreed to take the {word}s as made" if agree else "chose to play the hand out"
        case Pass(cards=cards):
            did = f"passed {listed([the(card) for card in cards])}"
        case Play(card=card):
            verb = "played" if table.trick and table.trick.cards else "led"
            did = f"{'reneged with' if len(after.reneges) > len(before.reneges) else verb} {the(card)}"
        case TakeBack():
            did = "took back a renege"
        case ThrowIn():
            did = "threw the hand in, having no spades"
        case Challenge(trick=trick):
            did = f"challenged {word} {trick}, {'rightly' if after.table.rulings[-1].offenders else 'wrongly'}"
        case Talk(manner=manner):
            did = _TALK[manner].replace("was ", "were " if who(names, action.seat) == "you" else "was ")
        case _:
            return ""
    return f"{capital(who(names, action.seat))} {did}"


def item_words(item: Item, word: str) -> str:
    blind = "blind " * item.blind
    return {
        "made": f"made {blind}{item.count}",
        "dime": f"dime of {item.count}",
        "set": f"set in {blind}{item.count}",
        "nil": f"{blind}nil made",
        "failed-nil": f"{blind}nil failed",
        "overtricks": f"{item.count} over",
        "bags": f"{item.count} bags",
        "unbid": counted(item.count, word),
    }[item.kind]


def _short(card: Card) -> str:
    return card if card in JOKERS else rank_index(card) + _SUIT_SIGNS[card[0]]


def _holding(pack: Pack, cards: tuple[Card, ...]) -> str:
    def run(suit: str) -> str:
        return " ".join(rank_index(c) if c[0] == suit else _short(c) for c in pack.of_suit(cards, suit)) or "-"

    return "  ".join(f"{_SUIT_SIGNS[suit]} {run(suit)}" for suit in SUITS)


def transcript(game: Game, hand: Hand, names: Names) -> str:
    """Plain text that another player could lay out and replay."""
    start, end, rules = hand.dealt.table, hand.states[-1].table, game.record.rules
    sides, word = rules.side_letters, rules.trick_word
    number = "" if game.shown_number is None else f"game {game.shown_number}, "
    lines = [f"Spades, {game.record.rules_name}: {number}hand {hand.number}"]
    base = closest_preset(rules)
    if changed := differences(rules, PRESETS[base]):
        lines.append(f"Rules: {base}, with " + ", ".join(f"{key} = {getattr(rules, key)}".lower() for key in changed))
    bags = [f" ({counted(count, 'bag')})" if rules.bag_limit else "" for count in start.bags]
    lines.append("Score: " + ", ".join(f"{sides[s]} {start.scores[s]}{bags[s]}" for s in rules.sides))
    lines += [f"Dealer: {SEAT_NAMES[start.dealer]}", ""]
    labels = [f"{SEAT_NAMES[seat]} ({names[seat]})" for seat in SEATS]
    lines += [f"{labels[s]:{max(map(len, labels))}}  {_holding(rules.pack, hand.dealt.hands[s])}" for s in SEATS]

    said = [
        text
        for before, action, after in zip(hand.states, hand.actions, hand.states[1:], strict=False)
        if not isinstance(action, Play) and (text := narrate(before, action, after, SEAT_NAMES))
    ]
    lines += ["", *said] if said else []
    lines += [""] if end.tricks else []
    for count, trick in enumerate(end.tricks, 1):
        reneged = {seat for at, seat in hand.states[-1].reneges if at == count}
        cards = "  ".join(f"{SEAT_LETTERS[s]} {_short(card) + '!' * (s in reneged):4}" for s, card in trick.plays)
        lines.append(f"{count:2}. {cards}  won by {SEAT_LETTERS[trick.winner or 0]}")
    lines += ["! marks a renege"] if hand.states[-1].reneges else []
    lines.append("")
    for side, score in enumerate(hand.result.sides):
        items = ", ".join(f"{item_words(item, word)} {item.points:+}" for item in score.items) or "no score"
        took = f"took {score.tricks}; " if hand.result.how == "played" else ""
        lines.append(f"{sides[side]}: {took}{items}; total {score.total}")
    return "\n".join(lines) + "\n"


def choice_words(action: Action) -> str:
    """A graded choice as a noun: "the 9 of clubs", "nil"."""
    assert isinstance(action, Play | PlaceBid)
    return the(action.card) if isinstance(action, Play) else str(action.bid)
