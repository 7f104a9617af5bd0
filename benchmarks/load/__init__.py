"""Many players at once. docs/performance.md gives the method."""
