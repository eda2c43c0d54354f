"""The course: content as data, its catalog and each learner's progress."""
