"""The kinds of question by topic, in about the order that the course teaches them."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import pgettext_lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class KindGroup(NamedTuple):
    slug: str
    title: "StrOrPromise"
    kinds: tuple[str, ...]


KIND_GROUPS = (
    KindGroup(
        "reading",
        pgettext_lazy("group of drills", "Reading a hand"),
        ("basics", "waits", "yaku", "dora"),
    ),
    KindGroup(
        "riichi",
        pgettext_lazy("group of drills", "Riichi and furiten"),
        ("riichi", "furiten", "ippatsu", "kan"),
    ),
    KindGroup(
        "building",
        pgettext_lazy("group of drills", "Building a hand"),
        ("shanten", "discard", "call"),
    ),
    KindGroup(
        "defence",
        pgettext_lazy("group of drills", "Attack and defence"),
        ("safe", "danger", "judgement"),
    ),
    KindGroup(
        "scoring",
        pgettext_lazy("group of drills", "Scoring"),
        ("han", "fu", "points"),
    ),
    KindGroup(
        "table",
        pgettext_lazy("group of drills", "At a real table"),
        ("procedure", "sticks", "referee"),
    ),
    KindGroup(
        "tournaments",
        pgettext_lazy("group of drills", "Tournaments"),
        ("differences", "accidents", "standings"),
    ),
)
KINDS_IN_ORDER = tuple(kind for group in KIND_GROUPS for kind in group.kinds)
