"""The routines of System that only a compiler can provide, such as `Write` and `High`."""
