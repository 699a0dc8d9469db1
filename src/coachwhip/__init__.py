"""A compiler toolchain for C, written in Python."""
