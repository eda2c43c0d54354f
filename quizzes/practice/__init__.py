"""Endless drills."""
