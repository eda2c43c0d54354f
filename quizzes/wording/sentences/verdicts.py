"""Rulings in a word or a figure, short enough for a table's cell."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "verdict.tiles": "%(tiles)s",
    "verdict.not_ready": _("Not ready"),
    "verdict.furiten": _("Furiten"),
    "verdict.not_furiten": _("Not furiten"),
    "verdict.needs_river": _("Add the discards"),
    "verdict.discarding": _("Yes, discarding %(tiles)s"),
    "verdict.no_yaku": _("No yaku"),
    "verdict.no_win": _("Not a win"),
    "verdict.pay.ron": "%(points)s",
    "verdict.pay.tsumo": "%(each)s / %(dealer)s",
    "verdict.pay.dealer_tsumo": _("%(each)s each"),
    "verdict.no_penalty": _("No penalty"),
    "verdict.put_right": _("Put right"),
    "verdict.warning": _("Warning"),
    "verdict.dead_hand": _("Dead hand"),
    "verdict.chombo": _("Chombo"),
}
