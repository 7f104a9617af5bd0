"""What the players enter while a game is on."""
