"""Bids and counts made with the cards in sight."""

from game.coach.ideas.counting import danger_words, nil_dangers, sources
from game.coach.ideas.example import Example
from game.coach.ideas.idea import Topic, idea
from game.coach.ideas.situation import overtricks_cost
from game.coach.ideas.tally import counted_aloud, counted_bid, likely_tricks
from game.rules import Bid, Count, View
from game.rules.cards import SPADES, SUIT_NAMES, rank_name
from game.rules.scoring import DIME, contract_bid, stakes
from game.text.grammar import counted, listed


def settles_contract(view: View) -> bool:
    partner = view.rules.partner_of(view.seat)
    return view.rules.bidding == "team" or partner is None or view.table.has_bid(partner)


@idea(
    Topic.BIDS,
    "When the rules choose your bid",
    "In Whiz you bid your number of spades or nil, in Mirror your number of spades, and in Suicide one of each team "
    "must bid nil. The skill is then all in the play: steer the hand to the number you were given.",
    Example("K64.T65.AJ97.Q83", "4", "3", rules="whiz"),
)
def bid_by_rule(view: View, bid: Bid) -> str | None:
    rules, is_forced = view.rules, len(view.legal_bids) == 1
    if rules.bidding in ("whiz", "mirror") and (is_forced or not bid.is_nil):
        spades = f"you hold {counted(bid.tricks, 'spade')}"
        if is_forced:
            return f"You must bid your number of spades, and {spades}."
        dangers = nil_dangers(rules.pack, view.hand)
        risk = f" Nil is too risky when you have {danger_words(rules.pack, view.hand, dangers[0])}." if dangers else ""
        if any(map(view.table.is_nil, rules.team_of(view.seat))):
            risk = " Partner is nil already, and needs your cover."
        return f"The choice is nil or your number of spades, and {spades}.{risk}"
    if not is_forced:
        return None
    if rules.bidding == "suicide" and bid.is_nil:
        return "Partner bid a number, and one of each team must bid nil."
    return f"The rules leave you no bid but {bid}."


@idea(
    Topic.NILS,
    "Know a nil hand",
    "High cards do not sink a nil; the lack of low ones does. An ace with three small cards under it can be hidden "
    "until you throw it away, but a lone jack cannot. Spades cannot be thrown, so hold at most three, all low.",
    Example("652.A643.J742.83", "3 4", "nil"),
)
def nil_hand(view: View, bid: Bid) -> str | None:
    if not bid.is_nil:
        return None
    pack, hand = view.rules.pack, view.hand
    if dangers := nil_dangers(pack, hand):
        risks = [danger_words(pack, hand, card) for card in dangers]
        partner = view.rules.partner_of(view.seat)
        cover = None if partner is None else view.table.bid_of(partner)
        hope = f" Partner’s bid of {cover} promises cover." if cover and cover.tricks >= 4 else ""
        nil = "One of each team must bid nil" if view.rules.bidding == "suicide" else "Nil is worth the risk"
        return f"{nil}. The chief {'dangers are' if risks[1:] else 'danger is'} {listed(risks)}.{hope}"
    spades = pack.sort(pack.of_suit(hand, SPADES))
    low = f"no spade above the {rank_name(spades[0])}" if spades else "no spades"
    shortest_first = sorted(set(hand) - set(spades), key=lambda card: (len(pack.of_suit(hand, card[0])), card))
    top = max(shortest_first, key=lambda card: "QKA".find(card[1]), default=None)
    if top is None or top[1] not in "QKA":
        return f"Nil: you have {low}, and nothing high that you can’t duck with a small card."
    small = [card for card in pack.of_suit(hand, top[0]) if card[1] not in "JQKA"]
    under = counted(len(small), f"small {SUIT_NAMES[top[0]][:-1]}")
    high = [card for card in pack.sort(pack.of_suit(hand, top[0])) if card not in small]
    hidden = f"the {'-'.join(map(rank_name, high))} until you can throw {'them' if high[1:] else 'it'} away"
    return f"Nil: {under} can hide {hidden}, and you have {low}."


@idea(
    Topic.BIDS,
    "Stretch for the dime",
    "Where a bid of ten pays 200, it is worth twice a bid of nine. That repays a real risk: with nine tricks in sight "
    "between you and a fair chance of a tenth, bid it.",
    Example("BL2A7.A85.K94.T6", "4+0 6+1", "10", rules="champs"),
)
def dime(view: View, bid: Bid) -> str | None:
    if not view.rules.dime or not settles_contract(view) or view.table.contract(view.side) + bid.tricks != DIME:
        return None
    return f"Go for the dime, worth {stakes(view.rules, Bid(DIME))[0]}. {counted_bid(view, bid)}"


@idea(
    Topic.BIDS,
    "Reach board",
    "Some tables set a least bid for a team, called board. With weak hands you must bid it all the same, so look for "
    "the tricks that could come from trumping, and expect a fight.",
    Example("T75.A85.Q94.J763", "2+0 1+1", "4", rules="champs"),
)
def board(view: View, bid: Bid) -> str | None:
    least = view.rules.board
    is_alone = view.rules.bidding == "suicide" and not bid.is_nil  # partner must then go nil
    if not least or not (settles_contract(view) or is_alone) or view.table.contract(view.side) + bid.tricks != least:
        return None
    return f"The team can’t bid less than {least}. {counted_bid(view, bid)}"


@idea(
    Topic.BIDS,
    "Add up the team’s counts",
    "For a team bid, add both partners’ sure tricks and about half the possibles. Where extra tricks score nothing, a "
    "timid bid throws points away; a greedy one loses them all.",
    Example("BK7.A85.K94.T763", "3+1 3+0", "6", rules="champs"),
)
def team_bid(view: View, bid: Bid) -> str | None:
    return counted_bid(view, bid) if view.rules.bidding == "team" else None


@idea(
    Topic.BIDS,
    "Listen to the other bids",
    "The bids before yours say where the high cards are. If they are low, tricks are going spare and your doubtful "
    "cards will win, wanted or not: bid them. If they are high, trust only your surest.",
    Example("K84.AQ6.Q953.862", "2 2 2", "3"),
)
def mind_the_table(view: View, bid: Bid) -> str | None:
    table, rules = view.table, view.rules
    others, likely = sum(map(table.contract, rules.sides)), likely_tricks(view)
    if bid.tricks < likely and any(map(table.is_nil, rules.opponents_of(view.seat))):
        return f"You will be ducking to break their nil, so bid low. {counted_bid(view, bid)}"
    if bid.tricks > likely and any(map(table.is_nil, rules.team_of(view.seat))):
        return f"You will be playing high to cover partner’s nil, so bid up. {counted_bid(view, bid)}"
    if not all(table.has_bid(seat) for seat in rules.seats if seat != view.seat):
        return None
    if bid.tricks > likely and others + bid.tricks <= rules.hand_size - 2:
        bags = ", so bid up or take bags" if overtricks_cost(table) else ", so there is room to bid up"
        return f"The others have bid only {others} of the {rules.hand_size}{bags}. {counted_bid(view, bid)}"
    if bid.tricks < likely and others + likely >= rules.hand_size - 1:
        return f"The others have bid {others} already, so be careful. {counted_bid(view, bid)}"
    return None


@idea(
    Topic.BIDS,
    "Count long spades and short suits",
    "Small spades win tricks in two ways. Each one after your third outlasts the other players’. And with one card or "
    "none in a side suit, a spare spade can trump it. Count each spade one way only.",
    Example("AQ863.K72.9542.6", "2", "5"),
)
def count_shape(view: View, bid: Bid) -> str | None:
    is_shapely = any(each.kind != "honour" for each in sources(view)[: bid.tricks])
    return counted_bid(view, bid) if is_shapely else None


@idea(
    Topic.BIDS,
    "Count your high cards",
    "Count each ace, and each king with a small card beside it. In spades the queen counts too, with two guards. Side "
    "queens are only hopes, and so is a king in a suit of six: someone will be trumping by then.",
    Example("A84.K72.A953.862", "3", "3"),
)
def count_tricks(view: View, bid: Bid) -> str | None:
    return counted_bid(view, bid)


@idea(
    Topic.BIDS,
    "Sure tricks and possibles",
    "Before a team bid, partners count aloud. Call a trick sure only if you would be surprised to lose it, and call "
    "the rest possibles. Partner can then judge how far to stretch.",
    Example("BL7.AQ5.K94.T763", "", "4+1", rules="champs"),
)
def count_aloud(view: View, count: Count) -> str | None:
    return counted_aloud(view, count)


@idea(
    Topic.BIDS,
    "Made books: take them or play",
    "When the bids are low, both teams may agree to score them unplayed. Agree if your bid is the larger or the "
    "shakier. Play on if you need a swing, since only the play can set them.",
    Example("B87.A85.Q94.T763", "3+0 2+1 6 2+0 2+0 4", "agree", rules="champs"),
)
def made_books(view: View, agree: bool) -> str | None:
    rules = view.rules
    gains = [stakes(rules, bid)[0] if (bid := contract_bid(view.table, side)) else 0 for side in rules.sides]
    terms = f"{gains.pop(view.side)} against their {max(gains)}"
    if agree:
        return f"Taking the {rules.trick_word}s as made scores you {terms}, with no risk of being set."
    return f"Agreeing would score you {terms}. Only playing on gives you a chance to set them."
