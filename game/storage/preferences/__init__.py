"""Settings and rules files."""
