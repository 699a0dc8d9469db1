"""One front end a language."""
