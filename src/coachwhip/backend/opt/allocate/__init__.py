"""The register allocator and its checker."""
