"""Live quizzes for a room of phones."""
