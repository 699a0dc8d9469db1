"""The C preprocessor: source text in, fully expanded tokens out (C17 5.1.1.2, phases 1 to 4)."""
