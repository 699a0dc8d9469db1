"""The SSA form: its instructions, text and verifier."""
