"""Junk in every field, parameter, part of a path and cookie, sent by someone who is let in.

No request may break the site, and markup must come back as text.
"""

import json
from dataclasses import fields as fields_of
from random import Random
from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from quizzes.kinds.situation import Situation
from quizzes.rules.house import CHOICES, spell
from quizzes.table.views import LAST_HAND
from quizzes.web.preferences import HAND, NUMERALS, RULES
from tests.drilling import HTMX
from tests.site.forms import Offer, offers_in
from tests.site.furnished import FORM, typed
from tests.site.pages import PAGES
from tutor.accounts.one_time import ARRIVED_COOKIE

pytestmark = pytest.mark.slow

SURROGATE = "a\ud800"
WORST = ["a\0b", "9" * 30, typed("Junk"), SURROGATE]
OTHERS = [
    *("", " ", "-1", "0", "32768", "2147483648", "9" * 5000, "1e999", "NaN", "0.5"),
    *("１２３", "²", "٣", "ﷺ" * 20, "İ" * 40, "🀄" * 24, "\u202e\u200b", "a\r\nb: c", "\x0b\x1b"),
    *("x" * 20_000, "x" * 81, "%s{0}{{ a }}%(a)s", "../..", "//[", "/\\", "=1+1", "' OR 1 --"),
    *("0001-01-01T00:00", "9999-12-31T23:59", "[" * 1500, '{"hand": "\\ud800"}', "null"),
    *("11111m", "0z", "ema2025~", "Europe"),
]
EXTRA = 2  # of the other junk, for each field; the seed decides which
COOKIES = [
    *(RULES, NUMERALS, HAND, LAST_HAND, ARRIVED_COOKIE, "messages"),
    *(settings.LANGUAGE_COOKIE_NAME, settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME),
]


def junk_for(*seed):
    return WORST + Random(str(seed)).sample(OTHERS, min(EXTRA, len(OTHERS)))


def encoded(fields):
    return urlencode(fields, doseq=True, errors="surrogatepass")


class Trial:
    """Sends requests, and keeps one example of each thing that went wrong."""

    def __init__(self, site):
        self.site, self.rng, self.faults = site, Random(1), {}

    def send(self, what, role, method, url, body, content_type=FORM, cookies=None):
        headers = HTMX if self.rng.random() < 0.3 else None
        response = self.site.ask(role, method, url, body, content_type, cookies, headers)
        if response.status_code >= 500:
            self.faults.setdefault(f"{what[0]}: {(response.exc_info or '?!')[1]!a:.150}", what)
        elif "html" in response.get("Content-Type", "") and b"<x-" in response.content:
            self.faults.setdefault(f"{what[0]}: text came back as markup", what)

    def submit(self, offer, query, fields, what):
        url = f"{offer.path}?{encoded(query)}"
        self.send((offer.name, offer.method, *what), offer.role, offer.method, url, encoded(fields))

    def report(self):
        return "\n".join(f"{fault} {what[1:]!a:.120}" for fault, what in self.faults.items())


@pytest.fixture
def trial(furnished):
    return Trial(furnished)


def all_offers(site):
    """The table's requests, and then whatever the pages that they lead to offer."""
    stated, found = [], []
    for page in PAGES:
        for method in page.methods:
            fields = page.data(site) if method == "POST" else {}
            stated.append(Offer(page.visitor, method, page.url(site), fields))
            response = page.ask(site, page.visitor, method)
            if "html" in response.get("Content-Type", ""):
                found += offers_in(response.text, page.visitor, page.url(site))
    for offer in found:
        if offer.method == "GET" and offer.fields:
            offer.url = f"{offer.path}?{encoded(offer.fields)}"
            offer.url += "".join(f"&{name}=" for name, sent in offer.fields.items() if not sent)
            offer.fields = {}
        for good in stated:  # A form is filled in properly, so that its junk gets far.
            if (good.method, good.url) == (offer.method, offer.url):
                offer.fields |= good.fields
    return stated + found


def new_fields(offers):
    """Each offer, with those of its names that no earlier request to the same view had."""
    seen = set()
    for offer in offers:
        # Every kind of question has its own way to read an answer.
        view = offer.path if offer.name == "practice:question" else offer.name
        names = [("query", name) for name in offer.query] + [("body", n) for n in offer.fields]
        if fresh := [name for name in names if (view, offer.method, name) not in seen]:
            seen |= {(view, offer.method, name) for name in fresh}
            yield offer, fresh


def test_junk_in_each_field_and_parameter(trial):
    tried = set()
    for offer, names in new_fields(all_offers(trial.site)):
        query, fields = offer.query, offer.fields
        for place, name in names:
            tried.add((offer.name, name))
            good = (query if place == "query" else fields)[name]
            spoilt = [[junk] for junk in junk_for(offer.name, name)] + [[], [*good, *good, "0"]]
            for values in spoilt:
                change = {name: values}
                sent = (query | change, fields) if place == "query" else (query, fields | change)
                trial.submit(offer, *sent, (name, values))
        for junk in junk_for(offer.name):
            everywhere = dict.fromkeys(query, junk), dict.fromkeys(fields, junk)
            trial.submit(offer, *everywhere, ("every field", junk))
    # These are in no line of the table, so the pages were really read.
    assert {("teaching:edit", "due"), ("desk:index", "add"), ("clubs:roster", "file")} <= tried
    assert not trial.faults, trial.report()


def test_files_for_text_and_text_in_other_character_sets(trial):
    """UTF-7 is one way for a lone surrogate to arrive whole."""
    for offer, names in new_fields(all_offers(trial.site)):
        for name in (name for place, name in names if place == "body"):
            upload = SimpleUploadedFile(f"{typed('File')}.xlsx", trial.rng.randbytes(50))
            for value, charset in ((upload, ""), ("a+2AA-", "; charset=utf-7")):
                body = encode_multipart(BOUNDARY, offer.fields | {name: value})
                what, kind = (offer.name, name, value), MULTIPART_CONTENT + charset
                trial.send(what, offer.role, "POST", offer.url, body, kind)
    assert not trial.faults, trial.report()


def test_junk_inside_a_question_sent_from_the_desk(trial):
    """Its situation is JSON, so each of its fields can be junk of any type."""
    links = {
        offer.query["kind"][0]: offer
        for offer in all_offers(trial.site)
        if offer.name == "bank:new" and "situation" in offer.query
    }
    assert links
    for link in links.values():
        offer, good = Offer("owner", "POST", link.url), json.loads(link.query["situation"][0])
        for name in (each.name for each in fields_of(Situation)):
            for junk in [*WORST, None, -1, 10**30, float("inf"), [], [SURROGATE], {"a": 1}]:
                query = link.query | {"situation": json.dumps(good | {name: junk})}
                trial.submit(offer, query, {}, (name, junk))
    assert not trial.faults, trial.report()


def test_every_page_under_unlikely_house_rules_in_any_language(trial):
    for page in PAGES:
        chosen = (f"{name}.{spell(trial.rng.choice(values))}" for name, values in CHOICES.items())
        cookies = {RULES: "~".join(["ema2025", *chosen]), NUMERALS: "off"}
        cookies[settings.LANGUAGE_COOKIE_NAME] = trial.rng.choice(settings.LANGUAGES)[0]
        url, body = page.url(trial.site), encoded(page.data(trial.site))
        for method in page.methods:
            trial.send((page.name, cookies), page.visitor, method, url, body, cookies=cookies)
    assert not trial.faults, trial.report()


def test_junk_in_each_part_of_a_path(trial):
    for page in {page.name: page for page in PAGES}.values():
        method, body = page.methods[-1], encoded(page.data(trial.site))
        for part in page.part_names:
            for junk in ["32768", "2147483648", *junk_for(page.name, part)]:
                url = page.url(trial.site, **{part: junk})
                trial.send((page.name, part, junk), page.visitor, method, url, body)
    assert not trial.faults, trial.report()


def test_junk_in_cookies(trial):
    """All but the session's are spoilt at once, and then one alone."""
    for page in {page.name: page for page in PAGES}.values():
        url, body = page.url(trial.site), encoded(page.data(trial.site))
        for junk in junk_for(page.name):
            as_sent = junk.encode(errors="surrogatepass").decode("latin-1")
            for names in (COOKIES[:-1], [trial.rng.choice(COOKIES)]):
                what, cookies = (page.name, junk, names), dict.fromkeys(names, as_sent)
                method = trial.rng.choice(page.methods)
                trial.send(what, page.visitor, method, url, body, cookies=cookies)
    assert not trial.faults, trial.report()
