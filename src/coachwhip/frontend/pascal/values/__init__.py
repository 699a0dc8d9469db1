"""The kinds of value that need more than the machine's own operations."""
