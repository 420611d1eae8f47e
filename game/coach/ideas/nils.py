"""Playing a nil, covering partner's and attacking an opponent's."""

from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.coach.ideas.situation import Situation
from game.rules.cards import Card, rank_name
from game.text.cards import the
from game.text.grammar import capital, counted, listed


@idea(
    Topic.NILS,
    "On nil, play the highest card that loses",
    "Any card under the winner is safe for this trick, so use the chance to be rid of the biggest. Your smallest "
    "cards are your way out of later tricks, when the lead may be low.",
    Example("64.Q94.J8542.732", "3 3 nil 4 H6 HK", "HQ"),
)
def nil_duck(at: Situation, card: Card) -> str | None:
    if not at.on_nil(at.seat) or not at.best or not at.follows(card) or at.wins(card):
        return None
    if not at.follows(at.best) and at.highest(card, at.losers):
        return f"The {at.trick} has been trumped, so your nil is safe. Be rid of {at.name(card)}."
    if not at.highest(card, at.losers):
        kept = f"so play {at.name(card)} and keep {at.name(at.losers[0])}"
        return f"{at.nil_must_break}, {kept}." if at.sure_trumps else None
    if at.lowest(card, at.losers):
        return f"Stay under {at.name(at.best)} with {at.name(card)}, and your nil is safe for this {at.trick}."
    if card != at.losers[0]:
        return f"On nil, play high and lose: {at.name(card)} is as good as {at.name(at.losers[0])} here."
    return f"On nil, play the highest card that loses: {at.name(card)} goes under {at.name(at.best)}."


@idea(
    Topic.NILS,
    "On nil, discard your dangers",
    "Each time you cannot follow suit you may throw away a card that could have broken your nil. Take first the high "
    "cards with the fewest small ones under them. A spade can go only when a higher spade is on the trick.",
    Example("64..KJ854.97432", "3 3 nil 4 HA H5 H2 H7 HK H8", "CK"),
)
def nil_discard(at: Situation, card: Card) -> str | None:
    if not at.on_nil(at.seat) or not at.best or at.follows(card) or at.wins(card):
        return None
    if at.is_trump(card):
        return f"A nil seldom gets to be rid of a spade, so put {at.rank(card)} under {at.name(at.best)} while you can."
    if at.is_high(card) or (at.highest(card, at.losers) and len(at.out_below(card)) > 1):
        return f"A free discard: be rid of {the(card)} before it can break your nil."
    others = [each for each in at.losers if at.suit(each) != at.suit(card)]
    if (under := at.out_below(card)) and others and all(len(at.out_below(each)) < len(under) for each in others):
        return f"Throw {the(card)}: with {at.rank(under[0])} still out, it is the likeliest to break your nil."
    if at.winners and not others:
        return f"A spade would put your nil on top, so throw {the(card)}."
    if under and at.mates(card)[1:] and at.highest(card, at.losers) and not at.out_below(at.mates(card)[1]):
        return f"Throw {the(card)}: it could win over {at.rank(under[0])}, and your nil is safe with the lower ones."
    if not any(map(at.out_below, at.hand)):
        return f"No card that is out can go under one of yours, so your nil is safe whatever you throw: {the(card)}."
    if at.tricks_left <= len(at.mates(card)) + 1 or not at.comes_again(at.suit(card), len(at.mates(card)) - 1):
        return None
    return f"Throw {the(card)}. The sooner you are out of {at.suit_name(card)}, the more discards your nil gets."


@idea(
    Topic.NILS,
    "On nil, go low when you can’t duck",
    "When you must lead, or all your cards beat the trick so far, somebody still has to go over you. Give them the "
    "best chance with a low card, and trust partner to cover.",
    Example("543.JT53.82.J743", "nil 3 4 3", "C2"),
)
def nil_go_low(at: Situation, card: Card) -> str | None:
    if not at.on_nil(at.seat) or not at.wins(card) or not at.to_come or at.is_master(card):
        return None
    if not at.best:
        higher = counted(len(at.out_above(card)), f"higher {at.one_of(card)}")
        safest = min(at.proper, key=lambda each: (len(at.out_below(each)), -len(at.out_above(each))))
        if len(at.out_below(safest)) < len(at.out_below(card)) and at.out_above(safest):
            lead = f"On nil, be rid of {the(card)} now, with {higher} still out to go over it"
            return f"{lead}, and keep {the(safest)} to duck with."
        return f"Your nil needs someone to go over your lead. Try {the(card)}, with {higher} still out."
    if at.losers:
        return None
    rescuer = "partner covers" if at.partner in at.to_come else "someone goes over"
    lost = f"Your nil can’t get under {at.name(at.best)}"
    if not at.lowest(card, at.proper):
        kept = f"keep {at.rank(at.mates(card)[-1])} to duck with"
        return f"{lost}. Be rid of {at.name(card)} in the hope that {rescuer} it, and {kept}."
    return f"{lost}. Play {at.name(card)}, and hope that {rescuer} it."


@idea(
    Topic.NILS,
    "After a broken nil",
    "Once your nil has failed, more tricks cannot make it worse, but at most tables they do not count towards "
    "partner’s bid either. Leave partner the tricks that the bid needs, and take only what the opponents need.",
    Example("543.JT53.9.J974", "nil 3 4 4 C8 C3 C5 C2", "D4"),
)
def broken_nil(at: Situation, card: Card) -> str | None:
    if at.on_nil(at.seat):
        is_lost = at.best and not at.losers and not at.to_come
        return f"Every card you can play wins, so your nil is lost. Take it with {at.name(card)}." if is_lost else None
    if at.counts_for_the_bid or not 0 < at.needs <= at.tricks_left:
        return None
    gone = f"Your nil is broken, and your {at.trick}s don’t count towards partner’s bid"
    if at.led and at.wins(card) and at.losers and at.partner not in at.contenders:
        return f"{gone}. But partner can’t win this one, so play {at.name(card)} and get the lead for your side."
    if at.wins(card) and (at.led or at.is_high(card)):
        return None
    if at.led and not (at.winners and at.partner in at.contenders):
        return None
    return f"{gone}. {'Play' if at.led else 'Lead'} {at.name(card)} and give partner the chance."


@idea(
    Topic.NILS,
    "Cover partner’s nil",
    "A nil is worth more than most bids, so protect it first. Go over partner’s card when it is winning. Play high "
    "when partner is still to come. Lead high cards, or a suit that partner is out of.",
    Example("AK9.AJ4.KQ4.AT73", "3 nil 2 5 H2 H9 H6", "HJ"),
)
def cover_nil(at: Situation, card: Card) -> str | None:
    if not at.on_nil(at.partner) or not at.wins(card):
        return None
    if at.best and at.partner_is_winning:
        verb = "Trump" if at.is_ruff(card) else "Cover"
        return f"Partner is nil, and winning with {at.name(at.best)}. {verb} it with {at.name(card)}."
    if at.partner not in at.to_come:
        return None
    if not at.led and (at.is_void(at.partner, at.suit(card)) or not at.out(at.suit(card))):
        return f"Partner is nil and has run out of {at.suit_name(card)}. Lead {at.rank(card)}: partner can discard."
    if at.is_ruff(card):
        return f"Partner is nil and still to play. Trump with {the(card)}, and partner can drop a high card under it."
    if at.is_high(card) or (at.highest(card, at.proper) and at.out_below(card)):
        if at.led:
            return f"Partner is nil and still to play. Go up with {at.name(card)}, to leave room underneath."
        is_thin = at.is_short(at.suit(card)) or not (at.comes_again(at.suit(card)) or at.is_high(card))
        if is_thin and not at.is_master(card):
            few = f"With only {counted(left, at.one_of(card))} out" if (left := len(at.out(at.suit(card)))) else ""
            return few and f"Partner is nil. {few}, partner may well discard on {the(card)}."
        if not at.highest(card, at.proper):
            later = f"keep {at.rank(at.mates(card)[0])} to cover with later"
            return f"Partner is nil, and should get under {the(card)}. Lead it, and {later}."
        if at.pack.strength(card) < 7 and not at.out_above(card):
            return f"Partner is nil. {capital(the(card))} is the top one left, so leading it gives cover."
        if (not at.is_high(card) or at.out_above(card)[2:]) and len(at.mates(card)) == 1:
            can_trump = at.trumps and not at.is_trump(card) and at.comes_again(at.suit(card))
            only = f"Lead your only {at.one_of(card)}, {at.rank(card)}, and you can cover the suit with spades"
            return f"Partner is nil. {only}." if can_trump else None
        if len(at.out_above(card)) > 2 * len(at.out_below(card)):
            return None
        if not at.is_high(card):
            return f"Partner is nil, so lead from the top: {the(card)} is the best cover that you have there."
        return f"Partner is nil, so lead high: {the(card)} gives cover."
    return None


@idea(
    Topic.NILS,
    "Save your cover",
    "You have only so many high cards to cover a nil with. When partner is already safe on a trick, or the card on "
    "the table is cover enough, play low and keep them for the tricks where partner is in danger.",
    Example("AQ2.K943.A86.J42", "nil 3 4 3 H2 HA", "H3"),
)
def save_cover(at: Situation, card: Card) -> str | None:
    if not at.on_nil(at.partner) or not at.best or at.partner_is_winning:
        return None
    spares_trump = at.is_discard(card) and bool(at.winners)
    if not spares_trump and not at.lowest(card, at.proper):
        return None
    kept = at.spades if spares_trump else "higher cards"
    if at.wins(card) or not (spares_trump or any(at.outranks(each, card) for each in at.proper)):
        return None
    if at.partner in at.down:
        return f"Partner’s nil is safe on this {at.trick}. Play {at.name(card)}, and keep your {kept} to cover with."
    if not at.winners:
        return (
            f"You can’t add to the cover of {at.to_beat}. Play {at.name(card)}, and keep your {kept} for partner’s nil."
        )
    if at.is_master(at.best) or not at.follows(at.best) or at.is_void(at.partner, at.suit(at.best)):
        return (
            f"{capital(at.to_beat)} already covers partner’s nil. Play {at.name(card)}, and keep your {kept} for later."
        )
    if at.is_high(at.best):
        return f"{capital(at.to_beat)} should cover partner’s nil. Play {at.name(card)}, and keep your {kept}."
    return None


def _lead_at_a_nil(at: Situation, card: Card, nil: str) -> str | None:
    under, lowest = len(at.out_below(card)), at.mates(card)[-1]
    if not at.lowest(card, at.proper):
        later = f"keep {at.rank(lowest)} to catch it with later"
        return None if at.is_high(lowest) else f"{nil} bid nil. Lead {the(card)} first, and {later}."
    if len(above := at.out_above(card)) < min(3, under):
        higher = listed([at.rank(each) for each in above], "or")
        if len(at.mates(card)) == 1:
            return None
        if card != lowest:
            return f"{nil} bid nil. Lead {the(card)}, in case {nil} must play {higher}."
        return f"{nil} bid nil. Lead {the(card)}, your lowest one, in case {nil} must play {higher}."
    if under > 2 and at.is_high(card):
        return None
    if under > 2:
        return f"{nil} bid nil, so lead low, and make {nil} find a {at.one_of(card)} under your {rank_name(card)}."
    few = f"only {counted(under, 'lower card')} out" if under else "no lower card out"
    if at.is_high(card) or len(at.mates(card)) == 1 or card != lowest:
        return f"{nil} bid nil. With {few} in the suit, {the(card)} may catch {nil} with a higher one."
    return f"{nil} bid nil, so lead low. With {few}, {the(card)} is hard to get under."


@idea(
    Topic.NILS,
    "Attack their nil",
    "A nil bidder fears low cards. Lead low, play low before them, and never overtake them once they are winning. "
    "Breaking a nil swings twice its value, which is usually worth some bags and often worth your own bid.",
    Example("T52.K984.AQ7.Q62", "nil 3 4 4 H7", "H4"),
)
def attack_nil(at: Situation, card: Card) -> str | None:
    for seat in at.rival_nils:
        nil = at.who(seat)
        if at.best and at.winner == seat and not at.wins(card):
            how = f"Throw {the(card)}" if at.is_discard(card) else f"Stay under it with {at.name(card)}"
            return f"{nil} bid nil and is winning with {at.name(at.best)}. {how}{'' if at.to_come else ' to break it'}."
        if at.best and at.winner == seat and not at.losers and not at.lowest(card, at.proper):
            safe = f"You can’t get under {at.to_beat}, so that nil is safe here"
            return f"{safe}. Spend {at.name(card)}, and keep {at.rank(at.mates(card)[-1])}."
        if seat not in at.to_come or at.is_void(seat, at.led or at.suit(card)):
            continue
        rest = {at.suit(each) for each in at.proper if not at.is_trump(each)} - {at.suit(card)}
        may_lose = at.is_high(card) and not at.is_master(card)
        if not at.best and may_lose and rest and all(at.is_void(seat, suit) for suit in rest):
            return f"{nil} bid nil, and could discard on your other suits. Lead {the(card)}, which {nil} may follow."
        if not at.best and at.out_above(card) and (lead := _lead_at_a_nil(at, card, nil)):
            return lead
        stays_low = not at.wins(card) or (not at.losers and at.lowest(card, at.proper) and at.out_above(card))
        if at.best and at.follows(at.best) and at.out_above(at.best) and at.winners and stays_low:
            if at.is_discard(card):
                return f"{nil} bid nil and is still to play. A spade would give cover, so throw {the(card)}."
            if at.follows(card):
                return f"{nil} bid nil and is still to play. Don’t give cover: stay low with {at.name(card)}."
    return None


@idea(
    Topic.NILS,
    "Keep low cards for their nil",
    "You break a nil with small cards, so do not waste them. On a trick where the nil bidder is already safe, get rid "
    "of a high one, and keep the small ones to lead or to duck with.",
    Example("T643.Q92.85.A985", "3 3 3 nil HA H6", "HQ"),
)
def keep_low_cards(at: Situation, card: Card) -> str | None:
    if not at.best or at.lowest(card, at.proper) or at.is_master(at.mates(card)[-1]):
        return None
    for seat in at.rival_nils:
        is_covered = at.is_master(at.best) or not at.follows(at.best) or at.is_void(seat, at.suit(at.best))
        is_covered = is_covered or (at.is_high(at.best) and not at.winners)
        if (at.winner != seat if seat in at.down else is_covered) and not at.is_void(seat, at.suit(card)):
            safe = f"You can’t expect to catch {at.who(seat)}’s nil on this {at.trick}"
            if at.short and not at.partner_is_winning and at.wins(card) and not at.wins(at.mates(card)[-1]):
                return f"{safe}, so go for it with {at.name(card)}. {at.we_need}."
            spend, low = "Trump with" if at.is_ruff(card) else "Spend", at.rank(at.mates(card)[-1])
            return f"{safe}. {spend} {at.name(card)}, and keep {low} to attack it with."
    return None


@idea(
    Topic.NILS,
    "Mind your own bid against a nil",
    "Ducking every trick to catch a nil can leave you set while the nil survives. When you are short of tricks and "
    "their partner is still there to cover, take yours first, and go after the nil with what is left.",
    Example("QJ3.AK8.K973.Q5", "nil 3 2 5 D3 D8 D2 DA C2 C4", "CK"),
)
def bid_before_nil(at: Situation, card: Card) -> str | None:
    if not at.short or not at.wins(card) or at.partner_is_winning:
        return None
    if at.winner in at.rival_nils and at.losers:
        need = f"you still need {counted(at.needs, at.trick)}"
        return f"Playing {at.name(card)} lets {at.who(at.winner)}’s nil off, but {need}, and your own bid comes first."
    return None
