"""What `simplify` knows of each kind of instruction."""
