"""What both native back ends use: symbols, unwind tables, debug entries and assembly operands."""
