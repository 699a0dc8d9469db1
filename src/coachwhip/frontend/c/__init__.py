"""The C front end: preprocessor and one-pass parser."""
