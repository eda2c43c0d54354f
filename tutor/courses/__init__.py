"""A class's course: weeks of lessons, homework and evenings."""
