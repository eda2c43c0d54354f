"""Dealing plausible hands, and the computer players. No Django."""
