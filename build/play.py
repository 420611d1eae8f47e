"""Play from a checkout: `python3 build/play.py`, with any of the arguments of `spades`."""

import sys

from environment import become, prepare

if __name__ == "__main__":
    become(prepare(), "-P", "-m", "game", *sys.argv[1:])
