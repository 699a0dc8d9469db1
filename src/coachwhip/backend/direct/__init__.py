"""The -O0 back end, which emits each operation as it arrives."""
