"""Assignments, the gradebook and onboarding paths."""
