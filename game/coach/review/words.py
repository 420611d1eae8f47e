"""A report and a review in sentences."""

from typing import NamedTuple

from game.coach.review.hands import lead_of
from game.coach.review.report import Fault
from game.coach.review.study import Study
from game.rules import Rules
from game.rules.results import HandResult
from game.rules.seats import SOUTH, Side
from game.text.actions import choice_words
from game.text.grammar import capital, listed
from game.text.players import Company, who
from game.text.scores import figure, points, signed

WORKING = "Working it out…"  # shown for a moment, and not worth saying aloud


def percent(chance: float) -> str:
    """Only a game that is over is certain."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"


def _events(company: Company, result: HandResult, side: Side) -> list[tuple[int, str]]:
    """Each with the points that it made or cost."""
    ours, rules = company.is_ours(side), company.rules
    they = ("we" if ours else "they") if rules.partners else company.who(rules.seats[side])
    found = []
    for item in result.sides[side].items:
        nil = f"{company.whose(item.seat or 0)} {'blind ' * item.blind}nil"
        words = {
            "set": f"{they} {'were' if ours or rules.partners else 'was'} set on {item.count}",
            "dime": f"{they} made a dime",
            "nil": f"{nil} was made",
            "failed-nil": f"{nil} failed",
            "bags": f"{they} paid for {item.count} bags",
        }
        found += [(abs(item.points), words[item.kind])] if item.kind in words else []
    return found


def story(company: Company, result: HandResult) -> str:
    """What decided a hand, without a full stop."""
    if not result.scored:
        return "The hand was thrown in"
    if events := [event for side in company.sides for event in _events(company, result, side)]:
        return capital(listed([words for _, words in sorted(events, key=lambda event: -event[0])[:3]]))
    return ", ".join(f"{company.side_name(side)} {signed(result.sides[side].points)}" for side in company.sides)


def place_of(rules: Rules, fault: Fault) -> str:
    """Such as "trick 4"."""
    return f"{rules.trick_word} {fault.trick}" if fault.trick else "before the play"


def instead(fault: Fault) -> str:
    """Such as "The king of hearts, not the 8 of hearts"."""
    return f"{capital(choice_words(fault.better))}, not {choice_words(fault.chose)}"


class Caption(NamedTuple):
    icon: str
    what: str
    why: str


def caption(company: Company, study: Study, at: int, fault: Fault | None) -> Caption:
    """For one moment of a hand. `fault` is the mistake made there, if the report has one."""
    moment, examined = study.moments[at], study.examined(at)
    if at == 0:
        dealer = capital(who(company.names, moment.state.table.dealer))
        how = f"Step through with the arrows, or choose a {company.rules.trick_word} below."
        return Caption("eye", f"Hand {study.hand.number}: {dealer} dealt", how)
    if moment.action is None:
        result = study.hand.result
        totals = listed([f"{company.side_name(side)} {figure(result.sides[side].total)}" for side in company.sides])
        return Caption("scorepad", story(company, result), f"{totals}. The cards are shown as they were dealt.")
    if fault:
        return _mistake(moment.words, fault.verdict, fault.cost, choice_words(fault.better), fault.why)
    if examined is None:
        return Caption("hint", moment.words, study.account(at) or WORKING * study.is_pending(at))
    grade, better = examined.grade, choice_words(examined.grade.better)
    if grade.is_mistake:
        return _mistake(moment.words, grade.verdict, grade.loss, better, grade.reason.text)
    verdict = "Expert’s choice too" if grade.verdict == "best" else f"sound, though Expert chose {better}"
    return Caption("check", f"{moment.words}: {verdict}", grade.reason.text)


def _mistake(what: str, verdict: str, cost: float, better: str, why: str) -> Caption:
    return Caption("warning", f"{what}: a {verdict} of {points(cost)}. Better was {better}", why)


def line_caption(company: Company, line: Study, at: int, played: HandResult) -> Caption:
    """For a moment of Expert's line, which ends beside the hand as it was `played`."""
    moment, examined = line.moments[at], line.examined(at)
    if moment.action is None:
        leads = (lead_of(each, company.rules.side_of(SOUTH)) for each in (line.hand.result, played))
        what = "Expert’s margin is {}, and yours was {}".format(*map(signed, leads))
        return Caption("scorepad", what, "That is how these cards lay. A grade weighs every way that they might have.")
    if moment.view and moment.view.seat == SOUTH:
        what = f"Expert{moment.words.removeprefix(capital(who(company.names, SOUTH)))}"
        return Caption("star", what, examined.grade.reason.text if examined else line.account(at))
    return Caption("hint", moment.words, line.account(at))
