"""The API that front ends drive: a value stack over a Target."""
