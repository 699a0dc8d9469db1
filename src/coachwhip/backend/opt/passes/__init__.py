"""The machine-neutral optimisations, one in each file."""
