"""WebAssembly modules, and the relocatable objects of its tool conventions."""
