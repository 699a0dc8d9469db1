"""Turns the operations of a Target into the IR."""
