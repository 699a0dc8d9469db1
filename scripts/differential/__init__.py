"""Compare our compilers with gcc and fpc on random programs, and shrink those that differ."""
