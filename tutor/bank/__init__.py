"""A teacher's own problems, kept for assignments, live rooms and worksheets."""
