"""What happens after an unexpected error: the evidence is kept, and the player is led somewhere safe."""

import logging

from game.ui.app import App
from game.ui.shell.dialogs import Notice

log = logging.getLogger(__name__)


def recover(app: App) -> None:
    """Call while handling the error."""
    log.exception("unexpected error")
    record = next(filter(None, (scene.stored_game for scene in app.stack.scenes)), None)
    text = f"The details are in {app.store.log_file}."
    for scene in reversed(app.stack.scenes):
        try:
            scene.closed()
        except Exception:
            log.exception("while closing %s", type(scene).__name__)
    app.stack.scenes.clear()
    app.routes.start()
    if record:
        if path := app.store.write_crash_record(record):
            text += f"\nThe game’s record is in {path}."
        # Once may be bad luck. Twice in one game would happen again, and Continue would be a trap.
        if app.prefs.first_time(f"crash:{record.id}"):
            text += "\nYour game is saved, and you can continue it."
        else:
            app.store.set_game_aside()
            app.store.flush()
            text += "\n" + " ".join(["This game has gone wrong twice.", *app.store.take_notices()])
    app.stack.push(Notice(app.stack, "Something went wrong", text))
