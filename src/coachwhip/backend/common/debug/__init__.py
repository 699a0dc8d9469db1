"""Writes DWARF for the functions that either native back end has emitted."""
