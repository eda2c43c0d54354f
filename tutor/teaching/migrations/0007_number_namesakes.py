"""Assignments that had the same name in a class are numbered in the order that they were set."""

from collections import Counter
from typing import Any

from django.db import migrations

# These lessons have the same title as a kind of drill.
_AS_KINDS = {
    "furiten": "furiten",
    "shanten": "shanten",
    "five-blocks": "discard",
    "accidents": "accidents",
}


def _what_names(assignment: Any) -> object:
    """An untitled one is named by its first lesson or drill, and how many more it has."""
    if assignment.title or assignment.origin:
        return assignment.title or ("origin", assignment.origin)
    kinds = [*assignment.kinds, *(skill.partition(".")[0] for skill in assignment.skills)]
    parts = [_AS_KINDS.get(slug, f"lesson {slug}") for slug in assignment.lessons]
    parts = parts or list(dict.fromkeys(kinds))
    if assignment.hands:
        parts.append(f"{assignment.hands} hands")
    return (*parts[:1], len(parts))


def number_namesakes(apps: Any, schema_editor: Any) -> None:
    seen: Counter[object] = Counter()
    for assignment in apps.get_model("teaching", "Assignment").objects.order_by("pk"):
        key = assignment.club_id, _what_names(assignment)
        seen[key] += 1
        if seen[key] > 1:
            assignment.number = seen[key]
            assignment.save(update_fields=["number"])


class Migration(migrations.Migration):
    dependencies = [("teaching", "0006_notices_and_replies")]

    operations = [migrations.RunPython(number_namesakes, migrations.RunPython.noop)]
