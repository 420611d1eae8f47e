"""`spades engine`: one JSON request a line in, one reply out."""

import json
import logging
import os
import sys
from collections.abc import Iterator
from typing import BinaryIO

from game.ai.levels import CONVENTIONS
from game.ai.strength import within_reach
from game.cli import protocol
from game.cli.engine_table import scored, view_from
from game.cli.protocol import Json, ProtocolError, required
from game.rules import Phase, PlaceBid, Play, apply, new_game, routine_action
from game.rules.declaration import quoted
from game.rules.seats import SEAT_LETTERS
from game.storage.files.text import MOST_BYTES, BadFile, parse_json

log = logging.getLogger(__name__)


def _deal(request: Json) -> Json:
    state, number = new_game(protocol.read_rules(required(request, "rules"))), required(request, "seed")
    if type(number) is not int:
        raise ProtocolError(f"seed must be a whole number, not {quoted(number)}")
    while state.table.phase in (Phase.DRAW, Phase.CUT, Phase.DEAL):  # past any misdeal, as at the table
        action = routine_action(state.table, number)
        assert action is not None
        state, _ = apply(state, action)
    rules, dealer = state.table.rules, SEAT_LETTERS[state.table.dealer]
    if rules.has_stock:
        return {"dealer": dealer, "stock": list(state.stock)}
    return {"dealer": dealer, "deal": {SEAT_LETTERS[seat]: list(state.hands[seat]) for seat in rules.seats}}


def _legal(request: Json) -> Json:
    view = view_from(request)
    protocol.read_names(request, "conventions", CONVENTIONS)
    if view.table.phase is Phase.PLAY:
        return {"cards": list(view.proper_cards)}
    return {"bids": [protocol.bid_json(bid) for bid in view.legal_bids]}


def _move(request: Json, level: str, seed: int) -> Json:
    # Imported here, so that a program which only deals and scores does not wait for the computer players to load.
    from game.ai.player import Player, choose_bid, decide
    from game.cli.engine_earlier import knowledge_from
    from game.coach.reasons.explain import explain

    view = view_from(request)
    playing = view.table.phase is Phase.PLAY
    conventions = protocol.read_names(request, "conventions", CONVENTIONS)
    player = Player(level, seed, conventions=conventions, knows=knowledge_from(request, view, conventions))
    decision = (decide if playing else choose_bid)(view, player)
    action = decision.action
    assert isinstance(action, Play | PlaceBid)
    choice = {"card": action.card} if isinstance(action, Play) else {"bid": protocol.bid_json(action.bid)}
    forced = len(view.proper_cards if playing else view.legal_bids) == 1
    reason = explain(view, decision, player=player)
    return choice | {"why": reason.text, "principle": reason.principle, "forced": forced}


def _read(request: Json) -> Json:
    from game.ai.reading.holders import holders
    from game.cli.engine_earlier import knowledge_from

    view, conventions = view_from(request), protocol.read_names(request, "conventions", CONVENTIONS)
    if view.table.phase is not Phase.PLAY:
        raise ProtocolError("the bidding is not over: read is for a turn to play")
    found = holders(view, conventions, knowledge_from(request, view, conventions))
    return {
        "holders": {
            card: {SEAT_LETTERS[seat]: round(chance, 4) for seat, chance in chances.items()}
            for card, chances in found.items()
        }
    }


def _score(request: Json) -> Json:
    table = scored(request)
    rules, sides = table.rules, table.results[-1].sides
    return {
        "tricks": protocol.by_side(rules, [side.tricks for side in sides]),
        "points": protocol.by_side(rules, [side.points for side in sides]),
        "scores": protocol.by_side(rules, table.scores),
        "bags": protocol.by_side(rules, table.bags),
        "winner": rules.side_letters[table.ending.winner] if table.ending else None,
    }


def _request(line: bytes) -> Json:
    if len(line.rstrip(b"\r\n")) > MOST_BYTES:
        raise ProtocolError("the line is too large (over 1 MB)")
    try:
        request = parse_json(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ProtocolError("the line is not UTF-8") from None
    except BadFile as error:
        raise ProtocolError(f"the line cannot be read: {error}") from None
    if not isinstance(request, dict):
        raise ProtocolError(f"a request must be a JSON object, not {quoted(request)}")
    return request


def answer(line: bytes, level: str, seed: int) -> Json:
    try:
        request = _request(line)
        match required(request, "op"):
            case "deal":
                return _deal(request)
            case "legal":
                return _legal(request)
            case "move":
                return _move(request, level, seed)
            case "read":
                return _read(request)
            case "score":
                return _score(request)
        raise ProtocolError(f"op must be one of deal, legal, move, read, score, not {quoted(request['op'])}")
    except ProtocolError as error:
        return {"error": str(error)}


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """A line that is too large is cut short, and its rest is never held in memory."""
    while line := source.readline(MOST_BYTES + 2):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(MOST_BYTES)
        yield line


def serve(source: BinaryIO, sink: BinaryIO, level: str, seed: int) -> None:
    for line in _lines(source):
        try:
            reply = answer(line, level, seed)
        except Exception as error:  # a fault of ours on one request must not end the caller's match
            log.exception("The engine failed on a request")
            reply = {"error": f"internal error: {error!r}"}
        sink.write(json.dumps(reply, separators=(",", ":")).encode() + b"\n")
        sink.flush()


def warn_if_out_of_reach(level: str) -> None:
    if (played := within_reach(level)) != level:
        print(f"spades: the search is interpreted here, so {level} plays at about {played}", file=sys.stderr)


def run(level: str, seed: int) -> int:
    if sys.stdin is None or sys.stdout is None:  # a windowed build, started with no terminal
        return 2
    warn_if_out_of_reach(level)
    try:
        serve(sys.stdin.buffer, sys.stdout.buffer, level, seed)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
    except KeyboardInterrupt:
        return 130
    return 0
