"""How the computer thinks, given only what a player may see."""
