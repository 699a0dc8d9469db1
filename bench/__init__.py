"""Benchmarks. Run each from the top of the checkout; docs/development.md describes them."""
