"""The kinds of question: one module each, listed in `registry`. No Django."""
