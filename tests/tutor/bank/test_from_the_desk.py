"""The desk and the bank must agree on what can be asked, and on its answer."""

import html
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from django.http import QueryDict

from quizzes.kinds import codec
from quizzes.rules import EMA_2025
from tutor.bank.kinds import OWN_KINDS
from tutor.desk.forms import DeskForm
from tutor.desk.links import question_url
from tutor.desk.report import Report

CASES = [
    "hand=1234m444555666p4p&flags=riichi&wall=9",
    "hand=1234m4444555666p&flags=riichi",
    "hand=23456m456p11789s&river=9p4z1m",
    "hand=23456m456p11789s&river=9p&passed=7m&flags=double_riichi",
    "hand=234m34p34567888s2p&flags=riichi&flags=ippatsu&dora=1m&ura=7s&counters=3&seat=E&round=S",
    "hand=123m456p23789s11z7z&wall=3&points=900&river=1s",
    "hand=3467m23689p1357s7z&dora=1z&river=9m&seen=55m",
    "hand=2458m1379p2668s3z3z&against=1z9s1m4p7z3s&since=6m&seen=777s3z&river=9m",
    "hand=3467m23689p1357s&flags=riichi",
]
# The rulings that no kind asks: a false riichi's penalty, and that a tile is no win.
NOT_ASKED = {"penalty", "win"}


def report_on(query):
    form = DeskForm(QueryDict(query), EMA_2025)
    assert form.is_valid()
    return Report(form.case, EMA_2025)


def links_from(client, query):
    on_page = re.findall(r'href="(/teach/question/[^"]*)"', client.get(f"/desk/?{query}").text)
    in_workings = map(question_url, report_on(query).rulings.values())
    return {*map(html.unescape, on_page), *filter(None, in_workings)}


def test_each_sort_of_ruling_can_be_a_question():
    rulings = [each for query in CASES for each in report_on(query).rulings.values()]
    asked = {each.key.partition("-")[0] for each in rulings if question_url(each)}
    assert asked == {each.key.partition("-")[0] for each in rulings} - NOT_ASKED
    assert {each.kind for each in rulings if each.kind} <= OWN_KINDS.keys()


def test_the_form_keeps_all_that_the_desk_sends(room):
    kinds = set()
    for link in {each for query in CASES for each in links_from(room.teacher, query)}:
        sent, page = parse_qs(urlsplit(link).query), room.teacher.get(link)
        kinds.update(sent["kind"])
        assert page.status_code == 200
        if (form := page.context["form"]).is_bound:
            assert [codec.to_json(form.own.shown)] == sent["situation"]
        else:
            assert form["hand"].value() in sent["situation"][0]
    # The other four are further questions on the hand of a score.
    assert kinds == OWN_KINDS.keys() - {"han", "dora", "yaku", "fu"}


@pytest.mark.parametrize(
    ("table", "key"),
    [
        ("river=9p4z", [("no",)]),
        ("river=9p4z&passed=2m", [("no",)]),
        ("river=9p1m", [("yes", "discard")]),
        ("river=9p&passed=7m", [("yes", "temporary")]),
        ("river=9p&passed=7m&flags=riichi", [("yes", "riichi")]),
        ("river=4m&passed=7m", [("yes", "discard"), ("yes", "temporary")]),
    ],
)
def test_furiten_on_a_wait_of_one_four_and_seven(room, table, key):
    link = question_url(report_on(f"hand=23456m456p11789s&{table}").rulings["furiten"])
    assert list(room.teacher.get(link).context["form"].posed.solution.key) == key


def test_furiten_is_not_asked_without_the_discards():
    assert not question_url(report_on("hand=23456m456p11789s").rulings["furiten"])
