"""The part of inline assembly that both native back ends share."""
