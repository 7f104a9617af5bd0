"""Warbands that a user draws up outside any campaign."""
