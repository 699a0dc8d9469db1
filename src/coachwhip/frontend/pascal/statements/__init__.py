"""Statements, which become a few kinds of node in the tree."""
