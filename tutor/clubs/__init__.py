"""Classes and their members."""
