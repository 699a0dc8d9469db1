"""Calls: which overload is meant, and how its arguments are passed."""
