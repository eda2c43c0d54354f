from random import Random

from quizzes import grading
from quizzes.kinds.dealing import deal
from quizzes.kinds.registry import SKILLS
from quizzes.rules import ruleset


def answer_once(user):
    problem = deal(Random(1), ruleset("ema2025"), next(iter(SKILLS)))
    return grading.record_alone(user, "practice", problem, problem.solution.key[0])
