"""What a lesson or a practice hand adds to the table."""

from game.rules import Action, View
from game.rules.events import Event


class Guide:
    """Every method is asked while the table is at rest, and may be asked many times for one position."""

    title = "Practice"  # over the note, and in place of the rules' name

    def note(self, view: View) -> str:
        """Shown beside the table: about 300 characters at most."""
        return ""

    def pause(self, view: View) -> str:
        """A button's label, to stop play until the player presses it; empty lets play go on."""
        return ""

    def proceed(self, view: View) -> None:
        """That button was pressed."""

    def suggestion(self, view: View) -> Action | None:
        """The bid or card to highlight, so that Enter alone gets through."""
        return None

    def objection(self, view: View, action: Action) -> str:
        """Why the player should choose again; empty accepts the action."""
        return ""

    def saw(self, view: View, events: tuple[Event, ...]) -> None:
        """An action was taken, leading to `view`."""

    def finished(self, view: View) -> bool:
        """True closes the table. By default that is once the hand's score sheet has been read."""
        return bool(view.table.results)

    def left(self, finished: bool) -> None:
        """The table has closed, at the end or because the player left."""
