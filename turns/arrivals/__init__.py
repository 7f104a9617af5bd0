"""A roster from another tool, from its upload to its place in the campaign."""
