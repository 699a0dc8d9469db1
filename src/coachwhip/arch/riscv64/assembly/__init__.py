"""RISC-V assembly language, as GNU as reads it."""
