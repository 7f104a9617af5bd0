"""Rescues that have been called."""
