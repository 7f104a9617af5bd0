"""The scenarios that have logic of their own."""
