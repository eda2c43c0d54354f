"""Shanten, the table of discards and the ranking by danger."""

import json

import pytest
from django.urls import reverse

from quizzes.models import Question
from quizzes.rules import TENHOU, tile, write
from quizzes.wording.say import say_plainly, words
from tests.quizzes.rules.oracle import their_acceptance, their_counts
from tests.quizzes.rules.part_played import part_played
from tests.tutor.desk.test_explain import explain
from tests.tutor.desk.test_pages import HTMX, link
from tests.tutor.desk.test_report import report
from tutor.clubs.models import Club
from tutor.desk.terminal.report import report_lines

FAR = "3467m23689p1357s7z"
MISLEADING = "2356789p24789s22z"
NOTHING_SAFE = "2458m1379p2668s33z"
AGAINST = "against=1z9s1m4p7z3s&since=6m&seen=777s3z"


def codes(facts):
    return [each.code for each in facts]


def test_a_hand_that_is_far_off_gets_its_counts_before_its_rulings():
    found = report(FAR)
    assert found.parts == ["building", "rulings"]
    assert say_plainly(found.building.distance) == "4 tiles from ready (4-shanten)"
    assert len(found.building.rows) == 14
    assert report("123m456p23789s11z7z").parts == ["rulings", "building"]


def test_the_table_agrees_with_another_library():
    for hand, river in part_played(15, 10):
        found = report(hand, f"river={write(river)}")
        for row in found.building.rows:
            shanten, useful = their_acceptance(their_counts(row.option.kept))
            unseen = sum(4 - [each.index for each in hand.tiles + river].count(at) for at in useful)
            assert (row.option.now.shanten, row.option.now.total) == (shanten, unseen)
        assert "working.fifth_copy" not in codes(found.building.distance_facts)
        assert "Which tile goes" in "\n".join(report_lines(found))


def test_every_tile_entered_lowers_the_count():
    rest = "river=1s&dora=1s&passed=4s&against=4s&since=1s&seen=4s"
    # The 1s passed since the riichi is the player's own, and the 4s passed is the riichi player's.
    assert report("123m456p23789s11z", rest).building.deeper.outlook.now.total == 8 - 4


def test_a_discard_that_is_in_two_fields_is_no_fifth_copy_and_no_red_five():
    found = report("555m123p456s1122z", "river=5m&against=9p&since=5m&passed=5m", TENHOU)
    assert [note.code for note, _ in found.notes] == ["desk.plain_as_red"]
    assert found.defence.rows[0].tile.kind == tile("5m")


def test_it_says_when_the_bare_count_misleads():
    building = report(MISLEADING).building
    assert codes(building.verdict) == ["desk.best.misleads", "choice.deeper.final_wait"]
    labels = {str(row.option.tile): words(row.label) for row in building.rows}
    assert (labels["9p"], labels["2s"]) == ("Most tiles", "Best one step deeper")
    assert codes(report("123456m233p1178s7z").building.verdict) == ["desk.best.agreed"]


def test_a_discard_that_gives_up_dora_or_leaves_furiten_is_marked():
    building = report("123456m789p11346s", "river=2s&dora=5s").building
    assert codes(building.verdict) == ["desk.best.ready", "choice.gives_up_dora", "choice.furiten"]
    assert [say_plainly(each) for each in building.advice] == [
        "Discarding 3s instead is ready without furiten."
    ]


def test_a_fifth_copy_shows_where_rulesets_count_differently():
    found = report("13m456p789s11z ankan:2222m")
    [(other, rulesets)] = found.other_counts
    assert (found.building.shanten, other.shanten) == (1, 0)
    assert [each.slug for each in rulesets] == ["tenhou", "majsoul"]
    assert not report("13m456p789s11z ankan:9999m").other_counts


def test_the_hand_is_ranked_by_danger_with_a_reason_for_each_tile():
    defence = report(NOTHING_SAFE, AGAINST).defence
    labels = {str(row.tile): words(row.label) for row in defence.rows}
    assert labels == {
        **dict.fromkeys(("1p", "7p", "6s"), "Suji"),
        "4m": "Half suji",
        **dict.fromkeys(("2m", "5m", "8m", "3p", "9p", "2s"), "Exposed"),
        "8s": "One-chance",
        "3z": "Honour",
    }
    assert (str(defence.rows[0].tile), defence.rows[0].danger.ways) == ("3z", 1)
    assert codes([defence.ruling, defence.advice]) == ["desk.none_safe", "desk.safest.one"]


def test_a_tile_passed_since_the_riichi_is_safe_and_one_merely_seen_is_not():
    defence = report(NOTHING_SAFE, "against=9p&since=2m&seen=8m").defence
    assert say_plainly(defence.ruling) == "That player is furiten on 2m9p, and may not ron there."


def test_the_terminal_gives_the_same_and_says_what_each_part_is():
    said = explain(NOTHING_SAFE, "--against", "1z9s1m4p7z3s", "--since", "6m", "--seen", "777s3z")
    for part in ("[Advice] To fold, discard 3z", "Which tile goes  [Count]", "Riichi  [Ruling]"):
        assert part in said
    assert "Draws that bring it nearer" in said
    assert "Draws that bring it nearer" not in explain(FAR, "--brief")


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("query", "key", "says"),
    [
        (f"hand={MISLEADING}", "discard-2s", "Draws that bring it nearer"),
        (f"hand={NOTHING_SAFE}&{AGAINST}", "danger-1p", "so it would be furiten"),
    ],
)
def test_a_row_opens_alone_or_in_the_page(client, query, key, says):
    url = f"/desk/?{query}&open={key}"
    alone = client.get(url, headers=HTMX | {"HX-Target": f"{key}-folded"}).text
    assert says in alone
    assert "<form" not in alone
    assert client.get(url).text.count(says) > client.get(f"/desk/?{query}").text.count(says)


@pytest.fixture
def teacher(client, django_user_model):
    user = django_user_model.objects.create_user("teacher")
    Club.objects.create(name="Tuesdays").teachers.create(user=user, is_owner=True)
    client.force_login(user)
    return client


@pytest.mark.parametrize(
    ("query", "offer", "right", "wrong"),
    [
        ("hand=3467m23689p1357s", "how far", "4", "2"),
        ("hand=123456m233p1178s4z&river=9m&seen=4p", "which tile goes", "4z", "7s"),
        (f"hand={MISLEADING}", "which tile goes", "2s", "2z"),
        (f"hand={NOTHING_SAFE}&{AGAINST}&river=6m", "which tile is safest", "3z", "5m"),
    ],
)
def test_a_count_can_be_sent_to_a_class(teacher, query, offer, right, wrong):
    href = link(teacher.get(f"/desk/?{query}"), f"Ask a class {offer}")
    assert teacher.post(href).status_code == 302
    problem = Question.objects.get().problem
    assert (problem.mark([right]), problem.mark([wrong])) == (1, 0)
    assert (problem.situation.ask == "deeper") == (MISLEADING in query)


@pytest.mark.parametrize(
    ("typed", "right"),
    [
        ("kind=shanten&hand=3467m23689p1357s", "4"),
        ("kind=discard&hand=123456m233p1178s&tile=4z", "4z"),
        (f"kind=danger&hand={NOTHING_SAFE}&{AGAINST}", "3z"),
    ],
)
def test_a_teacher_can_type_such_a_question(teacher, typed, right):
    path = reverse("bank:new")
    assert teacher.post(f"{path}?{typed}&seat=S&round=E&wall=40&points=0").status_code == 302
    assert Question.objects.get().problem.mark([right]) == 1


@pytest.mark.parametrize("kind", ["shanten", "discard", "danger"])
def test_junk_among_the_tiles_of_a_sent_question_breaks_nothing(teacher, kind):
    good = {"hand": "2458m1379p2668s3z", "tile": "3z", "riichi_river": "1z 4p"}
    for name in ("hand", "tile", "riichi_river", "passed", "elsewhere", "riichi_seat"):
        for junk in ("a\ud800", "3333z", "*", "0m0m", "1p", None, 7, []):
            sent = {"kind": kind, "situation": json.dumps(good | {name: junk})}
            assert teacher.get(reverse("bank:new"), sent).status_code in (200, 302, 400)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("query", "says"),
    [
        ("hand=34567m34567p3456s&against=1z", "No tile is clearly safer than the others, so"),
        ("hand=123456m789p11346s&river=2s", "The quickest discard"),
        ("hand=123m456p123789s11z", "These tiles make a complete hand"),
    ],
)
def test_where_it_cannot_be_a_question_the_page_says_why(client, query, says):
    assert f"It cannot be a question for a class. {says}" in client.get(f"/desk/?{query}").text
