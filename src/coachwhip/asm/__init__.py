"""The machine-neutral half of the assembler."""
