"""What becomes of a captured hero."""
