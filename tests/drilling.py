"""A learner who answers the kan drill over HTTP, as a phone does."""

import re
from dataclasses import replace

from tests.server import Browser, Reply

DRILL = "/practice/kan/"
HTMX = {"HX-Request": "true", "HX-Target": "main"}
CONTROL = re.compile(r' name="(a|a-\w+)" value="([^"]+)"')
AHEAD = b'<template id="ahead">'
NEXT = re.compile(r'<a [^<>]*href="([^"]+)"[^<>]* data-enter')


def some_answer(question: Reply) -> dict[str, str]:
    """The first option of each part."""
    return dict(reversed(CONTROL.findall(question.text)))


def answer(browser: Browser, question: Reply) -> Reply:
    return browser.request(question.path, HTMX, some_answer(question))


def next_question(browser: Browser, feedback: Reply) -> Reply:
    """It comes with the feedback. After a round's summary, which does too, another is begun."""
    path, ahead = NEXT.search(feedback.text)[1], feedback.body.partition(AHEAD)[2]
    reply = replace(feedback, path=path, body=ahead) if ahead else browser.open(path, HTMX)
    if CONTROL.search(reply.text):
        return reply
    first = browser.request(DRILL, HTMX)
    return replace(first, path=first.headers["HX-Push-Url"])


def begin(browser: Browser) -> Reply:
    """Answer once, which makes the visitor a guest, and return the next question."""
    return next_question(browser, answer(browser, browser.open(DRILL)))
