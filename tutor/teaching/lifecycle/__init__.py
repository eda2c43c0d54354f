"""What becomes of class work when a login or a class is merged, replaced or deleted."""
