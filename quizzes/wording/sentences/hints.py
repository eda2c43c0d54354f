"""Why the strong computer player would choose as it does. They are shown after the choice."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

SENTENCES = {
    "hint.win": _("The hand is complete, and has a yaku."),
    "hint.abort": _("With so many different terminals and honours, this hand is unlikely to win."),
    "hint.kan": _("The kan does not slow the hand. It gives another draw, and a new dora."),
    "hint.locked": _("In riichi, the tile that was drawn must go."),
    "hint.widest": _("No other discard leaves the hand nearer, or as near with more useful tiles."),
    "hint.better_hand": _(
        "Another discard looks faster, but this one keeps more value or a better shape."
    ),
    "hint.for_a_yaku": _("Another discard is faster, but would leave this open hand with no yaku."),
    "hint.careful": _("Another discard is faster, but more likely to deal in."),
    "hint.keeps_a_safe_tile": _(
        "Another discard looks faster, but this one keeps a safer tile for later."
    ),
    "hint.riichi": _("The hand is ready, and what riichi adds is worth the stick and the risk."),
    "hint.silent": _("The hand is ready, but riichi would cost or risk more than it adds."),
    "hint.push": _("The hand is worth the risk of this discard."),
    "hint.small_risk": _(
        "The hand is far from ready, but this discard risks little and keeps it going."
    ),
    "hint.safe_for_now": _("This discard is safe, and leaves the hand as near as any other."),
    "hint.fold": _("The hand is not worth a risk against riichi, so safety comes first."),
    "hint.call": _("The call brings the hand nearer, and leaves it a yaku."),
    "hint.no_call": _("No win, chii or pon is allowed on this tile."),
    "hint.no_nearer": _("A call would bring the hand no nearer."),
    "hint.no_yaku": _("After a call, the hand could not count on a yaku."),
    "hint.not_worth_a_call": _("A call would be faster, but the hand promises more as it is."),
    "hint.too_risky_to_call": _("A call would be faster, but is not worth it against a riichi."),
    "hint.safe_against": _("%(tiles)s is certainly safe against %(other_seat)s."),
    "hint.open_hand": _(
        "%(other_seat)s has an open hand that may be ready, so that risk counts as well."
    ),
    "hint.no_wait": _("%(other_seat)s can have no wait that wins on %(tiles)s."),
    "hint.only_orphans": _("%(other_seat)s could win on %(tiles)s only with thirteen orphans."),
    "hint.ways": ngettext_lazy(
        "%(other_seat)s could hold a wait on %(tiles)s in %(count)s way.",
        "%(other_seat)s could hold a wait on %(tiles)s in %(count)s ways.",
        "count",
    ),
}
