import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzes.judge.replies import MAX_LINE, reply_to, reply_to_line
from quizzes.kinds.registry import KINDS

WAITS = {"ask": "waits", "rules": "ema2025", "hand": "344556m24678s66z", "melds": []}
SCORE = WAITS | {"ask": "score", "win": "3s", "tsumo": True, "seat": "S", "round": "E"}
SCORE |= {"dora": "1z", "ura": "", "flags": []}
KAN = WAITS | {"ask": "kan", "draw": "6z", "kan": "6z", "wall": 9}
RIICHI = WAITS | {"ask": "riichi", "hand": "344556m24678s166z", "wall": 9, "points": 0}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text("0159mpsz:E\0é", max_size=20),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["kind", "tiles"]), inner),
    max_leaves=5,
)


def run(*arguments, text=b"", hash_seed="0"):
    done = subprocess.run(
        [sys.executable, *arguments],
        input=text,
        capture_output=True,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        check=True,
    )
    return done.stdout.decode()


def test_judge_answers_each_line_whatever_came_before():
    lines = [
        b"{",
        b"\xff\xfe",
        b"[" * 100_000,
        b"9" * (2 * MAX_LINE + 7),
        json.dumps(WAITS).encode(),
    ]
    replies = run("-m", "tutor", "judge", text=b"\n".join(lines)).splitlines()
    assert [next(iter(json.loads(reply))) for reply in replies] == ["error"] * 4 + ["waits"]


@given(st.sampled_from([WAITS, SCORE, KAN, RIICHI]), st.data())
def test_junk_in_any_field_gets_a_reply(request_, data):
    spoilt = request_ | {data.draw(st.sampled_from(list(request_))): data.draw(JSON)}
    assert reply_to_line(json.dumps(spoilt)).keys() & {"error", "facts"}


def test_a_kan_in_a_riichi_that_is_not_ready_is_impossible():
    assert (
        "ready" in reply_to(KAN | {"hand": "111m258p369s1234z", "draw": "1m", "kan": "1m"})["error"]
    )


def test_a_missing_field_is_named():
    assert reply_to(WAITS | {"ask": "kan"}) == {"error": "draw is missing"}


def test_the_same_seed_gives_the_same_questions_in_any_process():
    script = (
        "from tutor.cli import run_command\n"
        f"for kind in {list(KINDS)}:\n"
        "    run_command(['x', 'questions', '--kind', kind, '--count', '30', '--seed', '7'])"
    )
    first = run("-c", script, hash_seed="1")
    assert first == run("-c", script, hash_seed="2")
    assert len(first.splitlines()) == 30 * len(KINDS)


@pytest.mark.parametrize("kind", ["riichi", "kan", "han"])
def test_the_judge_settles_each_question_as_its_key_does(kind):
    printed = run("-m", "tutor", "questions", "--kind", kind, "--count", "200", "--seed", "1")
    for line in map(json.loads, printed.splitlines()):
        reply, (verdict, *rest) = reply_to(line["request"]), line["key"]
        if kind == "han":
            assert int(verdict) == min(reply.get("han", 0), 13)
        elif kind == "kan":
            assert reply["allowed"] == (verdict == "yes")
        else:
            assert reply["discards"] == (rest if verdict == "yes" else [])


def test_the_rules_need_only_the_standard_library():
    script = "import quizzes.rules as r; print(r.waits(r.hand('1112345678999m'), r.EMA_2025)[0])"
    assert run("-S", "-c", script) == "1m\n"
