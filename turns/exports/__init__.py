"""Rosters and tables as files."""
