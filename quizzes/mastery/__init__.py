"""What a learner knows, from their answers."""
