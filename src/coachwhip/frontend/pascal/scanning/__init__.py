"""From source text to tokens, obeying directives on the way."""
