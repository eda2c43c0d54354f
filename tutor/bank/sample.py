"""A few problems for the sample teacher, one of each sort that a bank can hold."""

from django.db import transaction

from quizzes.rules import EMA_2025
from tutor.accounts.models import User
from tutor.bank.files import problem_in
from tutor.bank.keeping import Bank

_PROBLEMS = (
    {
        "title": "(Sample) Three triplets in a row",
        "kind": "kan",
        "hand": "1234m444555666p",
        "tile": "4p",
        "comment": "The waits do not change, but the circles can also be read as `456p` three "
        "times. Online this kan is allowed; at an EMA table it is not.",
    },
    {
        "title": "(Sample) The forgotten first discard",
        "kind": "furiten",
        "hand": "23456m456p11789s",
        "river": "1m9p4z6z",
        "comment": "Find **every** wait first, and only then look through your discards.",
    },
    {
        "title": "(Sample) One block too many",
        "kind": "view.discard",
        "hand": "123m12789p3478s5z",
        "tile": "5z",
        "seat": "S",
        "round": "E",
        "full": "1p 2p",
        "comment": "There are six blocks, and a hand needs five. `12p` is the weakest.",
    },
    {
        "title": "(Sample) A poor wait, early",
        "kind": "view.choice",
        "hand": "344556m24678s66z",
        "wall": 54,
        "prompt": "You are ready on `3s`, with no yaku. What now?",
        "choices": [
            {"text": "Riichi", "mark": "part"},
            {"text": "Stay silent", "mark": "full"},
        ],
        "comment": "This early I wait a few turns: `5s` gives three waits, and `6z` a yaku.",
    },
)


@transaction.atomic
def add_sample_problems(teacher: User) -> None:
    bank = Bank(teacher)
    for values in _PROBLEMS:
        bank.add(problem_in(values, EMA_2025))
