"""The linker for WebAssembly."""
