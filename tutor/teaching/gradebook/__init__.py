"""A class's marks: working them out, drawing them, and downloading them."""
