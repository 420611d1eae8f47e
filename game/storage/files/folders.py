"""Where the player's files are kept."""

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs


class Folders(NamedTuple):
    settings: Path
    games: Path
    cache: Path
    log: Path


def folders(home: Path | None = None) -> Folders:
    if chosen := home or os.environ.get("SPADES_HOME"):
        home = Path(os.path.abspath(os.path.expanduser(chosen)))
        return Folders(home, home, home / "cache", home)
    usual = platformdirs.PlatformDirs("spades", appauthor=False)
    return Folders(usual.user_config_path, usual.user_data_path, usual.user_cache_path, usual.user_log_path)
