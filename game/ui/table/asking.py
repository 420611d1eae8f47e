"""Which question a position puts to the player, and which unusual rules it brings up."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.rules import Phase, View
from game.rules.table import BIDDING
from game.rules.tricks import may_renege
from game.ui.table import prompts
from game.ui.table.bid_panels import BidPanel, BlindSixPanel, TeamBidPanel

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene


def prompt_for(scene: TableScene) -> prompts.Prompt | None:
    """None when a card is wanted, which needs no panel."""
    table = scene.match.table
    if scene.match.may_throw_in:
        return prompts.throw_in(scene)
    makers: dict[Phase, Callable[[TableScene], prompts.Prompt]] = {
        Phase.CUT: prompts.CutPrompt,
        Phase.BLIND_SIX: BlindSixPanel,
        Phase.BLIND_NIL: prompts.blind_nil,
        Phase.COUNT: TeamBidPanel,
        Phase.BID: TeamBidPanel if table.rules.bidding == "team" else BidPanel,
        Phase.OFFER: prompts.books_made,
        Phase.PASS: prompts.PassPrompt,
        Phase.SCORE: prompts.last_chance,
    }
    return makers[table.phase](scene) if table.phase in makers else None


def rules_to_explain(view: View) -> list[str]:
    table, rules = view.table, view.rules
    playing, tricks = table.phase is Phase.PLAY, len(table.tricks)
    comes_up = {
        "cut": table.phase is Phase.CUT,
        "count": table.phase is Phase.COUNT,
        "jokers": rules.trumps != "ace" and bool(view.hand),
        "team-bid": table.phase is Phase.BID and rules.bidding == "team",
        "dime": table.phase in BIDDING and table.phase is not Phase.COUNT and rules.dime,
        "throw-in": view.may_throw_in,
        "books-made": table.phase is Phase.OFFER,
        "stick": playing and rules.cards_stick,
        "anytime": playing and rules.lead_spades == "anytime" and tricks >= 2,
        "renege": playing and may_renege(table) and tricks >= 4,
        "talk": playing and rules.table_talk and tricks >= 6,
        "clock": playing and rules.minutes > 0 and tricks >= 8,
    }
    return [key for key, now in comes_up.items() if now]
