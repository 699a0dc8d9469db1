"""RISC-V: the RV64GC instruction set and the LP64D calling convention."""
