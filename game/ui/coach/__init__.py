"""The screens that teach: review, history and lessons."""
