"""Find the shipped puzzles: python -m build.find_puzzles [--hands 1600] [--bids]. With --check, only prove them again.

Those that are still proved stay, so that players keep their ticks, and the search fills the gaps.
A position is kept when an idea of the catalogue names its best answer, and that answer is right from South's own seat:
it alone wins the game however the cards lie, or it is far ahead of every other on two independent sets of deals.
A bid may share first place with one other.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.ai.bids.bid_search import BidTrial
from game.ai.cards.card_search import CardSearch
from game.ai.cards.certainty import MOST_LAYOUTS, layouts_within, unbeaten
from game.ai.cards.turn import Turn
from game.ai.decision import Weighed
from game.ai.kernel.packing import set_of
from game.ai.kernel.playout import ValueCache
from game.ai.player import Decision, Player, suggest
from game.ai.race import Estimate, race, weighed
from game.ai.score.evaluation import Evaluator
from game.coach.opinion import Assessment, Coach
from game.coach.puzzles.making import puzzle_at
from game.coach.puzzles.notebook import BOOK, SHIPPED, Book, shipped
from game.coach.reasons.explain import explain
from game.rules import Action, Phase, PlaceBid, Play, State, View, apply, preset, routine_action
from game.rules.cards import Card
from game.rules.seats import SOUTH
from game.rules.shuffle import Chance
from game.rules.table import new_table
from game.storage.progress.puzzles import Puzzle

_CLEAR_POINTS, _CLEAR_ERRORS = 5.0, 4.0
_AS_GOOD, _CLEAR_BID = 2.0, 4.0  # points between two bids, which are seldom far apart
_OF_EACH_GRADE, _OF_EACH_IDEA = 2, 4
_OF_EACH_BIDDING_IDEA = 6
# A count that does not rest on cards teaches nothing.
_VAGUE = (
    "what the play brings",
    "to find in the play",
    "with luck:",
)
_NO_PUZZLE = ("forced", "equals", "bid-by-rule")


def weigh_as(view: View, player: Player) -> tuple[Weighed, ...]:
    """Every legal bid or proper card, best first, all tried on the same deals. Empty when the seat has neither."""
    if view.proper_cards:
        turn = Turn(view, player)
        return weighed(CardSearch(turn).race(turn.candidates), turn.plays)
    if not (bids := list(view.legal_bids)):
        return ()
    trial = BidTrial(view, player)
    found = race(bids, trial.sampler.draw, trial.run, trial.deals * min(1.0, 4 / len(bids)))
    return weighed(found, lambda bid: [PlaceBid(view.seat, bid)])


def sure_winners(view: View) -> tuple[Card, ...]:
    """The cards that win the game however the rest lie, when others do not. Only in the last four tricks."""
    turn, evaluator = Turn(view, Player(effort=MOST_LAYOUTS)), Evaluator(view)
    wins = ValueCache(lambda bids, nils, taken: float(evaluator.verdict(bids, nils, taken) > 0))
    layouts = layouts_within(turn, MOST_LAYOUTS) if turn.known.left <= 4 else None
    kept, means = unbeaten(turn, turn.candidates, layouts, wins) if layouts else ([], {})
    sure = set_of(card for card in kept if kept != turn.candidates and means.get(card) == Estimate(1.0))
    return view.rules.pack.cards_in(turn.with_equals(sure))


def _clearly_best(view: View, seed: int, effort: float, errors: float = _CLEAR_ERRORS) -> list[Action]:
    """The best answer and its equals, if every other is behind beyond doubt."""
    weighed = weigh_as(view, Player("expert", seed, effort=effort))
    best = [each.action for each in weighed if each.value == weighed[0].value and not each.error]
    if view.legal_bids:
        best = [each.action for each in weighed[:2] if weighed[0].value - each.value < _AS_GOOD]
    others = weighed[len(best) :]
    least = _CLEAR_BID if view.legal_bids else _CLEAR_POINTS
    clear = others and all(weighed[0].value - each.value > max(least, errors * each.error) for each in others)
    return best if clear else []


def proved(view: View) -> list[Action]:
    if view.proper_cards and (cards := sure_winners(view)):
        return [Play(SOUTH, card) for card in cards]
    best = _clearly_best(view, 11, 0.7)
    return best if best and set(best) == set(_clearly_best(view, 12, 0.7)) else []


def idea_of(view: View, action: Action) -> str:
    """The idea that the coach gives as the cause, if it is one to set a puzzle on."""
    reason = explain(view, Decision(action, "certain"), player=Player("expert"))
    is_vague = reason.principle in _NO_PUZZLE or any(words in reason.text for words in _VAGUE)
    return "" if is_vague else reason.principle or ""


def _turns(number: int, bids_only: bool) -> Iterator[tuple[State, list[Action]]]:
    """South's, in one hand at some score or other. The others play as Medium, so what they do can be trusted."""
    chance, rules = Chance("puzzles", number), preset(("standard", "standard", "classic")[number % 3])
    scores = (10 * chance.below(49), 10 * chance.below(49)) if number % 2 else (0, 0)
    if number % 5 == 0:
        scores = (420 + 10 * chance.below(7), 420 + 10 * chance.below(7))
    bags = tuple(chance.below(rules.bag_limit) if rules.bag_limit and any(scores) else 0 for _ in scores)
    totals = tuple(map(sum, zip(scores, bags, strict=True)))
    table = replace(new_table(rules), scores=totals, bags=bags, hand_number=2 + max(totals) // 70)
    state = State(replace(table, phase=Phase.DEAL, dealer=chance.below(4)))
    log: list[Action] = []
    while not state.table.results and not (bids_only and state.table.has_bid(SOUTH)):
        turn = state.table.turn
        if turn == SOUTH and state.table.phase in (Phase.BID, Phase.PLAY):
            yield state, log
        log.append(routine_action(state.table, number) or suggest(state.view(turn or 0)))
        state, _ = apply(state, log[-1])


def find(hands: range, kept: list[Puzzle], bids_only: bool) -> Iterator[Puzzle]:
    counts: Counter[object] = Counter(key for each in kept for key in (each.idea, (each.idea, each.grade)))
    for number in sorted(set(hands) - {int(each.id.split("-")[0]) for each in kept}):
        for state, log in _turns(number, bids_only):
            view = state.view(SOUTH)
            if len(view.proper_cards or view.legal_bids) < 2 or bool(view.legal_bids) != bids_only:
                continue
            glimpse = _clearly_best(view, 10, 0.05 if bids_only else 0.02, errors=1.0 if bids_only else 1.5)
            idea = idea_of(view, glimpse[0]) if glimpse else ""
            most = _OF_EACH_BIDDING_IDEA if bids_only else _OF_EACH_IDEA
            if not idea or counts[idea] >= most:
                continue
            puzzle = puzzle_at(f"{number}-{len(log)}", idea, state, log, glimpse)
            if counts[idea, puzzle.grade] >= _OF_EACH_GRADE + bids_only or set(proved(view)) != set(glimpse):
                continue
            opinion = Assessment(view, Coach())  # a puzzle must never disagree with a hint or a review
            agrees = opinion.best in (glimpse[:1] if bids_only else glimpse)
            if agrees and all(bool(opinion.rate(each).loss) == (each not in glimpse) for each in opinion.weighed):
                counts.update([idea, (idea, puzzle.grade)])
                yield puzzle
                break  # a second from the same hand would be given away by the first


def _still_right(view: View, answers: Sequence[Action]) -> bool:
    """On fresh deals. A puzzle that only just cleared the bar will fall on either side of it, so half is asked."""
    if view.proper_cards and (cards := sure_winners(view)):
        return set(answers) == {Play(SOUTH, card) for card in cards}
    weighed = weigh_as(view, Player("expert", 13, effort=2))
    right, wrong = weighed[: len(answers)], weighed[len(answers) :]
    gaps = [(right[-1].value - each.value, each.error) for each in wrong]
    is_clear = all(gap > max(_CLEAR_POINTS, _CLEAR_ERRORS * error) / 2 for gap, error in gaps)
    return is_clear and {each.action for each in right} == set(answers)


def _kept(puzzle: Puzzle) -> Puzzle | None:
    """Under the idea that the coach now gives for it."""
    view, answers = puzzle.state().view(SOUTH), puzzle.answers()
    idea = idea_of(view, answers[0])
    return replace(puzzle, idea=idea) if idea and _still_right(view, answers) else None


def _ship(puzzles: list[Puzzle]) -> None:
    SHIPPED.write_bytes(BOOK.bytes_of(Book(tuple(puzzles))).replace(b'{"id"', b'\n{"id"'))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1600)
    parser.add_argument("--first", type=int, default=0, help="the number of the first hand")
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--bids", action="store_true", help="look for bids instead of cards")
    args = parser.parse_args()
    found = list(filter(None, map(_kept, shipped())))
    if args.check:
        doubtful = [each.id for each in shipped() if each not in found]
        raise SystemExit(f"Not proved: {', '.join(doubtful)}" if doubtful else 0)
    _ship(found)
    for each in find(range(args.first, args.first + args.hands), found.copy(), args.bids):
        found.append(each)
        _ship(found)
        print(len(found), each.id, each.idea, each.grade, flush=True)
