"""What is worked out for the player while they think: a hint, partner's opinion, and the blunders to stop them at."""

from collections.abc import Callable

from game.ai.player import Opinion
from game.coach.opinion import Coach, Hint, blunders, hint
from game.coach.reasons.reason import Reason
from game.match.match import Match
from game.rules import Action, PlaceBid, Play
from game.workers.worker import Job


class Advisor:
    """It lasts for one question."""

    def __init__(self, match: Match, coach: Coach) -> None:
        self._match, self._coach = match, coach
        self._jobs: dict[str, Job] = {}
        self.hint: Hint | None = None
        self.opinion: Opinion | None = None

    @property
    def hinting(self) -> bool:
        return "hint" in self._jobs

    def ask_hint(self, then: Callable[[Hint | None], object]) -> None:
        def take(job: Job) -> None:
            self.hint = job.result
            if job.failed:
                del self._jobs["hint"]
            then(self.hint)

        self._match.note_help()
        self._jobs["hint"] = self._match.thinker.submit(hint, self._match.view, self._coach, then=take)

    def ask_partner(self) -> None:
        self._jobs["opinion"] = self._match.ask_partner(lambda opinion: setattr(self, "opinion", opinion))

    def look_for_blunders(self) -> None:
        view = self._match.view
        if view.hand and len(view.proper_cards or view.legal_bids) > 1:
            self._jobs["blunders"] = self._match.thinker.submit(blunders, view, self._coach)

    def is_checking(self, action: Action) -> bool:
        return isinstance(action, Play | PlaceBid) and "blunders" in self._jobs and not self._jobs["blunders"].done

    def warning_of(self, action: Action) -> Reason | None:
        job = self._jobs.get("blunders")
        found: dict[Action, Reason] = job.result if job and job.done and job.result else {}
        return found.get(action)

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
