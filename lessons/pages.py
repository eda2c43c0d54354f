"""Everything that a step's template shows. Nothing that gives the answer away is in it too soon."""

from typing import Any

from django.utils.translation import gettext

from lessons import counts, displays, prose
from lessons.activities import Outcome, table_of
from lessons.steps import Step
from lessons.texts import Section
from quizzes.display.answer_fields import fields
from quizzes.display.board import board_of
from quizzes.kinds.formats import FIELD
from quizzes.play.runs import hand_and_draw
from quizzes.rules import Ruleset, hand
from quizzes.rules import table as play
from quizzes.tiles import markup

SHORT_OPTION = 12  # characters; options this short share a row


def step_context(step: Step, text: Section, rules: Ruleset, outcome: Outcome) -> dict[str, Any]:
    def label(name: str) -> str:
        return prose.inline(text[name].title, rules) if name in text.parts else ""

    def body(name: str) -> str:
        return prose.block(text[name].body, rules) if name in text.parts else ""

    context: dict[str, Any] = {
        **outcome.context,
        "step": step,
        "rules": rules,
        "situation": step.situation_under(rules),
        "outcome": outcome,
        "activity": f"lessons/{outcome.template}.html",
        "heading": text.title,
        "intro": prose.block(text.body, rules),
        "ask": label(outcome.given[-1] if step.handle else "ask"),
        "rows": [(label(name), row, len(hand(row).all_tiles)) for name, row in step.rows.items()],
        "readings": displays.readings_of(step),
        "options": [(name, label(name)) for name in step.options],
        "options_are_tiles": all(prose.is_only_tiles(text[name].title) for name in step.options),
        "options_are_short": all(len(text[name].title) <= SHORT_OPTION for name in step.options),
        "acts": [(name, label(name), displays.act_picture(act)) for name, act in step.acts.items()],
        "feedback": body(outcome.given[-1]) if outcome.verdict and not step.tap else "",
    }
    if "offered" in context:
        context["fields"] = fields(context["offered"], {}, FIELD)
    if step.position:
        table = context.get("table") or table_of(step, rules)
        context |= _table(table, step, context.get("event"))
    if outcome.done:
        context |= {
            "after": body("after"),
            "working": displays.working(step, rules),
            "split": counts.blocks_shown(step),
            "compared": counts.discards_shown(step, rules),
            "differences": [displays.difference(name, rules) for name in step.differs],
        }
        if step.shows == "kans" and step.situation:
            context["kans"] = displays.kan_rulings(step.situation.held, step.situation.extra)
            context["kan_columns"] = displays.kan_columns(rules)
    return context


def _table(table: play.Table, step: Step, event: play.Event | None) -> dict[str, Any]:
    own_hand = ""
    if table.player(step.viewer).known:
        held, drawn = hand_and_draw(table, step.viewer)
        own_hand = markup.hand(held, drawn, step.lit, gettext("Drawn"))
    return {"shown_board": board_of(table, step.viewer, event, settled=True), "own_hand": own_hand}
