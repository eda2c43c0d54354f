"""One module a topic; `quizzes.wording.say` finds them all."""
