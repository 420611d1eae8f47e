"""Games as they are stored: the record, the saved game and the history."""
