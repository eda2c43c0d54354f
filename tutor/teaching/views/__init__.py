"""The teacher's pages (`results`, `assigning`, `reviewing`) and the learner's (`studying`)."""
