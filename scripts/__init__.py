"""Commands for developers. Run each from the top of the checkout: `python -m scripts.NAME`."""
