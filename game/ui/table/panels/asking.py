"""The panel that puts each question. A card needs none."""

from collections.abc import Callable

from game.ui.table.commands import LiveTable
from game.ui.table.panels import prompts
from game.ui.table.panels.bids import BidPanel
from game.ui.table.panels.blinds import BlindSixPanel, blind_nil, partners_blind_nil
from game.ui.table.panels.pick import PickPrompt
from game.ui.table.panels.team_bid import TeamBidPanel
from game.ui.table.state import Question

PROMPTS: dict[Question, Callable[[LiveTable], prompts.Prompt]] = {
    Question.PICK: PickPrompt,
    Question.CUT: prompts.CutPrompt,
    Question.THROW_IN: prompts.throw_in,
    Question.PARTNERS_THROW_IN: prompts.partners_throw_in,
    Question.BLIND_SIX: BlindSixPanel,
    Question.BLIND_NIL: blind_nil,
    Question.PARTNERS_BLIND_NIL: partners_blind_nil,
    Question.BID: BidPanel,
    Question.TEAM_BID: TeamBidPanel,
    Question.BOOKS_MADE: prompts.books_made,
    Question.PASS: prompts.PassPrompt,
    Question.RENEGE: prompts.ConfirmRenege,
    Question.BLUNDER: prompts.ConfirmBlunder,
    Question.TAKE_BACK: prompts.CatchRenege,
    Question.LAST_CHALLENGE: prompts.last_chance,
}
