"""The passes that shape the IR into what a machine can do."""
