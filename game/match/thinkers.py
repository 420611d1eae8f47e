"""The two processes that think, so that the window never has to."""

from game.workers.worker import Worker


class Thinkers:
    def __init__(self, inline: bool = False) -> None:
        self.players = Worker(inline=inline)  # and hints
        self.background = Worker(inline=inline, patient=True)  # reviews and skill, which must never delay play
        self.effort = 1.0  # scales every search

    def poll(self) -> bool:
        return self.players.poll() | self.background.poll()

    def close(self) -> None:
        self.players.close()
        self.background.close()
