"""The practice table: what the coach says, and the timeline afterwards."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "table.no_chii": _("You hold no two tiles that make a sequence with it."),
    "table.no_kan": _("You hold no four tiles to make a kan of."),
    "table.could_ron": _("You pass a win by ron on %(tiles)s, and become furiten."),
    "table.could_tsumo": _("You pass a win by tsumo on %(tiles)s."),
    "table.coach_stepped_in": _("The coach stepped in."),
    "table.refused": _("The other players stopped you."),
    "table.passed_win": _("You let the winning %(tiles)s go."),
    "table.furiten_for_good": _("In riichi, that is furiten for the rest of the hand."),
    "table.furiten_for_now": _("That is furiten until your next turn."),
    "table.held_back": _("You did not call ron on %(tiles)s."),
    "table.spoke": _("You said “Riichi” before discarding."),
    "table.turned": _("You turned %(tiles)s to declare."),
    "table.turned_again": _("You turned %(tiles)s in place of the tile that was called."),
    "table.placed_stick": _("You placed the stick after the tile."),
    "table.kept_locked": _("You discarded the drawn %(tiles)s, as riichi requires."),
    "table.made_kan": _("You made a kan of %(tiles)s, which was allowed."),
    "table.left_good_kan": _(
        "You discarded the fourth %(tiles)s. A kan was allowed, but optional."
    ),
    "table.left_bad_kan": _("You discarded the fourth %(tiles)s. A kan was not allowed."),
    "table.discarded": _("You discarded %(tiles)s."),
    "table.missed_ready": _("You discarded %(tiles)s. Another discard would have left you ready."),
    "table.won": _("You called a valid win on %(tiles)s."),
    "table.counted": _("You counted the han."),
}
