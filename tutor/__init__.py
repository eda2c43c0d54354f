"""The site, and the people on it."""

__version__ = "0.1.0"
