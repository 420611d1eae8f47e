"""What is said of an answer to a puzzle. Its idea was found by a search, so the words go by that, and need none."""

from game.coach.ideas.catalogue import FOR_CARDS, FOR_OWN_NIL, IDEAS, serves
from game.coach.ideas.idea import Stake, first_that_holds
from game.coach.ideas.situation import Situation
from game.coach.reasons.cause import Cause, planned
from game.coach.reasons.explain import described, idea_behind
from game.coach.reasons.mistakes import card_mistake, explain_mistake
from game.rules import Action, Play, View
from game.text.players import Names


def praise(view: View, action: Action, key: str, names: Names) -> str:
    own, found = [each for each in (*FOR_CARDS, *FOR_OWN_NIL) if each.key == key], None
    if isinstance(action, Play):
        found = first_that_holds(own, Situation(view, names), action.card)
    found = found or idea_behind(view, action, names)
    return found[1] if found else described(view, action, names)


def fault(view: View, action: Action, right: Action, key: str, names: Names) -> str:
    if not isinstance(action, Play) or not isinstance(right, Play):
        return explain_mistake(view, action, right, None, names).text
    if action.card not in view.proper_cards:
        return ""
    at = Situation(view, names)
    served = (stake for stake in (*planned(at), *Stake) if key in IDEAS and serves(IDEAS[key], stake))
    cause = Cause(tuple(dict.fromkeys(served)) or planned(at), action.card)
    return card_mistake(at, action.card, right.card, cause)[1]
