"""One file that holds a whole site, whichever database it came from."""
