"""Rosters from files: `formats` says what a file holds, and `matching` makes a roster of that."""
