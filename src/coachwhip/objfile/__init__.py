"""Object files: their model and their formats."""
