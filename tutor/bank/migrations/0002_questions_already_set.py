"""Questions that teachers added before there was a bank go into their class's owner's."""

import json
from collections import defaultdict
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

MAX_PROBLEMS = 500


def fill_banks(apps: Apps, schema_editor: Any) -> None:
    problem_model = apps.get_model("bank", "OwnProblem")
    owning = apps.get_model("clubs", "Teacher").objects.filter(is_owner=True)
    owners = dict(owning.values_list("club", "user"))
    items = apps.get_model("teaching", "Item").objects.filter(is_own=True, is_void=False)
    banks: dict[Any, dict[tuple[str, str], str]] = defaultdict(dict)
    for item in items.select_related("assignment", "question").order_by("pk"):
        if owner := owners.get(item.assignment.club_id):
            kind = item.question.skill.partition(".")[0]
            shown = json.loads(item.question.situation)
            if kind == "discard":
                shown.pop("ask", None)  # The bank works out for itself when to ask for more.
            situation = json.dumps(shown, separators=(",", ":"))
            banks[owner].setdefault((kind, situation), item.assignment.rules)
    problem_model.objects.bulk_create(
        problem_model(owner_id=owner, kind=kind, situation=situation, rules=rules)
        for owner, bank in banks.items()
        for (kind, situation), rules in list(bank.items())[-MAX_PROBLEMS:]
    )


class Migration(migrations.Migration):
    dependencies = [("bank", "0001_initial"), ("teaching", "0004_hands_to_play")]

    operations = [migrations.RunPython(fill_banks, migrations.RunPython.noop)]
