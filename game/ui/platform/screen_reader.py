"""Whether a screen reader is running, found without loading anything that speaks."""

import ctypes
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

_GET_SCREEN_READER, _SYNCHRONIZE = 0x46, 0x100000  # SPI_GETSCREENREADER, and the least access to a mutex


def is_running() -> bool:
    if sys.platform == "win32":
        flag = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_GET_SCREEN_READER, 0, ctypes.byref(flag), 0)
        # Narrator alone does not raise that flag.
        if narrator := ctypes.windll.kernel32.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            ctypes.windll.kernel32.CloseHandle(narrator)
        return bool(flag.value or narrator)
    if sys.platform == "darwin":
        return subprocess.run(["/usr/bin/pgrep", "-qx", "VoiceOver"]).returncode == 0
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has ended meanwhile
            if (process / "comm").read_bytes().strip() == b"orca":
                return True
    return False
