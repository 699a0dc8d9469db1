"""A64 assembly language, as GNU as reads it."""
