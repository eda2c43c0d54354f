"""Problems as a file or the form gives them, and ways to keep and use them."""

from django.db import transaction
from django.urls import reverse

from quizzes.rules import EMA_2025
from tutor.bank import files
from tutor.bank.keeping import Bank
from tutor.bank.values import as_form_data

KAN = {
    "title": "The famous kan",
    "kind": "kan",
    "hand": "1234m444555666p",
    "tile": "4p",
    "comment": "Read `456p` **three times**.",
}
DISCARD = {
    "kind": "view.discard",
    "hand": "234m34056p23789s",
    "tile": "1z",
    "rules": "tenhou",
    "full": "1z",
    "part": "5p 3p",
    "comment": "Keep the shape.",
}
CHOICE = {
    "kind": "view.choice",
    "hand": "344556m24678s66z",
    "dora": "9p",
    "prompt": "Ready on `3s`. What now?",
    "choices": [
        {"text": "Riichi", "mark": "part"},
        {"text": "Wait for `5s`", "mark": "full"},
        {"text": "Fold", "mark": "none"},
    ],
    "comment": "Patience pays.",
}
# Whether EMA allows this riichi is unconfirmed, so it cannot be asked there.
SHORT_OF_POINTS = {
    "title": "No stick",
    "kind": "riichi",
    "hand": "123m456p23789s11z",
    "tile": "7z",
    "wall": 30,
    "points": 900,
    "rules": "tenhou",
}
_WIN = {"hand": "234m34p34567888s", "tile": "2p", "flags": ["riichi"], "dora": "1z", "ura": "9p"}
ONE_OF_EACH = [
    {"kind": "waits", "hand": "1112345678999m"},
    {"kind": "furiten", "hand": "23456m456p11789s", "river": "9p4z", "passed": "7m"},
    {"kind": "riichi", "hand": "123m456p23789s11z", "tile": "7z", "wall": 0, "points": 0},
    KAN,
    *({"kind": kind, **_WIN} for kind in ("han", "dora", "yaku", "fu")),
    {"kind": "points", **_WIN, "tsumo": True, "seat": "E", "counters": 2},
    {"kind": "shanten", "hand": "3467m23689p1357s", "ask": "useful"},
    {"kind": "discard", "hand": "3467m23689p1357s", "tile": "7z", "river": "1z", "seen": "55m"},
    {"kind": "danger", "hand": "2458m1379p2668s3z", "tile": "3z", "against": "1z4p", "since": "8m"},
    DISCARD,
    CHOICE | {"scores": "30000 20000 -1000 51000", "seat": "W", "riichi_seat": "E"},
]


@transaction.atomic
def keep(teacher, values):
    return Bank(teacher).add(files.problem_in(values, EMA_2025))


def as_posted(values, **more):
    return dict(as_form_data({"to": ""} | values | more).lists())


def ticked(name, *problems, **more):
    return reverse(name, query={"p": [each.pk for each in problems], **more})
