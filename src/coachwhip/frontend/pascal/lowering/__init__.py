"""From the typed tree to the codegen API."""
