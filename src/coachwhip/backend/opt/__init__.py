"""The optimising back end. `pipeline.py` has the table of passes."""
