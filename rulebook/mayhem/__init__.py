"""The campaign options of Mayhem in Mordheim."""
