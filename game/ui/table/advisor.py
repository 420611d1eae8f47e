"""What is worked out for the player while they think: the coach's advice, partner's opinion, and their blunders."""

from collections.abc import Callable

from game.ai.player import Opinion
from game.coach.card_reading import read_cards
from game.coach.hint import Hint, Page, blunders, hint
from game.coach.opinion import Coach
from game.coach.reasons.reason import Reason
from game.match.match import Match
from game.rules import Action, PlaceBid, Play
from game.rules.table import IN_HAND
from game.workers.worker import Job


class Advisor:
    """All that it holds lasts for one question, but for an open plan, which follows the hand to its end."""

    def __init__(self, match: Match, coach: Coach) -> None:
        self._match, self._plain_coach = match, coach
        self._jobs: dict[str, Job] = {}
        self.page: Page | None = None  # the one that is open; what it shows may not have come yet
        self.hint: Hint | None = None
        self.reading: tuple[str, ...] | None = None
        self.opinion: Opinion | None = None

    @property
    def _coach(self) -> Coach:
        return self._plain_coach.in_hand(self._match.record, self._match.table.hand_number)

    @property
    def hinting(self) -> bool:
        return self.page is not None

    def show(self, page: Page | None, then: Callable[[Hint | None], object]) -> None:
        """None closes the advice. `then` is given a new hint, or None if the page could not be worked out."""
        self.page = page
        if page is None:
            return
        self._match.note_help()

        def take(job: Job) -> None:
            if job.failed:
                del self._jobs[page.name]
                self.page = None
                then(None)
            elif page is Page.HINT:
                self.hint = job.result
                then(self.hint)
            else:
                self.reading = job.result

        if page is not Page.PLAN and page.name not in self._jobs:
            work = hint if page is Page.HINT else read_cards
            self._jobs[page.name] = self._match.thinker.submit(work, self._match.view, self._coach, then=take)

    def ask_partner(self) -> None:
        self._jobs["opinion"] = self._match.ask_partner(lambda opinion: setattr(self, "opinion", opinion))

    def look_for_blunders(self) -> None:
        view = self._match.view
        if view.hand and len(view.proper_cards or view.legal_bids) > 1:
            self._jobs["blunders"] = self._match.thinker.submit(blunders, view, self._coach)

    def is_checking(self, action: Action) -> bool:
        return isinstance(action, Play | PlaceBid) and "blunders" in self._jobs and not self._jobs["blunders"].done

    @property
    def check_failed(self) -> bool:
        return "blunders" in self._jobs and self._jobs["blunders"].failed

    def warning_of(self, action: Action) -> Reason | None:
        job = self._jobs.get("blunders")
        found: dict[Action, Reason] = job.result if job and job.done and job.result else {}
        return found.get(action)

    def close(self) -> None:
        """The question is over."""
        for job in self._jobs.values():
            job.cancel()
        self._jobs, self.hint, self.reading, self.opinion = {}, None, None, None
        if self.page is not Page.PLAN or self._match.table.phase not in IN_HAND or not self._match.view.hand:
            self.page = None
