"""The x86-64 assembly language, in AT&T syntax."""
