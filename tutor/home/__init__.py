"""The home, today and progress pages."""
