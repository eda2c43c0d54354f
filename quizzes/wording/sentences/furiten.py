"""Furiten, and the question on it."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    # The question
    "kind.furiten": _("Furiten"),
    "kind.furiten.about": _("May you ron, only tsumo, or neither, and why?"),
    "skill.furiten.clear": _("A ron that is allowed"),
    "skill.furiten.own-discard": _("Furiten on your own discard"),
    "skill.furiten.other-wait": _("One discarded wait spoils them all"),
    "skill.furiten.no-yaku": _("Ready, but with no yaku"),
    "skill.furiten.not-a-wait": _("Tiles that only look like a wait"),
    "skill.furiten.temporary": _("Temporary furiten"),
    "skill.furiten.passed-in-riichi": _("Passing a win in riichi"),
    "skill.furiten.called-discard": _("Furiten on a discard that was called"),
    "ask.furiten": _("How may you win on %(tiles)s now?"),
    "option.furiten.ron": _("Ron"),
    "option.furiten.tsumo": _("Only tsumo"),
    "option.furiten.neither": _("Neither"),
    "option.furiten.discard": _("Discarded a wait"),
    "option.furiten.temporary": _("Passed this turn"),
    "option.furiten.riichi": _("Passed in riichi"),
    "option.furiten.no_yaku": _("No yaku"),
    "option.furiten.incomplete": _("It is not a wait"),
    "ask.furiten.in_view": _("Is this hand furiten?"),
    "furiten.given.since_turn": _(
        "Since your last turn, others have discarded %(tiles)s and play has gone on."
    ),
    "furiten.given.since_riichi": _(
        "Since your riichi, others have discarded %(tiles)s and play has gone on."
    ),
    "impossible.furiten_needs_ready": _("Only a ready hand can be furiten."),
    "impossible.furiten_needs_river": _("A question on furiten needs the player’s own discards."),
    # Its facts and reasons
    "furiten.none": _("You are not furiten. None of your waits is among your own discards:"),
    "furiten.passed_no_wait": _("Passing %(tiles)s does no harm: only a wait counts."),
    "furiten.your_discards": _("Your discards:"),
    "furiten.called_counts": _("Your %(tiles)s was called, but it still counts as your discard."),
    "furiten.tsumo_stands": _("You may still win by drawing %(tiles)s yourself."),
    "furiten.no_yaku_by_tsumo": _("Won by tsumo, this hand would have no yaku."),
    "furiten.over": _(
        "%(tiles)s went by, but you have had a turn since, which ends temporary furiten."
    ),
    "furiten.before_riichi": _("%(tiles)s went by before your riichi, so it no longer counts."),
    "furiten.others_discards": _("Others discarded %(tiles)s on earlier turns. That does no harm."),
    "furiten.has_yaku": _("The hand has a yaku: %(yaku)s."),
    "furiten.discard": _(
        "Furiten: the hand waits on %(group1)s, and its player has discarded %(tiles)s. "
        "It may not ron on any of its waits."
    ),
    "furiten.temporary": _(
        "Temporary furiten: the winning %(tiles)s was passed since this player’s last turn, so the "
        "hand may not yet ron on %(group1)s."
    ),
    "furiten.riichi": _(
        "Furiten: the winning %(tiles)s was passed in riichi, so there is no ron on %(group1)s "
        "for the rest of the hand."
    ),
}
