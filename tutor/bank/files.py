"""A bank as one file, and back. docs/problems.md describes the format."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from quizzes.rules import Ruleset
from quizzes.web.names import tidy
from tutor.accounts.models import User
from tutor.bank.forms import SHARED_FIELDS, ProblemForm
from tutor.bank.keeping import Bank
from tutor.bank.kinds import OWN_KINDS
from tutor.bank.models import LONGEST_TITLE, MAX_PROBLEMS, OwnProblem
from tutor.bank.values import as_form_data, values_of

FORMAT, VERSION = "riichi-tutor-problems", 1
MAX_MEGABYTES = 4  # A full bank with the longest texts fits.
MAX_NESTING = 5  # the file, its problems, one of them, its choices, and one of those
_LONGEST_REASON = 300  # Django's own messages may quote a whole value.


def write(problems: Iterable[OwnProblem]) -> str:
    contents = {"format": FORMAT, "version": VERSION, "problems": list(map(values_of, problems))}
    return json.dumps(contents, ensure_ascii=False, indent=2) + "\n"


def read(data: bytes) -> list[Any]:
    """A file's problems, each still unchecked. Raises `ValidationError` with the cause."""
    if len(data) > MAX_MEGABYTES * 2**20:
        raise ValidationError(_("The file is larger than %(size)d MB.") % {"size": MAX_MEGABYTES})
    contents = _parsed(data)
    is_ours = isinstance(contents, dict) and contents.get("format") == FORMAT
    if not is_ours or not isinstance(entries := contents.get("problems"), list):
        raise ValidationError(_("This is not a file of problems from Riichi Tutor."))
    if contents.get("version") not in (VERSION, str(VERSION)):
        message = _("This site reads version %(version)d of the format, and the file is another.")
        raise ValidationError(message % {"version": VERSION})
    if len(entries) > MAX_PROBLEMS:
        raise ValidationError(
            _("A file can have at most %(count)d problems.") % {"count": MAX_PROBLEMS}
        )
    return entries


def _parsed(data: bytes) -> Any:
    too_deep = _("The file is nested more than %(count)d levels deep.") % {"count": MAX_NESTING}
    try:
        contents = json.loads(data, object_pairs_hook=_with_each_name_once)
    except RecursionError:
        raise ValidationError(too_deep) from None
    except json.JSONDecodeError as error:
        message = _("The file is not valid JSON: see line %(line)d, column %(column)d.")
        raise ValidationError(message % {"line": error.lineno, "column": error.colno}) from None
    except UnicodeDecodeError:
        raise ValidationError(_("The file is not text in UTF-8.")) from None
    except ValueError:
        raise ValidationError(_("The file has a number that is too long.")) from None
    level = [contents]
    for _depth in range(MAX_NESTING):
        level = [inner for outer in level for inner in _inside(outer)]
    if any(isinstance(each, dict | list) for each in level):
        raise ValidationError(too_deep)
    return contents


def _inside(value: Any) -> Iterable[Any]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else ()


def _with_each_name_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would silently keep only the last."""
    found = dict(pairs)
    if len(found) < len(pairs):
        ((name, _times),) = Counter(name for name, _value in pairs).most_common(1)
        message = _("The file gives “%(name)s” twice in one place.")
        raise ValidationError(message % {"name": _printable(name, LONGEST_TITLE)})
    return found


def _printable(text: str, longest: int) -> str:
    return "".join(each if each.isprintable() else "?" for each in tidy(text[:longest]))


def problem_in(entry: Any, rules: Ruleset) -> OwnProblem:
    """Checked and solved as if it had been typed. Raises `ValidationError` with the cause."""
    kind = entry.get("kind") if isinstance(entry, dict) else None
    if not isinstance(kind, str) or kind not in OWN_KINDS:
        raise ValidationError(_("Its “kind” is missing, or is not one that this site knows."))
    given = {name: value for name, value in entry.items() if value is not None}
    for name, value in given.items():
        if name not in (*SHARED_FIELDS, *OWN_KINDS[kind]):
            raise ValidationError(_("This kind of problem has no “%(name)s”.") % {"name": name})
        if not _is_of_its_type(name, value):
            raise ValidationError(_("“%(name)s” has the wrong sort of value.") % {"name": name})
    form = ProblemForm(as_form_data(given), rules)
    for name, errors in form.errors.items():
        place = "" if name == NON_FIELD_ERRORS else f"{name}: "
        raise ValidationError(f"{place}{errors[0]}")
    return form.own


def _is_of_its_type(name: str, value: Any) -> bool:
    if name == "choices":
        return isinstance(value, list) and all(map(_is_a_choice, value))
    if name == "flags":
        return isinstance(value, list) and all(isinstance(each, str) for each in value)
    expected = ProblemForm.base_fields[name]
    if isinstance(expected, forms.BooleanField):
        return isinstance(value, bool)
    is_number = isinstance(expected, forms.IntegerField) and isinstance(value, int | float)
    return is_number or isinstance(value, str)


def _is_a_choice(value: Any) -> bool:
    has_both = isinstance(value, dict) and value.keys() == {"text", "mark"}
    return has_both and all(isinstance(each, str) for each in value.values())


@dataclass
class Report:
    """What became of a file's problems. Each is known by its number in the file, from 1."""

    added: list[OwnProblem] = field(default_factory=list)
    skipped: dict[int, OwnProblem] = field(default_factory=dict)  # the one that the bank has
    refused: dict[int, tuple[str, str]] = field(default_factory=dict)  # its title, and why

    def refuse(self, number: int, entry: Any, refusal: ValidationError) -> None:
        title = entry.get("title") if isinstance(entry, dict) else None
        self.refused[number] = (
            _printable(title, LONGEST_TITLE) if isinstance(title, str) else "",
            _printable(refusal.messages[0], _LONGEST_REASON),
        )


def take_in(owner: User, entries: list[Any], rules: Ruleset) -> Report:
    """Add what is new and sound. A problem that names no rules is checked under `rules`."""
    report, sound = Report(), {}
    for number, entry in enumerate(entries, 1):  # Solving is slow, so it holds no lock.
        try:
            sound[number] = problem_in(entry, rules)
        except ValidationError as refusal:
            report.refuse(number, entry, refusal)
    with transaction.atomic():
        bank = Bank(owner)
        for number, problem in sound.items():
            if earlier := bank.same_as(problem):
                report.skipped[number] = earlier
                continue
            try:
                report.added.append(bank.add(problem))
            except ValidationError as refusal:
                report.refuse(number, entries[number - 1], refusal)
    return report
