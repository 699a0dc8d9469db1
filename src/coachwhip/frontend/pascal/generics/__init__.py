"""Generics, whose text is skipped where it stands and parsed for each list of arguments."""
