"""What a learner knows, from every graded answer. `records` is the way in."""
