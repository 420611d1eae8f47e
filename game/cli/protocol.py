"""The engine protocol's JSON shapes, in both directions."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.rules import BLIND_NIL, NIL, Bid, Challenge, Count, Phase, PlaceBid, Play, Rules, RulesError, View, preset
from game.rules.actions import number_bid
from game.rules.cards import Card
from game.rules.declaration import nearest, quoted
from game.rules.presets import PRESETS, closest_preset, differences, rules_from
from game.rules.seats import SEAT_LETTERS, SEATS, Seat
from game.rules.table import Table

Json = dict[str, Any]

LARGEST_NUMBER = 1_000_000


class ProtocolError(ValueError):
    """A request or a reply that is not of the protocol's shape. The message says what is wrong."""


def required(request: Json, key: str) -> Any:
    if request.get(key) is None:
        raise ProtocolError(f"{key} is missing")
    return request[key]


def optional(request: Json, key: str, default: object) -> Any:
    return default if request.get(key) is None else request[key]


def read_number(raw: object, what: str, least: int = 0, most: int = LARGEST_NUMBER) -> int:
    if type(raw) is not int or not least <= raw <= most:
        raise ProtocolError(f"{what} must be a whole number from {least} to {most}, not {quoted(raw)}")
    return raw


def read_flag(request: Json, key: str) -> bool:
    raw = optional(request, key, False)
    if not isinstance(raw, bool):
        raise ProtocolError(f"{key} must be true or false, not {quoted(raw)}")
    return raw


def read_list(raw: object, what: str) -> list[Any]:
    if not isinstance(raw, list):
        raise ProtocolError(f"{what} must be a list, not {quoted(raw)}")
    return raw


def read_letters(raw: object, what: str, letters: Sequence[str]) -> int:
    if not isinstance(raw, str) or raw not in letters:
        raise ProtocolError(f"{what} must be one of {', '.join(letters)}, not {quoted(raw)}")
    return letters.index(raw)


def _seat_letters(rules: Rules) -> tuple[str, ...]:
    return tuple(SEAT_LETTERS[seat] for seat in rules.seats)


def read_seat(raw: object, what: str, rules: Rules) -> Seat:
    return rules.seats[read_letters(raw, what, _seat_letters(rules))]


def read_keyed(raw: object, what: str, letters: Sequence[str]) -> dict[int, Any]:
    if not isinstance(raw, dict):
        raise ProtocolError(f"{what} must be an object with keys from {', '.join(letters)}, not {quoted(raw)}")
    return {read_letters(key, f"a key of {what}", letters): value for key, value in raw.items()}


def read_by_seat(raw: object, what: str, rules: Rules) -> dict[Seat, Any]:
    return {rules.seats[index]: value for index, value in read_keyed(raw, what, _seat_letters(rules)).items()}


def read_by_side(request: Json, key: str, rules: Rules, least: int = 0) -> tuple[int, ...]:
    given = read_keyed(optional(request, key, {}), key, rules.side_letters)
    return tuple(read_number(given.get(side, 0), f"each of {key}", least) for side in rules.sides)


def read_rules(raw: object) -> Rules:
    if not isinstance(raw, str | dict):
        raise ProtocolError(f"rules must be a preset's name or an object, not {quoted(raw)}")
    try:
        return preset(raw) if isinstance(raw, str) else rules_from({k: v for k, v in raw.items() if k != "version"})
    except RulesError as error:
        raise ProtocolError(f"rules: {error}") from None


def read_card(raw: object, what: str, rules: Rules) -> Card:
    if not isinstance(raw, str) or raw not in rules.pack:
        meant = raw.strip().upper().replace("10", "T") if isinstance(raw, str) else ""
        hint = nearest(meant, [card for card in (meant, meant[::-1]) if card in rules.pack])
        raise ProtocolError(f"unknown card in {what}: {quoted(raw)} is not in this pack{hint}")
    return raw


def read_cards(raw: object, what: str, rules: Rules) -> tuple[Card, ...]:
    return tuple(read_card(each, what, rules) for each in read_list(raw, what))


def refuse_repeats(cards: Sequence[Card], where: str) -> None:
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            raise ProtocolError(f"{card} is repeated in {where}")
        seen.add(card)


def read_deal(raw: object, rules: Rules) -> tuple[tuple[Card, ...], ...]:
    given = read_by_seat(raw, "deal", rules)
    hands = tuple(read_cards(given.get(seat, []), "deal", rules) for seat in SEATS)
    refuse_repeats([card for hand in hands for card in hand], "deal")
    for seat in rules.seats:
        if len(hands[seat]) != rules.hand_size:
            raise ProtocolError(f"deal must give {SEAT_LETTERS[seat]} {rules.hand_size} cards, not {len(hands[seat])}")
    return tuple(map(rules.pack.sort, hands))


def read_bid(raw: object, rules: Rules) -> Bid:
    if raw in ("nil", "blind-nil"):
        return NIL if raw == "nil" else BLIND_NIL
    if isinstance(raw, dict) and list(raw) == ["blind"]:
        return Bid(read_number(raw["blind"], "a blind bid", 6, 13), blind=True)
    least, most = min(1, rules.least_bid), rules.hand_size
    if type(raw) is not int or not least <= raw <= most:
        choice = f'{least} to {most}, "nil", "blind-nil" or {{"blind":6}}'
        raise ProtocolError(f"a bid must be {choice}, not {quoted(raw)}")
    return number_bid(raw)


def read_bids(request: Json, rules: Rules) -> list[tuple[tuple[Seat, ...], Bid]]:
    """Each bid, with the seat that made it or the two of its side."""
    bids = []
    for entry in read_list(optional(request, "bids", []), "bids"):
        if not isinstance(entry, list) or len(entry) != 2:
            raise ProtocolError('each of bids must be [who, bid], such as ["N", 3]')
        who, bid = entry[0], read_bid(entry[1], rules)
        as_team = rules.partners and bid.tricks and (rules.bidding == "team" or bid.blind)
        bidders = [*((seat,) for seat in rules.seats), *map(rules.seats_of, rules.sides)]
        letters = _seat_letters(rules) + (rules.side_letters if as_team else ())
        bids.append((bidders[read_letters(who, "a bidder", letters)], bid))
    return bids


def read_counts(request: Json, rules: Rules) -> dict[Seat, Count]:
    counts = {}
    for seat, raw in read_by_seat(optional(request, "counts", {}), "counts", rules).items():
        if not isinstance(raw, list) or len(raw) != 2:
            raise ProtocolError("each of counts must be [sure, possible], such as [3, 1]")
        sure = read_number(raw[0], "a sure count", 0, 13)
        counts[seat] = Count(seat, sure, read_number(raw[1], "a count of possibles", 0, 13 - sure))
    return counts


def read_challenges(request: Json, rules: Rules) -> list[Challenge]:
    challenges = []
    for raw in read_list(optional(request, "challenges", []), "challenges"):
        if not isinstance(raw, dict):
            raise ProtocolError('each of challenges must be an object, such as {"by":"NS","trick":4}')
        side = read_letters(raw.get("by"), "a challenge's by", rules.side_letters)
        trick = read_number(raw.get("trick"), "a challenge's trick", 1, rules.hand_size)
        challenges.append(Challenge(rules.seats_of(side)[0], trick))
    return challenges


def read_names(request: Json, key: str, known: Sequence[str]) -> frozenset[str]:
    given = read_list(optional(request, key, []), key)
    return frozenset(known[read_letters(each, f"each of {key}", known)] for each in given)


def bid_json(bid: Bid) -> object:
    if bid.is_nil:
        return "blind-nil" if bid.blind else "nil"
    return {"blind": bid.tricks} if bid.blind else bid.tricks


def rules_json(rules: Rules) -> object:
    name = closest_preset(rules)
    changed = {key: getattr(rules, key) for key in differences(rules, PRESETS[name])}
    return {"preset": name} | changed if changed else name


def by_side(rules: Rules, values: Sequence[int]) -> dict[str, int]:
    return {letters: values[side] for side, letters in enumerate(rules.side_letters)}


def hand_json(table: Table) -> Json:
    """What everyone has seen of a hand. Once the last card is down, it is one of `earlier`."""
    rules = table.rules

    def bidder(seat: Seat, bid: Bid) -> str:
        for_team = rules.bidding == "team" and not bid.is_nil
        return rules.side_letters[rules.side_of(seat)] if for_team else SEAT_LETTERS[seat]

    counts = {SEAT_LETTERS[count.seat]: [count.sure, count.possible] for count in table.counts}
    by_cards = rules.first_lead == "lowest-club" and table.plays
    extras = {"counts": counts, "leader": SEAT_LETTERS[table.plays[0][0]] if by_cards else None}
    return {
        "dealer": SEAT_LETTERS[table.dealer],
        "bids": [[bidder(seat, bid), bid_json(bid)] for seat, bid in table.bids],
        "plays": [card for _, card in table.plays],
        "scores": by_side(rules, table.scores),
        "bags": by_side(rules, table.bags),
        "hand_number": table.hand_number,
    } | {key: value for key, value in extras.items() if value}


def request_for(view: View, op: str = "move") -> Json:
    """The request that describes a seat's turn to bid or to play."""
    table, rules = view.table, view.rules
    request = {
        "op": op,
        "rules": rules_json(rules),
        "seat": SEAT_LETTERS[view.seat],
        "hand": list(view.hand),
        **hand_json(table),
        "sets": by_side(rules, table.sets),
        "time_up": table.time_up,
        "sets_in_a_row": by_side(rules, table.sets_in_a_row),
        "hands_played": table.hands_played,
    }
    return request | ({"discards": list(view.discards)} if view.discards else {})


def action_from(view: View, reply: object) -> PlaceBid | Play:
    """The proper bid or card that a reply to `request_for(view)` names. Raises ProtocolError for any other."""
    if not isinstance(reply, Mapping):
        raise ProtocolError(f"a reply must be an object, not {quoted(reply)}")
    if "error" in reply:
        raise ProtocolError(f"the reply was an error: {str(reply['error'])[:200]}")
    if view.table.phase is Phase.PLAY:
        card = read_card(required(dict(reply), "card"), "the reply", view.rules)
        if card not in view.proper_cards:
            raise ProtocolError(f"{card} is not proper here: the choice is {' '.join(view.proper_cards)}")
        return Play(view.seat, card)
    bid = read_bid(required(dict(reply), "bid"), view.rules)
    if bid not in view.legal_bids:
        raise ProtocolError(f"{bid} cannot be bid here: the choice is {', '.join(map(str, view.legal_bids))}")
    return PlaceBid(view.seat, bid)
