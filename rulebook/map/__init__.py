"""The map campaign. A turn runs `initiative`, `movement` for each player, `flight`, `combat`, `income`, `victory`."""
