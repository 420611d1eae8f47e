"""Everything kept on disk: settings, rules files, the saved game and history."""
