"""Why a card is played: what it turns on, and the idea that accounts for that."""

import re
from collections.abc import Sequence
from dataclasses import replace

from game.ai.player import Decision, Player
from game.coach.aids import nothing_at_stake
from game.coach.ideas import following, leads, nils, no_choice, setting
from game.coach.ideas.bags import bags_for_them, bags_warning
from game.coach.ideas.catalogue import FOR_CARDS, FOR_OWN_NIL, FOR_SIGNALS, IDEAS, serves
from game.coach.ideas.idea import FOR_BAGS, FOR_TRICKS, Stake, first_that_holds
from game.coach.ideas.signals import Partnership
from game.coach.ideas.situation import Situation, overtricks_cost
from game.coach.reasons.cause import Cause, cause_of, planned, rivals_of, wants_tricks
from game.coach.reasons.contrast import contrasted
from game.rules import Play
from game.rules.cards import Card
from game.text.cards import the

_WORTH_FIGURES = 6.0  # points; so large a difference is spelt out, even when an idea gives the reason
_SLIGHT = 2.0  # and so small a one does not overrule the plan of the hand
_FEW_TRICKS = 4  # with no more left, cards that did the same on every deal tried are hardly ever different
_COMPARING = 0.5  # of a player's effort
_IDEA_OF_HABIT = {
    "rescue-nil": nils.cover_nil, "lead-for-nil": nils.cover_nil, "leave-nil-on-top": nils.attack_nil,
    "take-the-set": setting.go_for_the_set, "partners-trick": following.partner_has_it,
    "lead-for-ruff": leads.lead_for_a_ruff, "return-suit": leads.return_the_suit,
}  # fmt: skip
_NAMES_PARTNERS_NIL, _NAMES_AN_AIM = re.compile("[Pp]artner(’s| is) nil"), re.compile(r"\b(need|set|nil)")
_TOLD = {"asked-lead": "Partner asked for this suit", "table-talk": "Going by what was told across the table"}


def idea_for(at: Situation, card: Card, stakes: Sequence[Stake]) -> tuple[str, str] | None:
    """The first idea that fits the card, among those that serve the weightiest stake that has any."""
    ideas = FOR_OWN_NIL if at.on_nil(at.seat) else FOR_CARDS
    if found := first_that_holds((no_choice.forced, no_choice.equals), at, card):
        return found
    for stake in stakes:
        alike = FOR_TRICKS.intersection(stakes) if stake in FOR_TRICKS else {stake}
        if found := first_that_holds((each for each in ideas if any(serves(each, one) for one in alike)), at, card):
            return found
    return None


def _comparer(player: Player | None) -> Player | None:
    """Who plays two choices out, for a player who searched."""
    return replace(player, level="expert", effort=player.effort * _COMPARING) if player else None


def _is_settled(at: Situation) -> bool:
    rules = at.rules
    is_open = 0 < at.needs <= at.tricks_left or at.settable or at.a_nil_stands or at.table.bids_itself
    return not (is_open or rules.overtrick or rules.bag_limit) and nothing_at_stake(at.view, fewest=2)


def _to_teach(at: Situation, card: Card, cause: Cause) -> Cause:
    """A slight gain is no cause to put bags before a bid in doubt, or to lead low into partner's nil."""
    if cause.gain >= _SLIGHT:
        return cause
    is_close = cause.is_close or cause.gain > 0
    if at.on_nil(at.partner) and not (at.led or at.is_high(card)):
        return Cause((Stake.COVER,), cause.rival, is_close=is_close)
    if at.bid_in_doubt and cause.stakes[0] in FOR_BAGS:
        return Cause(planned(at), cause.rival, is_close=is_close)
    return cause


def _stakes(at: Situation, cause: Cause) -> tuple[Stake, ...]:
    if cause.gain >= _SLIGHT or (cause.stakes == (Stake.COVER,) and not cause.gain):
        return cause.stakes
    plan = planned(at)
    first = (each for each in plan if each in (Stake.COVER, Stake.ATTACK) or (each is Stake.MAKE and at.short))
    return (*first, *cause.stakes, *plan)


def _in_its_setting(at: Situation, card: Card, principle: str | None, words: str) -> str:
    """With what a player would ask next: what of partner's nil, or why tricks are wanted after the bid is made."""
    if at.on_nil(at.partner) and at.partner in at.to_come and not _NAMES_PARTNERS_NIL.search(words):
        if at.wins(card):
            return words + " It covers partner’s nil too." * (at.is_high(card) or at.is_ruff(card))
        return "Cover would gain little for partner’s nil here. " * bool(at.winners) + words
    risks_a_bag = at.made and at.settable and overtricks_cost(at.table) and at.wins(card)
    if risks_a_bag and principle and serves(IDEAS[principle], Stake.SET) and not _NAMES_AN_AIM.search(words):
        return f"{setting.they_need(at)}, so play for the set. {words}"
    return words


def card_reason(at: Situation, card: Card, decision: Decision, player: Player | None) -> tuple[str | None, str]:
    """The key of the idea, if one fits, and the words."""
    ranked = [each.action.card for each in decision.weighed if isinstance(each.action, Play)]
    if decision.habit in _TOLD:
        return None, f"{_TOLD[decision.habit]}: {'play' if at.led else 'lead'} {the(card)}."
    if _is_settled(at):
        return None, f"Every bid is settled and extra {at.trick}s score nothing, so {the(card)} is as good as any."
    is_all_one = set(ranked) == set(at.proper) and len({each.value for each in decision.weighed}) == 1
    if is_all_one and at.tricks_left <= _FEW_TRICKS and not (at.on_nil(at.seat) or at.bid_in_doubt):
        return None, no_choice.all_one(at, card)
    was_weighed = bool(decision.weighed) or decision.step == "certain"
    cause = cause_of(at, card, rivals_of(at, card, ranked), _comparer(player) if was_weighed else None)
    cause, found = _to_teach(at, card, cause), None
    if player and player.conventions and (decision.habit == "signal" or wants_tricks(cause) or not was_weighed):
        found = first_that_holds(FOR_SIGNALS, Partnership(at.view, player.conventions), decision.action)
    if at.winner in at.rival_nils and not at.wins(card) and not at.on_nil(at.seat):  # nothing else is as plain
        found = first_that_holds([nils.attack_nil], at, card)
    if not found and (habit := _IDEA_OF_HABIT.get(decision.habit)):
        found = first_that_holds([habit], at, card)
        if found and not (cause.gain and serves(habit, cause.stakes[0])):
            return found
    principle, words = found or idea_for(at, card, _stakes(at, cause)) or (None, contrasted(at, card, cause))
    if cause.gain >= _SLIGHT and cause.stakes[0] is Stake.GIVE:  # the same ways of losing a trick serve either end
        words = words.replace(bags_warning(at), bags_for_them(at))
    needs_proof = not principle or decision.step == "certain" or (at.bid_in_doubt and cause.stakes[0] in FOR_BAGS)
    figures = cause.figures(principle) if cause.gain >= (_SLIGHT if needs_proof else _WORTH_FIGURES) else ""
    return principle, f"{_in_its_setting(at, card, principle, words)} {figures}".strip()
