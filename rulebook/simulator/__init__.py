"""Battles that are fought by dice alone."""
