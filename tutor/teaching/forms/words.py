"""A learner's flag, a teacher's reply to it, and a notice."""

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from quizzes.display.markdown_field import MarkdownField
from quizzes.web.forms import PageForm
from tutor.teaching import flags
from tutor.teaching.models import MAX_NOTICES, Flag, Notice

_MAX_REPLY = 1000


class FlagForm(forms.Form):
    comment = forms.CharField(label=_("What seems wrong?"), max_length=300, required=False)


class ReplyForm(PageForm):
    # With the hidden initial, a page that was opened before a co-teacher replied erases nothing.
    reply = MarkdownField(
        _("Reply (optional)"), max_length=_MAX_REPLY, rows=3, show_hidden_initial=True
    )

    def __init__(self, request: HttpRequest, flag: Flag) -> None:
        super().__init__(request, reply=flag.reply)
        self.flag = flag

    def save(self) -> None:
        if self.has_changed():
            flags.reply(self.flag, self.cleaned_data["reply"])


class NoticeForm(PageForm):
    text = MarkdownField(_("Notice to the class"), required=True, rows=5)

    def __init__(self, request: HttpRequest, notice: Notice) -> None:
        super().__init__(request, text=notice.text)
        self.notice = notice

    def clean(self) -> None:
        if self.notice.pk is None and self.notice.club.notices.count() >= MAX_NOTICES:
            message = gettext("A class can have at most %(count)d notices. Delete an old one.")
            self.add_error("text", message % {"count": MAX_NOTICES})

    def save(self) -> None:
        if not self.has_changed():
            return
        notice = self.notice
        notice.text, notice.changed = self.cleaned_data["text"], timezone.now()
        if notice.pk is None:
            notice.posted = notice.changed
        notice.save()
