"""Whole-site backups of the embedded database. docs/backups.md is the manual."""
