"""The game itself: pure functions over frozen data. No Django, no clock, and no I/O beyond loading packs."""
