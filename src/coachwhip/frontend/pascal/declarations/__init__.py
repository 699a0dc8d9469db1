"""Declarations of constants, types, variables and routines."""
