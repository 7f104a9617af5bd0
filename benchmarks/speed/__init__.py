"""How fast the site is. docs/performance.md gives the method."""
