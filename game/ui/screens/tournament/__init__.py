"""The tournament: setting one up, its bracket, and the celebration."""
