"""The parts of build/train_players.py. None is shipped."""
