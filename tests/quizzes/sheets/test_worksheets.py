import pytest
from django.utils.html import strip_tags

from quizzes.kinds.registry import KINDS

pytestmark = pytest.mark.django_db
SHEET = {"kinds": ["kan", "riichi"], "levels": [2], "rules": "wrc2025", "count": 6, "versions": 3}


def sheet(client, **changes):
    return client.get("/sheets/worksheet/", SHEET | {"seed": 7} | changes)


def paper(response):
    return response.text.partition('<section class="paper')[2]


def test_a_new_sheet_gets_an_address_that_always_gives_it(client):
    url = client.get("/sheets/worksheet/", SHEET).url
    assert "seed=" in url
    first, again, other = client.get(url), client.get(url), sheet(client, seed=0)
    assert first.context["versions"] == again.context["versions"] != other.context["versions"]
    assert strip_tags(paper(first)) == strip_tags(paper(again))


def test_another_process_deals_the_same_sheet(site):
    code = (
        "from quizzes.sheets.forms import SheetForm; from quizzes.kinds.codec import to_json;"
        f"form = SheetForm({SHEET | {'kinds': list(KINDS), 'count': 30, 'seed': 7}});"
        "form.is_valid(); print([to_json(p.situation) for p in form.deal_versions()['B']])"
    )
    sheets = set()
    for hash_seed in ("1", "2"):
        site.settings["PYTHONHASHSEED"] = hash_seed
        sheets.add(site.python(code))
    assert len(sheets) == 1


def test_versions_test_the_same_skills_on_other_tiles(client):
    versions = sheet(client).context["versions"]
    assert list(versions) == ["A", "B", "C"]
    assert len({tuple(sorted(p.skill for p in each)) for each in versions.values()}) == 1
    problems = [problem for each in versions.values() for problem in each]
    assert len({problem.situation for problem in problems}) == 18
    assert {(p.kind, p.rules.slug) for p in problems} == {("kan", "wrc2025"), ("riichi", "wrc2025")}


def test_the_key_is_on_pages_of_its_own(client):
    questions, key = paper(sheet(client, part="questions")), paper(sheet(client, part="key"))
    assert not any(mark in questions for mark in ("explanation", "model", "highlighted"))
    assert key.count('class="explanation"') == key.count('class="model"') == 18
    assert "pencil" not in key


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_can_be_answered_with_a_pencil(client, kind):
    response = sheet(client, kinds=[kind], levels=[1, 2, 3], rules="ema2025", versions=1)
    formats = [problem.solution.format for problem in response.context["versions"]["A"]]
    formats += [part.format for each in formats for part in getattr(each, "follow_ups", ())]
    assert paper(response).count('<p class="tick') == sum(len(each.options) for each in formats)
    assert "<input" not in paper(response)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"count": 31}, "less than or equal to 30"),
        ({"versions": 7}, "less than or equal to 6"),
        ({"seed": "9" * 30}, "less than or equal to 999999"),
        ({"levels": [4]}, "4 is not one of"),
        ({"kinds": []}, "Choose at least one."),
        ({"rules": "mcr"}, "mcr"),
    ],
)
def test_a_bad_address_names_its_fault(client, change, cause):
    response = sheet(client, **change)
    assert response.status_code == 400
    assert cause in response.text


def test_a_title_is_text(client):
    assert "<b>Club" not in sheet(client, title="<b>Club").text
