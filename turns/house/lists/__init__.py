"""The forms that build a warband list."""
