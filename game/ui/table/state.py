"""All that the table's panels and dialogs are told. It holds no card that the player may not see."""

from dataclasses import dataclass
from enum import Enum, auto

from game.ai.player import Opinion
from game.coach.hint import Hint, Page
from game.coach.reasons.reason import Reason
from game.match.mode import Allowed
from game.rules import Action, View
from game.rules.cards import Card
from game.storage.preferences.settings import Settings
from game.text.players import Company


class Question(Enum):
    CUT = auto()
    PICK = auto()  # from the stock, with two players
    THROW_IN = auto()
    PARTNERS_THROW_IN = auto()
    BLIND_SIX = auto()
    BLIND_NIL = auto()
    PARTNERS_BLIND_NIL = auto()
    BID = auto()
    TEAM_BID = auto()  # the count, and then the bid
    BOOKS_MADE = auto()
    PASS = auto()
    CARD = auto()
    RENEGE = auto()  # is the raised card really meant?
    BLUNDER = auto()  # and the same of a card or a bid that the coach warns against
    TAKE_BACK = auto()
    LAST_CHALLENGE = auto()


@dataclass(frozen=True, eq=False)
class Asking:
    """The table is at rest and waits for the player. Each time that it asks is a new one."""

    question: Question
    suggestion: Action | None = None  # to highlight, so that Enter alone gets through; or the blunder
    warning: Reason | None = None
    may_play_out: bool = False  # nothing is left at stake


@dataclass(frozen=True)
class TableState:
    company: Company
    settings: Settings
    view: View  # the game as it stands
    shown: View  # lags behind that while the cards move
    scores: tuple[float, ...]  # as they count up
    seconds_left: float
    clock_stopped: bool
    number: int | None  # the game's; it gives away every deal, so it is kept back until the end

    rules_name: str
    levels: tuple[str, ...]  # by seat
    conventions: tuple[str, ...]  # the player's and their partner's
    title: str
    goal: str
    allowed: Allowed
    kept: bool  # the game is saved as it goes
    way_out: str
    note: str | None
    pause: str  # the label of the button for which the mode waits
    answer: Action | None  # the mode's own choice for the player
    goes_on: bool  # another hand follows this one

    asking: Asking | None
    focus: str | None
    raised: frozenset[Card]  # chosen for a pass, hinted, or awaiting a second click
    hinting: bool  # the coach's bubble is open
    page: Page | None  # which one it shows; a hint or a reading may not have come yet
    hint: Hint | None
    reading: tuple[str, ...] | None
    opinion: Opinion | None  # partner's, of the team bid
    can_undo: bool
    can_redo: bool
    may_interrupt: bool  # with a challenge or table talk
    tracking: bool

    busy: bool  # something is being animated
    dealing: bool
    sweeping: bool

    @property
    def question(self) -> Question | None:
        return self.asking.question if self.asking else None

    @property
    def suggestion(self) -> Action | None:
        return self.asking.suggestion if self.asking else None

    @property
    def picking(self) -> bool:
        """Whether the cards in the hand can be chosen now."""
        return self.question in (Question.CARD, Question.PASS)
