"""Measurements of the whole product. docs/performance.md gives their method."""
