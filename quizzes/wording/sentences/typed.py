"""Mistakes in typed tiles."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "typed.stray": _("“%(text)s” is not a tile. Write tiles like this: 123m 456p 789s ESWN 567z."),
    "typed.brackets": _(
        "Brackets are not needed. Write a meld as chii:123m, pon:555z, kan:9999p or ankan:9999p."
    ),
    "typed.south_or_bamboo": _(
        "In “%(text)s”, S could be South or bamboo. Write 2z for South, and 123s for bamboo."
    ),
    "typed.which_red": _("In “%(text)s”, either five could be the red one. Write it as 0."),
    "typed.red": _("In “%(text)s”, only a five can be red. Write it as 0."),
    "typed.empty_meld": _("“%(text)s” needs the meld's tiles after it, as in pon:555z."),
    "typed.no_melds": _("“%(text)s” starts a meld, and only loose tiles go here."),
    "typed.too_many": _("Too many tiles: the most is %(most)s, and this has %(count)s."),
}
