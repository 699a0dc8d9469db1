"""What more than one back end uses. No back end imports another."""
