"""`whip pc`, and `whip run` for a Pascal file."""
