"""A card set against its rival in plain words, where no idea of the catalogue gives the cause."""

from dataclasses import replace

from game.coach.ideas.bags import bags_for_them, bags_warning
from game.coach.ideas.idea import FOR_BAGS, Stake
from game.coach.ideas.setting import they_need
from game.coach.ideas.situation import Situation
from game.coach.reasons.cause import Cause, wants_tricks
from game.rules.cards import Card
from game.text.cards import the
from game.text.grammar import capital, listed


def _aim(at: Situation, stake: Stake) -> str:
    is_remote = stake is Stake.SET and at.bid_in_doubt and 3 * max(at.settable.values(), default=0) < at.tricks_left
    if (stake is Stake.MAKE and at.needs) or is_remote:
        return f"{at.we_need}."
    if stake is Stake.SET and at.settable:
        return f"{they_need(at)}, so play for the set." if len(at.settable) == 1 else "Play to set one of the others."
    if stake is Stake.COVER:
        has_cover = at.led or any(at.is_high(each) or at.is_master(each) for each in at.proper)
        return "Partner’s nil comes first." if has_cover else "You have no high card to lead for partner’s nil."
    if stake is Stake.ATTACK and at.rival_nils:
        return f"Play against {at.who(at.rival_nils[0])}’s nil."
    if stake is Stake.BAGS:
        return f"{bags_warning(at)}."
    if stake is Stake.GIVE:
        return f"{bags_for_them(at)}."
    return "Your nil comes first." if stake is Stake.NIL else ""


def _may_be_trumped(at: Situation, card: Card) -> bool:
    """Whether there is cause to expect it."""
    suit = at.suit(card)
    is_thin = not at.comes_again(suit) or at.trumper(suit) is not None
    return bool(is_thin and at.rivals_to_come and at.rivals_may_trump and not at.is_trump(card))


def _does(at: Situation, card: Card) -> str:
    if not at.best:
        if not (at.out(at.suit(card)) or at.is_trump(card)):
            return f"Lead {the(card)}, which nobody can follow"
        if at.is_master(card):
            how = "which only a spade beats" if _may_be_trumped(at, card) else "the top one left"
            if (trumper := at.trumper(at.suit(card))) is not None:
                how = f"which wins or costs {at.who(trumper)} a spade"
            return f"Lead {the(card)}, {how}"
        above = at.out_above(card)
        if len(above) < 3 and at.is_high(card):
            price = [*map(at.rank, reversed(above)), *["a spade"] * _may_be_trumped(at, card)]
            return f"Lead {the(card)}, which wins or draws {listed(price, 'or')}"
        return f"Lead {the(card)}"
    if not at.wins(card):
        verb = "Play" if at.follows(card) else "Throw"
        if not at.winners and not at.partner_is_winning and not at.on_nil(at.seat):
            return f"You can’t beat {at.to_beat}, so {verb.lower()} {at.name(card)}"
        return f"{verb} {at.name(card)} under {at.to_beat}"
    if not at.losers and at.is_ruff(card):
        return f"You must trump {at.to_beat}: use {at.name(card)}"
    if (
        at.partner_is_winning
        and at.is_ruff(card)
        and at.rivals_to_come
        and not at.is_trump(at.best)
        and at.rivals_may_trump
    ):
        return f"{at.who(at.rivals_to_come[0])} may beat {at.to_beat}, so trump it with {at.name(card)}"
    if at.partner_is_winning:
        return f"{'Trump' if at.is_ruff(card) else 'Overtake'} {at.to_beat} with {at.name(card)}"
    return f"{'Trump' if at.is_ruff(card) else 'Beat'} {at.to_beat} with {at.name(card)}"


def _is_stronger(at: Situation, card: Card, other: Card) -> bool:
    """Whether it is the likelier to win a later trick."""
    if at.is_trump(card) != at.is_trump(other):
        return at.is_trump(card)
    return len(at.out_above(card)) < len(at.out_above(other))


def _use(at: Situation, kept: Card, played: Card, cause: Cause) -> str:
    """What the card that stays in the hand is for."""
    stake, word = cause.stakes[0], at.trick
    if _is_stronger(at, kept, played):
        if stake is Stake.COVER:
            return "to cover with" if at.out_below(kept) or at.is_trump(kept) else ""
        if not wants_tricks(cause):
            return ""
        if at.is_trump(kept) and at.is_master(kept):
            return "until you need it: it wins whenever you play it"
        return "for when it will do more" if at.is_ruff(kept) else f"to win a later {word}"
    if stake is Stake.COVER or not at.out_above(kept) or not _is_stronger(at, played, kept):
        return ""
    if stake is Stake.ATTACK:
        is_useless = all(at.is_void(seat, at.suit(kept)) for seat in at.rival_nils) or not at.lowest(kept, at.hand)
        return "" if is_useless or at.is_high(kept) else "to get under the nil with"
    if wants_tricks(cause) and (honour := at.guarded_honour(at.suit(kept))) and honour not in (kept, played):
        return f"to guard {at.rank(honour)}"
    can_lose = at.lowest(kept, at.hand) and not at.is_high(kept)
    return f"to lose a later {word} with" if can_lose and not wants_tricks(cause) else ""


def _nil_out_of(at: Situation, rival: Card, card: Card) -> str:
    """The name of an opponent on nil who lacks the rival's suit, and may hold the card's."""
    seats = (seat for seat in at.rival_nils if at.is_void(seat, at.suit(rival)) and not at.is_void(seat, at.suit(card)))
    return next(map(at.who, seats), "")


def _wins_to_lead_low(at: Situation, card: Card) -> bool:
    has_low = any(at.out_above(each) and not at.is_high(each) for each in at.hand)
    return has_low and at.wins(card) and (at.is_master(card) or not at.to_come)


def _draws_for(at: Situation, card: Card, winner: Card) -> bool:
    is_thin = not at.comes_again(at.suit(winner), len(at.mates(winner)) + 1)
    return at.is_trump(card) and not at.is_trump(winner) and at.rivals_may_trump and is_thin


def _why_lead_a_loser(at: Situation, card: Card, cause: Cause) -> str:
    """A clause for a lead that is not meant to win."""
    if at.led or at.is_master(card) or (len(at.out_above(card)) < 3 and at.is_high(card)):
        return ""
    if not wants_tricks(cause):
        return " to get off lead"
    masters = [each for each in at.proper if at.is_master(each)]
    for each in masters:
        if (trumper := at.trumper(at.suit(each))) is not None:
            return f", since {at.who(trumper)} could trump {the(each)} now"
    if masters:
        when = ", when fewer spades are out" if _draws_for(at, card, masters[0]) else ""
        return f", and keep {the(masters[0])} for later{when}"
    if at.trumps and not at.is_trump(card):
        return f": you have no winner to lead, and your {at.spades} will do better if others lead"
    if at.is_trump(card):
        return ": you have no winner to lead, and it takes a spade from everyone who has one"
    return ": you have no winner to lead" + ", and it is a card that you can spare" * at.is_cheap(card)


def contrasted(at: Situation, card: Card, cause: Cause) -> str:
    is_past = not any(seat in at.contenders for seat in at.rival_nils)
    is_no_threat = is_past or (at.is_high(card) and at.wins(card))
    if cause.stakes[0] is Stake.ATTACK and cause.stakes[1:] and not cause.gain and is_no_threat:
        cause = replace(cause, stakes=cause.stakes[1:])
    rival, does, is_shed = cause.rival, _does(at, card), cause.stakes[0] in FOR_BAGS
    is_needed = at.bid_in_doubt or (at.short and at.is_trump(card))
    if is_shed and is_needed and at.wins(card) and at.is_master(card) and not _may_be_trumped(at, card):
        return f"{at.we_need}. {does}: take what you need first, and then lose the rest, which are bags."
    if is_shed and at.led and at.is_trump(card) and at.is_master(card) and at.wins(card):
        does += f", which must win a {at.trick} some time"
    if is_shed and at.led and at.wins(card) and at.to_come and at.out_above(card) and at.outranks(rival, card):
        return f"{_aim(at, Stake.BAGS)} Play {at.name(card)} while it can still be beaten."
    does += (loser := _why_lead_a_loser(at, card, cause))
    is_a_fight = at.led and at.wins(card) and not at.wins(rival) and wants_tricks(cause)
    if at.on_nil(at.seat) and at.sure_trumps:
        return f"{at.nil_must_break}, so play for the rest of the score. {does}."
    if at.on_nil(at.seat) and at.led and at.wins(card) and at.losers:
        if not at.to_come:
            return f"Your nil is unlikely to last, so give it up. {does}."
        if at.is_ruff(card):
            risk = f"A nil can’t throw its {at.spades} away"
            return f"{risk}. Risk {at.name(card)} now, while it can still be beaten."
        risk = f"{capital(at.name(card))} is a danger to your nil whenever it goes"
        return f"{risk}. Risk it now, while it can still be beaten, and keep {at.name(at.losers[-1])} to duck with."
    if cause.is_close:  # whatever the rival might be kept for, it has been found not to matter
        aim = "Your nil is safe here." if at.on_nil(at.seat) and not at.wins(card) else _aim(at, cause.stakes[0])
        aim *= bool(at.winners or at.on_nil(at.seat))  # with no card that wins, no aim is served
        return f"{aim} {does}. It is close: {at.name(rival)} does about as well.".strip()
    if loser and wants_tricks(cause):
        return f"{_aim(at, cause.stakes[0])} {does}.".strip()
    if at.led and not at.to_come and at.wins(card) and not at.lowest(card, at.winners) and not at.wins(rival):
        does += at.keeping_low(card)
    elif is_a_fight and at.partner_is_winning and not at.to_come:
        does += ", so that the next lead is yours"
    elif not is_a_fight and (use := _use(at, rival, card, cause)):
        kept = at.rank(rival) if at.suit(rival) == at.suit(card) else the(rival)
        does += f", and keep {kept} {use}"
    elif at.led and at.wins(rival) and not at.wins(card):
        does += f", and leave the next lead to {'partner' if at.partner_is_winning else 'somebody else'}"
    elif cause.stakes[0] is Stake.ATTACK and at.is_discard(rival) and _is_stronger(at, rival, card):
        does += f", and keep {the(rival)} to get the lead with"
    elif at.led and at.wins(card) and not at.wins(rival) and not is_a_fight:
        does += ", so that it can’t win a bag later" if is_shed and at.partner_is_winning else ", to get the lead"
    elif at.led and at.to_come and at.wins(rival) and at.outranks(card, rival) and wants_tricks(cause):
        does += f", which is harder to beat than {at.name(rival)}"
    elif not at.led and cause.stakes[0] is Stake.ATTACK and at.is_trump(card) and not at.is_trump(rival):
        does = does.removesuffix(loser) + ", to pull out the spades that cover it"
    elif not at.led and cause.stakes[0] is Stake.ATTACK and (nil := _nil_out_of(at, rival, card)):
        does += f". {nil} could discard on {the(rival)}"
    elif cause.stakes[0] is Stake.ATTACK and _wins_to_lead_low(at, card):
        does += f", to {'get' if at.led else 'keep'} the lead for a low card next"
    elif not at.led and at.is_master(card) and not at.is_master(rival):
        is_forcing = _may_be_trumped(at, card) and not at.out(at.suit(card))
        does += ": it wins, or costs them a spade" if is_forcing else ", and try to keep the lead"
    elif not at.led and at.is_master(rival) and _draws_for(at, card, rival) and wants_tricks(cause):
        can_draw = len(at.trumps_out) <= (at.rules.players - 1) * len(at.trumps)
        does += f", to pull out spades that could trump {the(rival)}" if can_draw else f": {the(rival)} may be trumped"
    return f"{_aim(at, cause.stakes[0])} {does}.".strip()


def _spent_badly(at: Situation, card: Card, better: Card, cause: Cause) -> str:
    """Where tricks are wanted."""
    name = at.name(better)
    if at.led and at.wins(better) and not at.wins(card):
        return f"leaves this {at.trick} to {at.to_beat}, which {name} beats"
    if not at.led and at.is_master(better) and not at.is_master(card):
        return f"may give up the lead, which {name} is likelier to keep"
    if not at.led and at.is_master(card) and not at.is_master(better):
        return f"is played too soon: it can win a {at.trick} later, after {name} has gone"
    if _is_stronger(at, card, better):
        return f"might have won a later {at.trick}, and {name} is easier to spare"
    if (honour := at.guarded_honour(at.suit(card))) and honour not in (card, better):
        return f"was guarding {at.rank(honour)}"
    return f"does less for {'the set' if cause.stakes[0] is Stake.SET else 'your bid'} than {name}"


def _won_badly(at: Situation, card: Card, better: Card, cause: Cause) -> str:
    """Where it is a nil or the bags that matter."""
    word, name, stake = at.trick, at.name(better), cause.stakes[0]
    if use := _use(at, card, better, cause):
        return f"is a card that you need {use}, and {name} is easier to spare"
    if stake is Stake.COVER:
        return f"does less to protect partner’s nil than {name}"
    if at.led and at.wins(card) and not at.wins(better):
        return f"{'goes after' if at.to_come else 'takes'} a {word} that is better lost"
    if _is_stronger(at, card, better):
        return f"is likelier than {name} to win this {word}, which you don’t want" if at.wins(card) else ""
    harm = {Stake.ATTACK: f"take a {word} that the nil would have won", Stake.NIL: "break your nil"}
    return f"leaves you holding {name}, which may {harm.get(stake, f'win a {word} that you don’t want')}"


def contrasted_fault(at: Situation, card: Card, better: Card, cause: Cause) -> str:
    """What the card that was played got wrong, beside the better one."""
    harm = (_spent_badly if wants_tricks(cause) else _won_badly)(at, card, better, cause)
    return f"{capital(at.name(card))} {harm or f'is better kept, and {at.name(better)} is the one to let go'}."
