"""Attempts to ambush a rival."""
