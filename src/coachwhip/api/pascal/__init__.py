"""Building Pascal programs: finding their units, compiling or recalling each, and linking."""
