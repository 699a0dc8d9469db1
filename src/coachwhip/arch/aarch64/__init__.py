"""AArch64: the A64 instruction set of Armv8.0, and AAPCS64."""
