"""Rules that a program can break although its meaning is clear. Most report, and let it go on."""
