"""Drawing tiles, and the template tags that show them."""
