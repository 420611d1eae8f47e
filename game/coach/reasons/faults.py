"""What is wrong with a card, beside a better one. Each fault is the breach of an idea."""

from collections.abc import Iterable, Iterator

from game.coach.ideas import bags, discards, following, leads, nils, setting, trumps
from game.coach.ideas.catalogue import serves
from game.coach.ideas.idea import Idea, Stake
from game.coach.ideas.situation import Situation
from game.rules.cards import Card
from game.text.cards import the
from game.text.grammar import capital, counted

Faults = Iterator[tuple[Idea[Situation, Card], str]]  # each sentence goes on from the name of the card played


def _on_own_nil(at: Situation, card: Card, better: Card) -> Faults:
    if not at.led:
        if len(at.out_below(card)) > len(at.out_below(better)):
            yield nils.nil_go_low, "is too easy to duck: your nil may be left to win with it"
    elif at.wins(card) and not at.wins(better):
        harm = "puts your nil at risk" if at.to_come else "breaks your nil"
        yield nils.nil_duck, f"{harm}, when {at.name(better)} would lose"
    elif at.wins(card) and at.outranks(card, better):
        yield nils.nil_go_low, f"is harder for the others to beat than {at.name(better)}"
    elif not at.wins(better) and (at.outranks(better, card) or not at.follows(card)):
        idea = nils.nil_duck if at.follows(card) else nils.nil_discard
        yield idea, f"leaves your nil holding {at.name(better)}, which could have gone safely here"


def _on_partners_nil(at: Situation, card: Card, better: Card) -> Faults:
    if at.partner_is_winning and at.wins(better) and not at.wins(card):
        yield nils.cover_nil, f"leaves partner’s nil winning the {at.trick}"
    elif at.partner in at.to_come and at.wins(better) and nils.cover_nil.says(at, better):
        if not at.wins(card) or len(at.out_below(card)) < len(at.out_below(better)):
            yield nils.cover_nil, "gives partner’s nil too little cover"
    elif at.led and at.outranks(card, better):
        yield nils.save_cover, "is a high card that you may need later, to cover partner’s nil"


def _on_their_nil(at: Situation, card: Card, better: Card) -> Faults:
    for seat in at.rival_nils:
        nil = f"{at.who(seat)}’s nil"
        if at.winner == seat and at.wins(card) and not at.wins(better):
            yield nils.attack_nil, f"rescues {nil}, which was winning the {at.trick}"
        elif seat in at.to_come and at.wins(card) and nils.attack_nil.says(at, better) and at.is_high(card):
            yield nils.attack_nil, f"is so high that {nil} can get under it easily"
        elif at.outranks(better, card) and nils.keep_low_cards.says(at, better):
            yield nils.keep_low_cards, f"is a low card that you could have kept to attack {nil}"


def _on_bags(at: Situation, card: Card, better: Card) -> Faults:
    if not at.led:
        if at.is_high(card) and bags.give_up_the_lead.says(at, better):
            yield bags.give_up_the_lead, f"may keep you on lead, and win a {at.trick} that you can do without"
    elif at.wins(card) and bags.avoid_bags.says(at, better):
        yield bags.avoid_bags, f"{'goes after' if at.to_come else 'wins'} a {at.trick} that you can do without"
    elif at.outranks(better, card) and at.wins(card) == at.wins(better):
        for idea in (bags.avoid_bags, bags.win_high):
            if idea.says(at, better):
                yield idea, f"leaves you holding {at.name(better)}, which may win a bag later"


def _on_leading(at: Situation, card: Card, better: Card) -> Faults:
    top, above = at.mates(card)[0], at.out_above(card)
    if (trumper := at.trumper(at.suit(card))) is not None and at.trumper(at.suit(better)) is None:
        yield leads.avoid_their_void, f"may be trumped: {at.who(trumper)} has run out of that suit"
    elif (
        len(above) == 1
        and at.is_high(card)
        and len(at.mates(card)) > 1
        and card == top
        and sum(at.equal(card, each) for each in at.hand) == 1
    ):
        yield leads.protect_honours, f"can be taken by {at.rank(above[0])}, and does better if others lead the suit"
    elif (
        above
        and at.equal(top, better)
        and at.is_master(top)
        and not at.is_trump(card)
        and at.rivals_may_trump
        and at.out(at.suit(card))
    ):
        yield leads.cash_winners, f"is led from under {at.rank(top)}, which may be trumped if it waits"
    elif above and at.is_master(better) and not at.is_trump(better):
        yield leads.cash_winners, f"may give up the lead before you have won with {the(better)}"
    elif (honour := at.guarded_honour(at.suit(card))) and at.suit(better) != at.suit(card) and honour != card:
        yield leads.protect_honours, f"leads away from {at.rank(honour)}, which does better if others open the suit"
    elif leads.lead_for_a_ruff.says(at, better) and at.suit(better) != at.suit(card):
        yield leads.lead_for_a_ruff, f"misses a chance: partner has run out of {at.suit_name(better)}"
    elif at.is_trump(card) and not at.is_trump(better) and at.will_trump_something:
        yield trumps.save_trumps, "spends a spade that could have been kept for trumping"


def _on_following(at: Situation, card: Card, better: Card) -> Faults:
    wins, would_win = at.wins(card), at.wins(better)
    if wins and not would_win and at.partner_is_winning:
        yield (
            following.partner_has_it,
            f"{'trumps' if at.is_ruff(card) else 'overtakes'} {at.to_beat}, which was winning",
        )
    elif would_win and not wins and not at.partner_is_winning and at.short and not at.to_come:
        yield setting.make_your_bid, f"gives up a sure {at.trick}, when you still need {counted(at.needs, at.trick)}"
    elif would_win and not wins and setting.go_for_the_set.says(at, better):
        yield setting.go_for_the_set, f"lets this {at.trick} go, when there is still a bid to set"
    elif at.outranks(card, better) and wins and would_win:
        idea = trumps.trump_low if at.is_ruff(card) else following.win_cheaply
        yield idea, f"is more than you need: {at.name(better)} beats {at.to_beat} too"
    elif wins and following.second_hand_low.says(at, better):
        yield following.second_hand_low, "goes up too soon: second hand plays low"
    elif wins and following.hold_back.says(at, better):
        yield following.hold_back, "can still be beaten, and then it is gone for nothing"
    elif at.is_ruff(card) and not would_win:
        yield trumps.save_trumps, "spends a spade that will do more later"
    elif at.is_ruff(better) and not wins:
        yield trumps.trump_low, f"passes up a {at.trick} that you could trump"
    elif at.is_ruff(card) and at.outranks(better, card) and at.rivals_to_come:
        yield trumps.trump_high, "is low enough to be overtrumped"
    elif at.outranks(better, card) and following.third_hand_high.says(at, better):
        yield following.third_hand_high, f"may let {at.who(at.to_come[0])} win cheaply: third hand plays high"
    elif at.outranks(better, card) and following.take_your_winner.says(at, better):
        yield following.take_your_winner, f"risks the {at.trick}, when {at.name(better)} is the top card"
    elif not wins and not would_win:
        yield from _on_losing(at, card, better)


def _on_losing(at: Situation, card: Card, better: Card) -> Faults:
    honour = at.guarded_honour(at.suit(card))
    if at.outranks(card, better) and not at.is_discard(card):
        idea = following.partner_has_it if at.partner_is_winning else following.cannot_win
        yield idea, f"can’t win this {at.trick}, and might have won a later one"
    elif at.is_trump(card) and at.is_discard(better):
        yield trumps.save_trumps, "throws a spade away under a higher one"
    elif at.is_discard(card) and (at.is_master(card) or card == honour or at.outranks(card, better)):
        yield discards.throw_a_loser, f"might have won a {at.trick} later, and {the(better)} is easier to spare"
    elif at.is_discard(card) and honour and len(at.mates(card)) == len(at.out_above(honour)) + 1:
        yield discards.keep_guards, f"was guarding {at.rank(honour)}, which can now be caught"
    elif at.suit(card) != at.suit(better) and discards.make_a_void.says(at, better):
        yield discards.make_a_void, f"misses the chance to run out of {at.suit_name(better)} and trump them"


def _faults(at: Situation, card: Card, better: Card) -> Faults:
    if at.on_nil(at.seat):
        yield from _on_own_nil(at, card, better)
        return
    if at.on_nil(at.partner):
        yield from _on_partners_nil(at, card, better)
    yield from _on_their_nil(at, card, better)
    yield from _on_bags(at, card, better)
    yield from (_on_following if at.led else _on_leading)(at, card, better)


def card_fault(at: Situation, card: Card, better: Card, stakes: Iterable[Stake] = Stake) -> tuple[str, str] | None:
    """The key of the idea that a card goes against, and how, among the ideas that serve these stakes."""
    faults = list(_faults(at, card, better))
    for stake in stakes:
        for idea, words in faults:
            if serves(idea, stake):
                return idea.key, f"{capital(at.name(card))} {words}."
    return None
