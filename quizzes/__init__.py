"""The quiz engine, and the game that it asks about."""
