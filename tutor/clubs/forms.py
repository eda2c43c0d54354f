from collections.abc import Iterator
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from quizzes.rules import Ruleset, house_rules
from quizzes.rules.house import CHOICES, base_of, changes_of, spell
from quizzes.web.forms import PageForm
from quizzes.web.names import name_key
from quizzes.web.preferences import with_presets
from quizzes.wording.names import ruleset_title
from quizzes.wording.rulebook import RULES, TOPICS, rules_on, value_words
from tutor.accounts.forms import NameField, UsernameField, code_field
from tutor.accounts.models import User
from tutor.clubs.models import MAX_TEACHERS, Club


@cache
def time_zones() -> list[tuple[str, str]]:
    places = sorted(zone for zone in available_timezones() if "/" in zone)
    return [(zone, zone.replace("_", " ")) for zone in ("UTC", *places)]


class ClassForm(PageForm):
    name = NameField(_("Class name"))
    rules = forms.ChoiceField(label=_("Ruleset"))
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=time_zones)

    def __init__(self, request: HttpRequest, club: Club) -> None:
        super().__init__(request, name=club.name, rules=club.rules, time_zone=club.time_zone)
        offered = with_presets(club.ruleset)
        self.set_choices("rules", [(rules.slug, ruleset_title(rules)) for rules in offered])
        self.club = club
        if club.pk is None and not self.is_bound:
            self.fields["name"].widget.attrs["autofocus"] = True
            self.fields["time_zone"].widget.attrs["data-local-zone"] = True

    def save(self) -> Club:
        for name, value in self.cleaned_data.items():
            setattr(self.club, name, value)
        self.club.save(update_fields=list(self.cleaned_data) if self.club.pk else None)
        return self.club


class DeleteClassForm(PageForm):
    """Once a class has had learners, its name must be typed, lest the wrong one be deleted."""

    name = NameField(_("Type the name of the class"), autocomplete="off")

    def __init__(self, request: HttpRequest, club: Club) -> None:
        super().__init__(request)
        self.club = club
        if not club.memberships.exists():
            del self.fields["name"]

    def clean_name(self) -> None:
        if name_key(self.cleaned_data["name"]) != name_key(self.club.name):
            message = gettext("This class is called %(name)s. Nothing has been deleted.")
            raise forms.ValidationError(message % {"name": self.club})


class HouseRulesForm(PageForm):
    """A field for every rule that a club may change."""

    def __init__(self, request: HttpRequest, rules: Ruleset) -> None:
        super().__init__(request, **{name: spell(getattr(rules, name)) for name in CHOICES})
        self.base = base_of(rules)
        self.changes = changes_of(rules)
        for name, rule in RULES.items():
            usual = f"{ruleset_title(self.base)}: {value_words(name, self.base)}"
            self.fields[name] = forms.TypedChoiceField(
                label=rule.label,
                choices=[(spell(value), rule.values[value]) for value in CHOICES[name]],
                coerce={spell(value): value for value in CHOICES[name]}.__getitem__,
                help_text=usual if name in self.changes else "",
            )

    def groups(self) -> Iterator[tuple[Any, list[forms.BoundField], bool]]:
        """Each topic's title and fields, and whether it has something to look at."""
        for topic, title in TOPICS.items():
            names = rules_on(topic)
            notable = any(name in self.changes or name in self.errors for name in names)
            yield title, [self[name] for name in names], notable

    def ruleset(self) -> Ruleset:
        return house_rules(self.base, self.cleaned_data)


class CodeForm(forms.Form):
    code = code_field(_("Class code"))


class JoinForm(PageForm):
    name = NameField(_("Your name"), autocomplete="name", autofocus=True)


class RenameForm(PageForm):
    name = NameField(_("Name"), autocomplete="off")


class TeacherForm(PageForm):
    username = UsernameField(help_text=_("They need an account of their own first."))

    def __init__(self, request: HttpRequest, club: Club) -> None:
        super().__init__(request)
        self.club = club
        self.fields["username"].widget.attrs["autocomplete"] = "off"

    def clean_username(self) -> User:
        if self.club.teachers.count() >= MAX_TEACHERS:
            message = gettext("A class can have at most %(count)d teachers.")
            raise forms.ValidationError(message % {"count": MAX_TEACHERS})
        if user := User.objects.filter(username=self.cleaned_data["username"]).first():
            return user
        raise forms.ValidationError(gettext("No account has that username."))
