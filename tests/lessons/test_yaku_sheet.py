import re

import pytest

from lessons.reference import entries
from lessons.yaku_sheet import COMMON, RARER
from quizzes.rules import PRESETS, score

pytestmark = pytest.mark.django_db
EXAMPLES = {entry.name: entry.example for entry in entries()}
# Closed and open, as any table of yaku has them.
KNOWN = {
    (1, 0): "riichi ippatsu menzen_tsumo pinfu iipeikou",
    (1, 1): "chun seat_wind round_wind tanyao",
    (2, 0): "chiitoitsu",
    (2, 1): "sanshoku ittsu chanta",
    (2, 2): "toitoi sanankou",
    (3, 2): "honitsu",
    (6, 5): "chinitsu",
}


def printed_han(client, rules):
    page = client.get("/yaku/sheet/", {"rules": rules}).text
    rows = re.findall(r'<tr id="(\w+)">.*?<td>(\d)</td>\s*<td>(\d|–)</td>', page, re.DOTALL)
    return {name: (int(closed), int(opened.replace("–", "0"))) for name, closed, opened in rows}


@pytest.mark.parametrize("rules", PRESETS)
def test_each_example_scores_the_han_that_is_printed(client, rules):
    printed = printed_han(client, rules)
    assert list(printed) == list(COMMON)
    assert printed == {name: han for han, names in KNOWN.items() for name in names.split()}
    for name, (closed, opened) in printed.items():
        held, win = EXAMPLES[name].held, EXAMPLES[name].win
        assert score(held, win, PRESETS[rules]).yaku[name] == (closed if held.is_closed else opened)


def test_every_ordinary_yaku_is_on_the_sheet():
    ordinary = {entry.name for entry in entries() if entry.group in ("one", "two", "more")}
    assert ordinary - {*COMMON, *RARER} == {"haku", "hatsu", "renhou"}


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_sheet_follows_the_ruleset(client, rules):
    page = client.get("/yaku/sheet/", {"rules": rules.slug}).text
    assert "Dora are not yaku." in page
    assert ("red five" in page) == (rules.slug in ("mleague", "tenhou", "majsoul"))
    assert ("renhou" in page) == (rules.slug in ("ema2025", "wrc2025"))


def test_an_unknown_ruleset_is_named(client):
    response = client.get("/yaku/sheet/", {"rules": "mcr"})
    assert response.status_code == 400
    assert "mcr" in response.text
