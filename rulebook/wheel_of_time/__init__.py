"""The Wheel of Time Skirmish Game, as a campaign's setting."""
