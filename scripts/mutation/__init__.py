"""Feed damaged copies of the project's own samples to each parser."""
