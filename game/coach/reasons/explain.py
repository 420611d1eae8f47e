"""Why a choice is made. A reason comes from one seat's view, so it can leak nothing."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from game.ai.player import Decision, Player
from game.coach.aids import nothing_at_stake
from game.coach.allowances import bid_allowance
from game.coach.ideas import bids, drawing, following, leads, nils, no_choice, score, setting
from game.coach.ideas.catalogue import FOR_BIDS, FOR_CARDS, FOR_OWN_NIL, FOR_PASSES, FOR_SIGNALS, IDEAS, serves
from game.coach.ideas.idea import FOR_BAGS, FOR_TRICKS, Stake, first_that_holds
from game.coach.ideas.signals import Partnership
from game.coach.ideas.situation import Situation, overtricks_cost
from game.coach.reasons.cause import Cause, cause_of, planned, rivals_of, wants_tricks
from game.coach.reasons.contrast import contrasted
from game.coach.reasons.reason import Reason
from game.rules import Action, Answer, Challenge, Count, Cut, Look, Pass, Pick, PlaceBid, Play, TakeBack, ThrowIn, View
from game.rules.cards import Card
from game.rules.seats import SEAT_NAMES
from game.text.actions import headline
from game.text.cards import the
from game.text.grammar import capital
from game.text.players import Names

_WORTH_FIGURES = 6.0  # points; so large a difference is spelt out, even when an idea gives the reason
_SLIGHT = 2.0  # and so small a one does not overrule the plan of the hand
_FEW_TRICKS = 4  # with no more left, cards that did the same on every deal tried are hardly ever different
_COMPARING = 0.5  # of a player's effort
_IDEA_OF_HABIT = {
    "rescue-nil": nils.cover_nil, "lead-for-nil": nils.cover_nil, "leave-nil-on-top": nils.attack_nil,
    "take-the-set": setting.go_for_the_set, "partners-trick": following.partner_has_it,
    "lead-for-ruff": leads.lead_for_a_ruff, "return-suit": leads.return_the_suit,
}  # fmt: skip
_TOLD = {"asked-lead": "Partner asked for this suit", "table-talk": "Going by what was told across the table"}


def _idea_for(at: Situation, card: Card, stakes: Sequence[Stake]) -> tuple[str, str] | None:
    """The first idea that fits the card, among those that serve the weightiest stake that has any."""
    ideas = FOR_OWN_NIL if at.on_nil(at.seat) else FOR_CARDS
    if found := first_that_holds((no_choice.forced, no_choice.equals), at, card):
        return found
    for stake in stakes:
        alike = FOR_TRICKS.intersection(stakes) if stake in FOR_TRICKS else {stake}
        if found := first_that_holds((each for each in ideas if any(serves(each, one) for one in alike)), at, card):
            return found
    return None


def idea_behind(
    view: View, action: Action, names: Names = SEAT_NAMES, conventions: Collection[str] = ()
) -> tuple[str, str] | None:
    """The key of the idea that fits a choice and the plan of the hand, and what it says. No search is run."""
    is_free = (
        action.card in view.proper_cards and view.proper_cards[1:] if isinstance(action, Play) else view.legal_bids
    )
    if conventions and is_free and (found := first_that_holds(FOR_SIGNALS, Partnership(view, conventions), action)):
        return found
    match action:
        case Play(card=card) if card in view.proper_cards:
            at = Situation(view, names)
            return _idea_for(at, card, planned(at))
        case PlaceBid(bid=bid) if bid in view.legal_bids:
            return first_that_holds(FOR_BIDS, view, bid)
        case Pass(cards=cards):
            return first_that_holds(FOR_PASSES, view, cards)
        case Count():
            return first_that_holds([bids.count_aloud], view, action)
        case Look() if view.legal_bids:
            return first_that_holds([score.look_first], view, view.legal_bids[0])
        case Answer(agree=agree):
            return first_that_holds([bids.made_books], view, agree)
        case Pick(keep=keep) if view.offered:
            return first_that_holds([drawing.keep_or_discard], view, keep)
    return None


def _card_described(at: Situation, card: Card) -> str:
    if card not in at.proper:
        return f"{capital(at.name(card))} does not follow suit. It is a renege, which stands unless it is challenged."
    return contrasted(at, card, cause_of(at, card, rivals_of(at, card) or [card], None))


def described(view: View, action: Action, names: Names) -> str:
    """What a choice does, where no idea accounts for it."""
    match action:
        case Play(card=card) if view.proper_cards and card in view.hand:
            return _card_described(Situation(view, names), card)
        case ThrowIn():
            return "The rules let you throw in so poor a hand, and then nobody scores."
        case TakeBack():
            return "A renege costs nothing if it is put right before play moves on."
        case Challenge(trick=trick):
            return f"If the other side reneged in {view.rules.trick_word} {trick}, it pays the penalty."
        case Cut():
            return "The cards are face down, so one cut is as good as another."
    return f"The game is waiting for {view.table.phase.value}."


def comparer(player: Player | None) -> Player | None:
    """Who plays two choices out, for a player who searched."""
    return replace(player, level="expert", effort=player.effort * _COMPARING) if player else None


def _is_settled(at: Situation) -> bool:
    rules = at.rules
    is_open = 0 < at.needs <= at.tricks_left or at.settable or any(map(at.on_nil, rules.seats)) or at.table.bids_itself
    return not (is_open or rules.overtrick or rules.bag_limit) and nothing_at_stake(at.view, fewest=2)


def _in_its_setting(at: Situation, card: Card, principle: str, words: str) -> str:
    """With what a player would ask next: what of partner's nil, or why tricks are wanted after the bid is made."""
    if at.on_nil(at.partner) and at.partner in at.to_come and "nil" not in words:
        if at.wins(card):
            return words + " It covers partner’s nil too." * (at.is_high(card) or at.is_ruff(card))
        return "Cover would gain little for partner’s nil here. " * bool(at.winners) + words
    is_for_the_set = at.made and at.settable and overtricks_cost(at.table) and serves(IDEAS[principle], Stake.SET)
    if is_for_the_set and at.wins(card) and not (" need" in words or " set" in words or "nil" in words):
        return f"{setting.they_need(at)}, so play for the set. {words}"
    return words


def _card_reason(at: Situation, card: Card, decision: Decision, player: Player | None) -> tuple[str | None, str]:
    ranked = [each.action.card for each in decision.weighed if isinstance(each.action, Play)]
    if decision.habit in _TOLD:
        return None, f"{_TOLD[decision.habit]}: {'play' if at.led else 'lead'} {the(card)}."
    if _is_settled(at):
        return None, f"Every bid is settled and extra {at.trick}s score nothing, so {the(card)} is as good as any."
    is_all_one = set(ranked) == set(at.proper) and len({each.value for each in decision.weighed}) == 1
    if is_all_one and at.tricks_left <= _FEW_TRICKS and not at.on_nil(at.seat):
        return None, no_choice.all_one(at, card)
    was_weighed = bool(decision.weighed) or decision.step == "certain"
    cause = cause_of(at, card, rivals_of(at, card, ranked), comparer(player) if was_weighed else None)
    ducks_early = at.bid_in_doubt and cause.stakes[0] in FOR_BAGS
    if ducks_early and cause.gain < _SLIGHT:  # too little to teach anyone to put bags before the bid
        cause = Cause(planned(at), cause.rival, is_close=True)
    found = None
    if player and player.conventions and (decision.habit == "signal" or wants_tricks(cause) or not was_weighed):
        found = first_that_holds(FOR_SIGNALS, Partnership(at.view, player.conventions), decision.action)
    if at.winner in at.rival_nils and not at.wins(card) and not at.on_nil(at.seat):  # nothing else is as plain
        found = first_that_holds([nils.attack_nil], at, card)
    if not found and (habit := _IDEA_OF_HABIT.get(decision.habit)):
        found = first_that_holds([habit], at, card)
        if found and not (cause.gain and serves(habit, cause.stakes[0])):
            return found
    stakes = cause.stakes
    if cause.gain < _SLIGHT:
        plan = planned(at)
        first = (each for each in plan if each in (Stake.COVER, Stake.ATTACK) or (each is Stake.MAKE and at.short))
        stakes = (*first, *stakes, *plan)
    found = found or _idea_for(at, card, stakes)
    if not found:
        return None, f"{contrasted(at, card, cause)} {cause.figures() * (cause.gain >= _SLIGHT)}".strip()
    is_told = cause.gain >= (_SLIGHT if decision.step == "certain" or ducks_early else _WORTH_FIGURES)
    return found[0], f"{_in_its_setting(at, card, *found)} {cause.figures(found[0]) * is_told}".strip()


def explain(view: View, decision: Decision, names: Names = SEAT_NAMES, player: Player | None = None) -> Reason:
    """With the `player` who searched, a card is played out against its rivals, to find what it really changes."""
    action = decision.action
    if isinstance(action, Play) and action.card in view.proper_cards:
        at = Situation(view, names)
        if not all(at.equal(action.card, each) for each in at.proper):
            principle, text = _card_reason(at, action.card, decision, player)
            return Reason(principle, headline(view, action), text)
    found = idea_behind(view, action, names, player.conventions if player else ())
    text = found[1] if found else described(view, action, names)
    if player and (allowance := bid_allowance(view, action, player)):
        text += f" {allowance}"
    return Reason(found and found[0], headline(view, action), text)
