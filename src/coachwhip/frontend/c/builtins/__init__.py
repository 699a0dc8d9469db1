"""The functions that gcc builds in."""
