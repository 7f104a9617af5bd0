"""What is remembered of each warrior."""
