"""The dora, fu and points questions."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

_DORA = {
    "kind.dora": _("Which tiles are dora?"),
    "kind.dora.about": _("Read the indicators: dora, kan dora, ura and red fives."),
    "ask.dora": _("Choose every tile that counts as dora for you."),
    "ask.dora.count": _("How many han do you get for dora of all sorts?"),
    "dora.wraps": _("After 9, a suit goes round to 1."),
    "dora.order_of_winds": _("The winds go round in this order: %(tiles)s"),
    "dora.order_of_dragons": _("The dragons go round in this order: %(tiles)s"),
    "dora.not_the_indicator": _("Matching an indicator does not make %(tiles)s dora."),
    "dora.twice": _("%(tiles)s is dora more than once, and counts each time."),
    "dora.total": _("In all: %(count)s han for dora."),
    "skill.dora.next-tile": _("From indicator to dora"),
    "skill.dora.wrap-round": _("Dora after a 9"),
    "skill.dora.honours": _("Wind and dragon dora"),
    "skill.dora.red-fives": _("Red fives"),
    "skill.dora.ura": _("Who gets ura dora"),
    "skill.dora.kan": _("Kan dora"),
    "skill.dora.twice": _("Tiles that count twice"),
    "impossible.needs_indicator": _("This question needs a dora indicator."),
}
_FU = {
    "kind.fu": _("How many fu?"),
    "kind.fu.about": _("Count the fu for sets, pair, wait and win."),
    "ask.fu": _("How many fu is this hand, after rounding?"),
    "fu.total": _("In all: %(total_fu)s fu."),
    "fu.no_fu_two_sided": _("A two-sided wait earns no fu."),
    "fu.no_fu_dual_pair": _("A dual-pair wait earns no fu of its own."),
    "fu.how_sets_count": _(
        "A triplet is 2 fu: × 2 if concealed, × 2 for terminals or honours, and × 4 as a kan."
    ),
    "fu.best_reading": _("The hand can be read in more than one way. The best paid one counts."),
    "skill.fu.pinfu": _("Fu of pinfu"),
    "skill.fu.seven-pairs": _("Fu of seven pairs"),
    "skill.fu.triplets": _("Fu for triplets"),
    "skill.fu.waits": _("Fu for the wait"),
    "skill.fu.pairs": _("Fu for the pair"),
    "skill.fu.open": _("Fu of open hands"),
    "skill.fu.ron-triplet": _("Triplets completed by ron"),
    "skill.fu.kans": _("Fu for kans"),
    "impossible.no_yaku": _("This hand has no yaku, so it cannot be scored."),
    "impossible.limit_hand": _("This hand is a mangan or more, so its fu are not asked."),
}
_POINTS = {
    "kind.points": _("Who pays what?"),
    "kind.points.about": _("Turn han and fu into payments, with counters."),
    "ask.points.ron": _("You win by ron. What are you paid?"),
    "ask.points.tsumo": _("You win by tsumo. Who pays what?"),
    "option.points.discarder": _("The discarder pays"),
    "option.points.dealer": _("The dealer pays"),
    "option.points.non_dealer": _("Each non-dealer pays"),
    "option.points.everyone": _("Each player pays"),
    "worth.han_fu": _("The hand is worth %(total_han)s han, %(total_fu)s fu."),
    "worth.han": _("The hand is worth %(total_han)s han."),
    "worth.yakuman": _("The hand is a yakuman."),
    "base.formula": _(
        "Base points are the fu, doubled once for each han and twice more: "
        "%(total_fu)s × %(factor)s = %(points)s."
    ),
    "base.limit": _("That fixes the base points at %(points)s."),
    "base.no_kiriage": _("These rules do not round this hand up to mangan."),
    "shares.ron": _("A non-dealer’s ron is 4 × base, rounded up to a hundred: %(points)s."),
    "shares.dealer_ron": _("The dealer’s ron is 6 × base, rounded up to a hundred: %(points)s."),
    "shares.tsumo": _(
        "Each non-dealer pays the base and the dealer 2 × base, rounded up to a hundred: "
        "%(each)s and %(dealer)s."
    ),
    "shares.dealer_tsumo": _(
        "For the dealer’s tsumo, each player pays 2 × base, rounded up to a hundred: %(each)s."
    ),
    "shares.counters_ron": ngettext_lazy(
        "%(count)s counter adds %(points)s.", "%(count)s counters add %(points)s.", "count"
    ),
    "shares.counters_tsumo": ngettext_lazy(
        "%(count)s counter adds %(points)s from each player.",
        "%(count)s counters add %(points)s from each player.",
        "count",
    ),
    "skill.points.ron": _("Points for ron"),
    "skill.points.tsumo": _("Points for tsumo"),
    "skill.points.dealer": _("Points for the dealer"),
    "skill.points.limits": _("Mangan and above"),
    "skill.points.counters": _("Points with counters"),
    "skill.points.kiriage": _("Just short of mangan"),
    "skill.points.from-hand": _("Points from a hand"),
    "skill.points.full": _("Points from a hand, with counters"),
    "impossible.other_worth": _("The hand is not worth the han and fu that are stated."),
    "impossible.no_such_worth": _("No hand that is won in this way has those han and fu."),
    "impossible.counters": _("Give from 0 to %(most)s counters."),
}
SENTENCES = _DORA | _FU | _POINTS
