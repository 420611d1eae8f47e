"""Counting aloud to a bid, so that the tricks named add up to it."""

from game.coach.ideas.counting import Source, source_phrases, sources
from game.coach.ideas.situation import Unseen
from game.rules import Bid, Count, View
from game.rules.cards import SPADES
from game.text.cards import the
from game.text.grammar import capital, counted, listed, spelt


def likely_tricks(view: View) -> int:
    return sum(each.is_likely for each in sources(view))


def _tally(view: View, total: int, own: int, partners: list[str]) -> str:
    """`own` of the `total` tricks are to come from this hand."""
    pack, found = view.rules.pack, sources(view)[:own]
    firm = partners + source_phrases(pack, [each for each in found if each.is_likely])
    hopes = source_phrases(pack, [each for each in found if not each.is_likely])
    hopes = [f"{each} again" if each in firm and "trumping" in each else each for each in hopes]
    if own > len(found):
        hopes.append(f"{spelt(own - len(found))} more to find in the play" if firm or hopes else "what the play brings")
    tricks = f"{capital(spelt(total))} {view.rules.trick_word}{'s' * (total != 1)}"
    if not firm and len(hopes) == 1 and hopes[0].startswith(f"{spelt(total)} by "):
        return f"{tricks}, with luck, {hopes[0].partition(' ')[2]}."
    if not firm:
        return f"{tricks}, with luck: {listed(hopes)}."
    return f"{tricks}: {', '.join(firm)} and, with luck, {listed(hopes)}." if hopes else f"{tricks}: {listed(firm)}."


def _others_may_go_out(view: View) -> bool:
    table, others = view.table, (side for side in view.rules.sides if side != view.side)
    return any(table.scores[side] + 10 * table.contract(side) >= view.rules.target for side in others)


def _own_count(view: View, tricks: int) -> str:
    if not tricks:
        return f"Zero: you promise no {view.rules.trick_word}s, without the risk of a nil."
    over = [the(each.card) for each in sources(view)[tricks:] if each.is_likely and each.kind == "honour"]
    margin = f" That leaves {listed(over[:2])} as a margin." if over else ""
    to_go = view.rules.target - view.table.scores[view.side]
    if margin and 0 < to_go <= 10 * (tricks + 2):
        margin += f" You are {to_go} from the game, so safety comes first."
    elif margin and _others_may_go_out(view):
        margin += " The others are close to the game, so play safe and try to set them."
    elif over[1:] and len(view.rules.pack.of_suit(view.hand, SPADES)) < 2:
        margin += " The others have the spades, and may trump them."
    return _tally(view, tricks, tricks, []) + margin


def counted_bid(view: View, bid: Bid) -> str:
    """Under team bids, partner's share is counted in."""
    partner, tricks = view.rules.partner_of(view.seat), bid.tricks
    if view.rules.bidding != "team" or partner is None or view.table.is_nil(partner):
        return _own_count(view, tricks)
    said, likely = view.table.count_of(partner), likely_tricks(view)
    if view.table.is_nil(view.seat):
        return f"You are nil, so all {spelt(tricks)} must be partner’s."
    if said is None:
        theirs = max(0, tricks - likely)
        return _tally(view, tricks, tricks - theirs, [f"{spelt(theirs)} expected of partner"] * bool(theirs))
    sure = min(tricks, said.sure)
    possible = max(0, min(said.possible, tricks - sure - likely))
    partners = [f"partner’s {spelt(sure)}"] * bool(sure)
    if possible:
        partners.append("partner’s possible" if said.possible == 1 else f"{spelt(possible)} of partner’s possibles")
    return _tally(view, tricks, tricks - sure - possible, partners)


def _can_be_beaten(view: View, source: Source) -> bool:
    is_side_card = source.kind == "honour" and view.rules.pack.suit(source.card) != SPADES
    return is_side_card and Unseen(view).above(source.card) > 0


def counted_aloud(view: View, count: Count) -> str:
    def part(start: int, tricks: int, is_sure: bool = False) -> str:
        named = sources(view)[start : start + tricks]
        unnamed = [f"{spelt(tricks - len(named))} from the play"] * (tricks > len(named))
        shaky = [each for each in named if is_sure and (not each.is_likely or _can_be_beaten(view, each))]
        firm = source_phrases(view.rules.pack, [each for each in named if each not in shaky])
        rest = source_phrases(view.rules.pack, shaky) + unnamed
        if not shaky:
            return listed(firm + rest)
        return f"{', '.join(firm)} and, most likely, {listed(rest)}" if firm else f"most likely {listed(rest)}"

    sure = f"{capital(spelt(count.sure))} sure: {part(0, count.sure, True)}."
    if not count.sure:
        sure = f"No {view.rules.trick_word} in this hand is sure enough to promise."
        if not count.possible and (best := sources(view)[:1]) and best[0].kind == "honour":
            sure += f" {capital(the(best[0].card))} may win, but one high card does little in so weak a hand."
    if not count.possible:
        return sure
    possibles, named = capital(counted(count.possible, "possible")), part(count.sure, count.possible)
    if named.startswith(f"{spelt(count.possible)} by "):
        return f"{sure} {possibles}, {named.partition(' ')[2]}."
    return f"{sure} {possibles}: {named}."
