"""Taking on and letting go of warriors between battles."""
