"""The two processes that think, so that the window never has to."""

from game.workers.worker import Worker


class Thinkers:
    def __init__(self, inline: bool = False) -> None:
        self.inline = inline  # all background work is done at once, for tests
        self.players = Worker(inline=inline)  # and hints
        self.background = Worker(inline=inline, patient=True)  # reviews and skill, which must never delay play
        self.effort = 1.0  # scales every search
        self._told = False

    def poll(self) -> bool:
        return self.players.poll() | self.background.poll()

    def take_notice(self) -> str:
        """Once a run, when the players' thinking has failed."""
        if self._told or not self.players.trouble:
            return ""
        self._told = True
        return (
            f"The cause: {self.players.trouble}.\nWhenever that happens they play by rule of thumb, as Medium does, "
            "and there is no hint. Starting Spades again may put it right."
        )

    def close(self) -> None:
        self.players.close()
        self.background.close()
