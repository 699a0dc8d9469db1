"""Calls and values that cross between Python and C."""
