"""Turns a function with allocated registers into machine code."""
