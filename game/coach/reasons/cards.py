"""Why a card: each reason is given only when the position bears out every word of it."""

from game.coach.reasons.reason import Finding
from game.coach.reasons.situation import Situation, overtricks_cost
from game.rules.cards import SPADES, SUIT_NAMES, Card
from game.text.cards import in_trick, the
from game.text.grammar import counted, listed
from game.text.players import Names, who, whose


def card_finding(at: Situation, card: Card, names: Names) -> Finding | None:
    """None when no rule of thumb accounts for the card."""
    if found := _no_choice(at, card):
        return found
    if at.on_nil(at.seat):
        return _own_nil(at, card)
    if found := _partners_nil(at, card) or _rival_nil(at, card, names):
        return found
    if at.led is None:
        return _lead(at, card)
    return _winning(at, card, names) if at.wins(card) else _losing(at, card, names)


def plain_finding(at: Situation, card: Card, names: Names) -> Finding:
    """What the card does, for a player that has not searched."""
    if at.best is None or at.winner is None:
        length = len(at.suit_mates(card, at.hand))
        return "plain", f"{the(card)} is a lead by feel, from a suit of {counted(length, 'card')}"
    verb = f"goes above {whose(names, at.winner)} card" if at.wins(card) else f"lets this {at.word} go"
    return "plain", f"{in_trick(card, at.led)} {verb}, a choice made by feel"


def _no_choice(at: Situation, card: Card) -> Finding | None:
    if card not in at.proper:
        return "renege", f"{the(card)} does not follow suit: it is a renege, which stands unless it is challenged"
    if len(at.hand) == 1:
        return "forced", f"it is forced: {the(card)} is the last card"
    if len(at.proper) == 1:
        if at.led:
            why = f"{SUIT_NAMES[at.led]} were led, and {in_trick(card, at.led)} is the only one in the hand"
        elif at.table.rules.first_lead == "lowest-club" and not at.table.tricks:
            why = f"the lowest club must be led to the first {at.word}"
        else:
            why = f"spades are not broken, and {the(card)} is the only card of another suit"
        return "forced", f"it is forced: {why}"
    if all(at.equal(card, other) for other in at.proper):
        choice = listed([in_trick(c, at.led) for c in at.proper]) if len(at.proper) < 4 else "all the playable cards"
        return "equals", f"it makes no difference: {choice} are equals, since nobody else holds a card between them"
    return None


def _own_nil(at: Situation, card: Card) -> Finding | None:
    name = in_trick(card, at.led)
    if at.best is None:
        if at.out_above(card) and len(below := at.out_below(card)) <= 2:
            lower = f"{'only ' * bool(below)}{counted(len(below), 'lower card')}"
            return "nil-lead", f"a nil must lose the lead, and {name} has {lower} out in its suit"
        return None
    best = in_trick(at.best, at.led)
    if not at.losers:
        if not at.to_come:
            return "nil-lost", f"every playable card beats {best}, so the nil is lost whichever goes"
        if at.lowest(card, at.proper):
            return "nil-hope", f"every playable card beats {best}, and {name} is the easiest to overtake"
    elif not at.wins(card) and at.highest(card, at.losers):
        if at.pack.suit(card) == at.led:
            return "nil-duck", f"{name} is as high as the nil can safely go under {best}"
        return "nil-discard", f"{name} cannot win this {at.word}, so the nil is safely rid of it"
    return None


def _partners_nil(at: Situation, card: Card) -> Finding | None:
    if at.partner is None or not at.on_nil(at.partner) or not at.wins(card):
        return None
    name, suit = in_trick(card, at.led), at.pack.suit(card)
    if at.best and at.winner == at.partner:
        verb = "goes over" if suit == at.pack.suit(at.best) else "trumps"
        return "cover", f"partner is nil and {in_trick(at.best, at.led)} is winning, so {name} {verb} it"
    if at.led is None and (at.partner, suit) in at.shown_out and suit != SPADES:
        return "cover-void", f"partner is nil and has shown out of {SUIT_NAMES[suit]}, so can throw a dangerous card"
    if at.partner in at.to_come and at.highest(card, at.proper) and len(at.out_below(card)) > len(at.out_above(card)):
        return "cover-ahead", f"partner is nil and still to play, and {name} leaves room to get underneath"
    return None


def _rival_nil(at: Situation, card: Card, names: Names) -> Finding | None:
    name = in_trick(card, at.led)
    for seat in filter(at.on_nil, at.rivals):
        rival = who(names, seat)
        if at.best and at.winner == seat and not at.wins(card):
            return "leave-nil", f"{rival} bid nil, and {name} leaves {in_trick(at.best, at.led)} on top"
        low = at.lowest(card, at.proper) and len(at.out_below(card)) < len(at.out_above(card))
        suit = at.pack.suit(card)
        if seat in at.to_come and low and at.led is None and (seat, suit) not in at.shown_out:
            return "press-nil", f"{rival} bid nil, and a low lead like {name} is hard to get under"
        if seat in at.to_come and at.led == suit and at.winners and not at.wins(card):
            return "keep-low", f"{name} keeps the {at.word} low, with {whose(names, seat)} nil still to play"
    return None


def _purpose(at: Situation) -> str:
    """Why a trick is wanted."""
    if at.table.bids_itself:
        return f", and every {at.word} scores 10"
    if 0 < at.needs <= at.tricks_left:
        return f", with {counted(at.needs, at.word)} still needed"
    if at.rivals_need and at.partner is not None:
        return f", and the other side can still be set, being {counted(at.rivals_need, at.word)} short"
    return ""


def _shedding(at: Situation) -> bool:
    return at.made and overtricks_cost(at.table)


def _lead(at: Situation, card: Card) -> Finding | None:
    name, suit, above = the(card), at.pack.suit(card), at.out_above(card)
    held = at.suit_mates(card, at.hand)
    trumps_out = at.pack.of_suit(at.unseen, SPADES)
    if not above and suit == SPADES:
        return "top-trump", f"no trump still out can beat {name}{_purpose(at)}"
    if not above and not trumps_out:
        return "sure-lead", f"nothing still out can beat or trump {name}{_purpose(at)}"
    if not above and at.out_below(card) and not any((seat, suit) in at.shown_out for seat in at.rivals):
        return "cash", f"no higher {SUIT_NAMES[suit][:-1]} is out, so {name} wins unless it is trumped"
    if _shedding(at):
        if above and at.lowest(card, held) and len(at.out_below(card)) < len(above):
            return "exit", f"the bid is made and extra {at.word}s cost points, so {name} offers the lead to others"
        return None
    if at.partner is not None and suit != SPADES and trumps_out and not at.on_nil(at.partner):  # noqa: SIM102
        if (at.partner, suit) in at.shown_out and (at.partner, SPADES) not in at.shown_out:
            return "lead-ruff", f"partner has shown out of {SUIT_NAMES[suit]}, and may be able to trump {name}"
    if len(above) == 1 and (heirs := [c for c in held if c != card and at.equal(c, card)]):
        heir = in_trick(heirs[0], suit)
        return "drive-out", f"only {in_trick(above[0], suit)} is higher than {name}, and driving it out sets up {heir}"
    if suit != SPADES and len(held) == 1 and at.pack.of_suit(at.hand, SPADES) and len(at.out_above(card)) > 1:
        return "short-lead", f"{name} is the hand’s only {SUIT_NAMES[suit][:-1]}, so the next round can be trumped"
    return None


def _winning(at: Situation, card: Card, names: Names) -> Finding | None:
    assert at.led and at.best and at.winner is not None
    if at.winner == at.partner:
        return None
    name, cheapest = in_trick(card, at.led), at.lowest(card, at.winners)
    if not at.to_come and not at.losers and _shedding(at) and at.highest(card, at.proper):
        return "spend", f"this {at.word} cannot be ducked, so {name} goes now rather than win another later"
    if not at.to_come and cheapest:
        how = "takes" if at.pack.suit(card) == at.led else "trumps and takes"
        return "last-win", f"playing last, {name} {how} the {at.word} from {who(names, at.winner)}{_purpose(at)}"
    if at.pack.suit(card) != at.led and cheapest:
        verb = "overtrumps" if at.is_trump(at.best) else "trumps"
        victim = f"{whose(names, at.winner)} {in_trick(at.best, at.led)[4:]}"
        return "ruff", f"with no {SUIT_NAMES[at.led]} in hand, {name} {verb} {victim}{_purpose(at)}"
    if at.to_come and not at.out_above(card):
        if at.is_trump(card):
            return "top-trump", f"no trump still out can beat {name}{_purpose(at)}"
        return "top-card", f"no higher {SUIT_NAMES[at.led][:-1]} is out, so {name} wins unless it is trumped"
    third = at.partner is not None and len(at.to_come) == 1 and at.pack.suit(card) == at.led
    if third and at.highest(card, at.proper) and not at.lowest(card, at.proper):
        return "third-high", f"partner’s lead is beaten, so {name} goes up to make the last player pay for it"
    return None


def _losing(at: Situation, card: Card, names: Names) -> Finding | None:
    assert at.led and at.best and at.winner is not None
    name, best, suit = in_trick(card, at.led), in_trick(at.best, at.led), at.pack.suit(card)
    if _shedding(at) and at.highest(card, at.losers) and (at.winners or not at.lowest(card, at.losers)):
        return "duck-bag", f"the bid is made and extra {at.word}s cost points, so {name} goes while it cannot win"
    if not at.lowest(card, at.proper):
        return None
    if at.winner == at.partner and not at.on_nil(at.partner):
        if not at.to_come:
            return "partner-won", f"partner has the {at.word} won with {best}, so {name} is enough"
        if not at.out_above(at.best):
            return "partner-top", f"partner is winning with {best} and no higher one is out, so {name} is enough"
    if at.winners:
        if len(at.to_come) == 2 and at.partner is not None and not at.on_nil(at.partner) and suit == at.led:
            return "second-low", f"partner plays last to this {at.word}, so {name} keeps the higher cards for later"
        return None
    if suit == at.led:
        return "cannot-win", f"no playable card beats {best}, so {name} goes and the best is kept"
    if suit != SPADES and len(at.suit_mates(card, at.hand)) == 1 and at.pack.of_suit(at.hand, SPADES):
        return "make-void", f"no playable card beats {best}, and throwing {name} leaves that suit ready to trump"
    return "discard", f"no playable card beats {best}, and {name} is a cheap one to throw"
