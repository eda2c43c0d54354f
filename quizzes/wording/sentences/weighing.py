"""Riichi beside staying silent."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

SENTENCES = {
    "weigh.live": _("Waiting on %(tiles)s: %(live)s of the %(unseen)s tiles that you cannot see."),
    "weigh.chance": ngettext_lazy(
        "The chance of drawing a win in your %(count)s turn left is %(chance)s.",
        "The chance of drawing a win in your %(count)s turns left is %(chance)s.",
        "count",
    ),
    "weigh.gain.live": _("Live tiles: %(change)s"),
    "weigh.gain.han": _("Han, at best: %(change)s"),
    "weigh.gain.ron": _("Can then ron without riichi"),
    "weigh.lose.ron": _("No yaku for a silent ron"),
    "weigh.assume.unseen": _("Every tile that you cannot see is equally likely to be anywhere."),
    "weigh.assume.draws": _("You get every turn, and keep this wait: nobody calls or wins first."),
    "weigh.assume.values": _(
        "Values are for seat %(seat)s, round %(wind)s, under %(rules)s, "
        "without ippatsu, counters or sticks."
    ),
    "weigh.assume.ura": ngettext_lazy(
        "A win in riichi turns %(count)s ura indicator.",
        "A win in riichi turns %(count)s ura indicators.",
        "count",
    ),
    "weigh.not_advice": _(
        "This is arithmetic, not advice: it says nothing of what opponents hold or will discard."
    ),
}
