"""Expressions: their grammar, their operators, and conversions between types."""
