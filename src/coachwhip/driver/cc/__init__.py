"""`whip cc` and `whip run`: gcc's command line."""
