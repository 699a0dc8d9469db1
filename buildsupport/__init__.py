"""How the package is compiled by mypyc, and how its commands are written."""
