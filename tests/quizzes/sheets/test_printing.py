import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from django.utils.html import strip_tags

from quizzes.kinds.dealing import deal
from quizzes.kinds.registry import KINDS
from quizzes.play import runs
from quizzes.rules import EMA_2025, TENHOU
from quizzes.sheets.printing import render_worksheet

pytestmark = pytest.mark.django_db
RUNS_OF_PLAY = ("furiten", "ippatsu", "procedure", "sticks", "safe", "referee")


@pytest.fixture
def printed(client):
    def paper(*problems, part="questions"):
        request = client.get("/sheets/", {"part": part}).wsgi_request
        page = render_worksheet(request, [problems], title="Week 2", number=42, back_url="/back/")
        assert 'href="/back/"' in page.text
        return page.text.partition('<section class="paper')[2]

    return paper


def dealt(skill, rules=EMA_2025):
    return deal(Random(1), rules, skill)


def tiles_in(html):
    return sorted(re.findall(r'data-tile="(\w+)"', html))


@pytest.mark.parametrize("kind", RUNS_OF_PLAY)
def test_a_run_prints_its_steps_its_table_and_whose_hand_is_shown(printed, kind):
    for skill in KINDS[kind].skills:
        if not skill.applies(EMA_2025):
            continue
        problem = dealt(skill.slug)
        run, html = runs.read(problem.situation.play, EMA_2025), printed(problem)
        story, _, rest = html.partition('class="run-table"')
        table, end = rest.partition('class="pencil')[0], run.steps[-1].table
        assert story.count("<li>") == len(run.steps)
        in_view = [*end.dora]
        for player in end.players:
            in_view += [each.tile for each in player.river]
            in_view += [tile for meld in player.hand.melds for tile in meld.tiles]
        if run.viewer:
            in_view += end.player(run.viewer).hand.tiles
        face_down = table.count("tile back")
        assert not Counter(tiles_in(table)) - Counter(map(str, in_view))
        assert len(tiles_in(table)) + face_down == len(in_view)
        assert f"{end.round.name.title()} {end.hand_number}" in table
        if run.watching:
            assert f"{run.viewer.name.title()}’s hand" in table
        is_own = bool(run.viewer) and not run.watching
        assert ("Your hand" in table) == ("(you)" in table) == is_own


def test_problems_under_different_rules_each_name_their_own(printed):
    one, other = dealt("kan.not-drawn"), dealt("kan.not-drawn", TENHOU)
    assert printed(one, one).count("EMA 2025") == 1
    head, first, second = printed(one, other).split("<article")
    assert "EMA 2025" not in head
    assert "EMA 2025" in first
    assert "Tenhou" in second


def test_the_sheets_number_is_in_the_head_and_beside_each_question(printed):
    problem = dealt("kan.not-drawn")
    for part in ("questions", "key"):
        html = printed(problem, problem, part=part)
        assert "Sheet 42" in html
        assert html.count("#42") == 2


def test_the_key_gives_the_answers_that_earn_half_marks(printed):
    problem = dealt("kan.not-drawn")
    assert "Half marks" not in printed(problem, part="key")
    lenient = replace(problem, solution=replace(problem.solution, near_misses=(("yes",),)))
    assert re.search(r"Half marks:\s*Yes", strip_tags(printed(lenient, part="key")))
