"""The Pascal front end: source to a typed tree, and that to the codegen API."""
