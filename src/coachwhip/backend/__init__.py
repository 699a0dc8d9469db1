"""Implementations of the code generator's Target."""
