"""An outside program at the arena's table, asked for its moves through the engine protocol."""

import contextlib
import json
import os
import queue
import shlex
import subprocess
import threading

from game.cli.arena_people import PEOPLE
from game.cli.protocol import Json, ProtocolError, action_from, request_for
from game.rules import Action, View
from game.rules.declaration import nearest, quoted
from game.text.levels import NAMED_LEVELS, STRONGEST, WEAKEST

PATIENCE = 30.0  # seconds for one move
_LONGEST_REPLY = 1_000_000


class ArenaError(Exception):
    """A match cannot go on. The message says why."""


class Outsider:
    def __init__(self, command: str) -> None:
        self.command = command
        try:
            words = command if os.name == "nt" else shlex.split(command)
            if not command.strip():
                raise ValueError("it is empty")
            self.process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            raise ArenaError(
                f"{quoted(command)} is not a level ({', '.join(NAMED_LEVELS)}, or a rating from {WEAKEST} to "
                f"{STRONGEST}), and cannot be run as a command: "
                f"{getattr(error, 'strerror', None) or error}{nearest(command.lower(), [*NAMED_LEVELS, *PEOPLE])}"
            ) from None
        self.replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # Pipes have no timeout on Windows, so a thread does the waiting.
        threading.Thread(target=self._converse, daemon=True).start()

    def _converse(self) -> None:
        assert self.process.stdin and self.process.stdout
        with contextlib.suppress(OSError), self.process.stdout as ear, self.process.stdin as mouth:
            while request := self.requests.get():
                mouth.write(request)
                mouth.flush()
                self.replies.put(ear.readline(_LONGEST_REPLY))
        self.replies.put(b"")

    def move(self, view: View, more: Json) -> Action:
        request = json.dumps(request_for(view) | more, separators=(",", ":"))
        self.requests.put(request.encode() + b"\n")
        try:
            reply = self.replies.get(timeout=PATIENCE)
            if reply:
                return action_from(view, json.loads(reply))
            fault = "stopped without answering"
            with contextlib.suppress(subprocess.TimeoutExpired):
                fault += f" (exit status {self.process.wait(1)})"
        except queue.Empty:
            fault = f"gave no answer in {PATIENCE:g} seconds (it must flush each line)"
        except ProtocolError as error:
            fault = f"answered wrongly: {error}"
        except (ValueError, RecursionError):
            fault = f"answered {quoted(reply.decode(errors='replace').strip())}, which is not JSON"
        self.close()
        raise ArenaError(f"“{self.command}” {fault}\nThe request was: {request}")

    def close(self) -> None:
        self.requests.put(b"")
        try:
            self.process.wait(0.5)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
