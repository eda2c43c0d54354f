"""Tiles made visible: the art, its markup, the drawn table and exported pictures."""
