import os
import subprocess
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def explain(*arguments):
    out = StringIO()
    call_command("explain", *arguments, stdout=out)
    return out.getvalue()


def test_differences_are_listed_by_ruleset():
    said = explain("1234m", "444555666p", "4p", "--riichi")
    assert "* EMA 2025, WRC 2025, M-League: No" in said
    assert "11m 234m 456p 456p 456p" in said


def test_a_waiting_hand_is_scored_and_weighed():
    said = explain("344556m24678s發發", "--seat", "e", "--wall", "4")
    assert "Tsumo on 3s  500 each" in said
    assert "1 turn left is 3.3%" in said
    assert "Base for any win" in said
    assert "Base for any win" not in explain("344556m24678s發發", "--brief")


def test_an_unconfirmed_ruling_is_labelled():
    said = explain("123m456p23789s11z", "--wall", "0", "--brief")
    assert "WRC 2025: Yes †" in said
    assert "† Unconfirmed" in said


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ([""], "has 0"),
        (["1112345678999m", "--wall", "x"], "--wall: "),
        (["1m\x1b[2J"], "not a tile"),
    ],
)
def test_a_mistake_is_named(arguments, says):
    with pytest.raises(CommandError, match=says) as caught:
        explain(*arguments)
    assert "\x1b" not in str(caught.value)


def test_the_command_points_at_a_mistake_and_needs_no_data(tmp_path):
    def run(hand):
        command = [sys.executable, "-m", "tutor", "explain", hand]
        variables = os.environ | {"RIICHI_TUTOR_DATA": str(tmp_path / "data")}
        return subprocess.run(command, env=variables, capture_output=True, text=True)

    refused = run("123萬 456 789s")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert refused.stderr.splitlines()[1:] == ["  123萬 456 789s", "        ^^^"]
    assert run("1112345678999m").returncode == 0
    assert not list(tmp_path.iterdir())
