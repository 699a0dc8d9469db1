"""The Target that writes WebAssembly."""
