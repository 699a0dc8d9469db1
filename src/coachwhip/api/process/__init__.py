"""Linked code in the memory of this process."""
