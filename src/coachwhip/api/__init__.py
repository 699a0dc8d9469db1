"""Compiling and linking as functions."""
