"""What the rules raise. Each message is written for the player."""


class RulesError(ValueError):
    """An unknown option, a wrong value, or options that cannot be combined."""


class IllegalAction(ValueError):
    """An action that the rules do not allow here. The state is unchanged."""
