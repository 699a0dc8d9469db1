"""The public builder: it checks and records a module, and replays that for any Target."""
