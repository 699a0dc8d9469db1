"""The Target that writes C instead of machine code."""
