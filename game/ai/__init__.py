"""The computer players, who see only their own seat's view."""
