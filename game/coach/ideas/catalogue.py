"""Every idea. Where several hold for one choice, the first listed is the one to give."""

from typing import Any

from game.coach.ideas import (
    bags,
    bids,
    discards,
    drawing,
    following,
    leads,
    nils,
    no_choice,
    passing,
    score,
    setting,
    signals,
    trumps,
)  # fmt: skip
from game.coach.ideas.idea import FOR_BAGS, FOR_TRICKS, Idea, Stake, Topic

# fmt: off
FOR_OWN_NIL = (no_choice.forced, no_choice.equals, nils.nil_duck, nils.nil_discard, nils.nil_go_low, nils.broken_nil)
FOR_CARDS = (
    no_choice.forced, no_choice.equals,
    nils.cover_nil, nils.attack_nil, nils.bid_before_nil,
    nils.broken_nil, nils.keep_low_cards, nils.save_cover,
    setting.stop_them_going_out, setting.make_your_bid, setting.go_for_the_set,
    bags.give_bags, bags.avoid_bags, bags.win_high, bags.give_up_the_lead,
    following.partner_has_it, following.cannot_win, following.second_hand_low, following.third_hand_high,
    following.finesse, following.win_cheaply, following.take_your_winner, following.make_them_pay, following.hold_back,
    trumps.overtrump, trumps.trump_high, trumps.trump_low, trumps.save_trumps,
    discards.make_a_void, discards.keep_guards, discards.throw_a_loser, discards.keep_an_exit,
    leads.run_winners, leads.cash_winners, trumps.draw_trumps, leads.lead_for_a_ruff, leads.drive_out,
    trumps.force_a_trump, leads.lead_short, leads.return_the_suit, leads.protect_honours, leads.avoid_their_void,
    leads.lead_from_length, leads.safe_lead, leads.lead_low,
)
FOR_BIDS = (
    score.go_blind, bids.bid_by_rule, bids.nil_hand, score.bid_what_you_need, score.bid_what_wins,
    bids.dime, bids.board, bids.team_bid, bids.mind_the_table, bids.count_shape, bids.count_tricks,
)
FOR_PASSES = (passing.pass_a_suit, passing.pass_dangers, passing.pass_low)
FOR_SIGNALS = (signals.high_low, signals.sequence_leads, signals.big_five)
# fmt: on

_NIL = frozenset({Stake.NIL})
_SERVES = {
    nils.cover_nil: {Stake.COVER}, nils.save_cover: {Stake.COVER},
    nils.attack_nil: {Stake.ATTACK}, nils.keep_low_cards: {Stake.ATTACK},
    nils.bid_before_nil: {Stake.MAKE}, setting.make_your_bid: {Stake.MAKE}, nils.broken_nil: {Stake.MAKE, Stake.NIL},
    setting.stop_them_going_out: {Stake.SET}, setting.go_for_the_set: {Stake.SET},
    nils.nil_duck: _NIL, nils.nil_discard: _NIL, nils.nil_go_low: _NIL,
    bags.give_bags: FOR_BAGS, bags.avoid_bags: FOR_BAGS, bags.win_high: FOR_BAGS, bags.give_up_the_lead: FOR_BAGS,
    discards.keep_an_exit: FOR_BAGS | FOR_TRICKS,
}  # fmt: skip


def serves(idea: Idea[Any, Any], stake: Stake) -> bool:
    """Whether it can be the cause of a card that is played for this. Most ideas are ways of winning tricks."""
    return stake in _SERVES.get(idea, FOR_TRICKS)


_ALL: tuple[Idea[Any, Any], ...] = (
    *FOR_OWN_NIL, *FOR_CARDS, *reversed(FOR_BIDS), *FOR_PASSES, bids.count_aloud, bids.made_books, score.look_first,
    drawing.keep_or_discard, *FOR_SIGNALS,
)  # fmt: skip
IDEAS = {each.key: each for topic in Topic for each in _ALL if each.topic is topic}
