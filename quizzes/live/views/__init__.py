"""The way in, the host's screen and the player's phone."""
