"""What each target triple means."""
