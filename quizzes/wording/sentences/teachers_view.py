"""What a teacher adds to a question: a comment, or their own answers and marks."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "teacher.comment": _("Teacher’s comment"),
    "teacher.comment_for": _("Teacher’s comment, written for other rules (%(rules)s)"),
    "basis.view": _("Teacher’s view"),
    "basis.view.about": _("An opinion, not a rule. Other players may choose differently."),
    "kind.view": _("What would you do?"),
    "skill.view.discard": _("What would you discard?"),
    "skill.view.choice": _("What would you do?"),
    "ask.view.discard": _("What would you discard?"),
    "ask.view.choice": _("What would you do?"),
    "view.words": "%(prose)s",
    "view.answer": _("Teacher’s answer"),
    "view.outcome.right": _("The teacher agrees"),
    "view.outcome.partly": _("The teacher partly agrees"),
    "view.outcome.wrong": _("The teacher disagrees"),
    "view.discard.full": _("Full marks: %(tiles)s"),
    "view.discard.part": _("Half marks: %(tiles)s"),
    "view.choice.full": _("Full marks: %(prose)s"),
    "view.choice.part": _("Half marks: %(prose)s"),
    "view.choice.none": _("No marks: %(prose)s"),
    "impossible.not_your_discard": _("There is nothing to discard on another player’s turn."),
    "impossible.not_a_discard": _("The hand has no %(marked_tile)s to discard."),
    "impossible.too_few_choices": _("Write at least two different choices."),
    "impossible.two_marks": _("“%(text)s” has two different marks."),
    "impossible.no_full_mark": _("Give at least one answer full marks."),
}
