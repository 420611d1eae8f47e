"""How a job in another process can go wrong."""


class Lost(Exception):
    """The process could not start, or died, or hung."""


class Failed(Exception):
    """The function raised, and the message is its traceback. The process is still good."""


class Overran(Lost):
    """The function went on for longer than it was allowed."""
