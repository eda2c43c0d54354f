"""Every form of the site: sent ten times at once, sent again later, and with its reply lost."""

from collections import Counter
from functools import partial

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.urls import resolve
from django.utils.html import strip_tags

from quizzes.web.receipts.forms import FORM_KEY
from tests.phones import Phone, filled_in
from tests.site.forms import offers_in
from tests.site.furnished import furnish
from tests.site.pages import PAGES
from tutor.accounts.models import User

pytestmark = pytest.mark.slow

# The usual visitor sends each form, and so does anyone whose login it might make or replace.
FORMS = [
    (page, role)
    for page in PAGES
    if "POST" in page.methods
    for role in dict.fromkeys([page.visitor, "nobody", "guest"])
    if role in page.who
]
# These only set a cookie, look something up, show a preview or ask first.
STORE_NOTHING = {
    *("operations:address", "accounts:sign-out"),
    *("live:find", "clubs:roster", "teaching:edit"),
}
# A preview is dealt afresh each time, and My classes calls a notice new only once.
LEAD_TO_CHANGING = {"teaching:remove-question", "accounts:code"}
BOOKKEEPING = {"receipts", "sessions", "throttle", "auth", "contenttypes"}
# These take a password or a code, so knowing the browser's earlier cookies must not be enough.
SECRET_TYPED = {
    f"accounts:{name}" for name in ("sign-up", "sign-in", "recover", "code", "password")
}


def rows():
    return {
        model: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
    }


def put_back(saved):
    with transaction.atomic(), connection.cursor() as cursor:
        for model, values in saved.items():
            cursor.execute(f'DELETE FROM "{model._meta.db_table}"')
            model._base_manager.bulk_create(model(**each) for each in values)


def stored():
    return {
        model._meta.label: table
        for model, table in rows().items()
        if model._meta.app_label not in BOOKKEEPING
    }


def outline():
    """What is stored, without the keys, times and random deals that differ from run to run."""

    def plain(name, value):
        if name == "player":  # A learner's seat at the practice table is drawn by lot.
            return None
        is_count = isinstance(value, int) and name != "id" and not name.endswith(("_id", "seed"))
        return value if is_count else bool(value)

    return {
        label: Counter(tuple(plain(*field) for field in row.items()) for row in table)
        for label, table in stored().items()
    }


def changed(before, after):
    return sorted(label for label in before if before[label] != after[label])


def destination(reply):
    return reply.status_code, reply.get("Location")


def words(page):
    return strip_tags(page.text).split()


def user_after(phone, reply):
    other = phone.copy()
    other.receive(reply)
    return other.user_id


def at_once(page, phone, url, form, start_again):
    phone.send(url, form)
    once = outline()
    start_again()
    replies = phone.send_at_once(url, form)
    if tables := changed(once, outline()):
        yield f"did more than one form does to {tables}"
    if len({destination(reply) for reply in replies}) > 1:
        yield "got different replies"
    if len({user_after(phone, reply) for reply in replies}) > 1:
        yield "got different logins"


def again_later(page, phone, url, form, start_again):
    first = phone.send(url, form)
    phone.follow(first)
    before, user_id = stored(), phone.user_id
    second = phone.receive(phone.send(url, form))
    if tables := changed(before, stored()):
        yield f"changed {tables}"
    if phone.user_id != user_id:
        yield "changed the login"
    if user_id and destination(second) != destination(first):
        yield f"got {destination(second)}, not {destination(first)}"


def lost_and_retried(page, phone, url, form, start_again):
    lost = phone.send(url, form)
    before = stored()
    second = phone.send(url, form)
    if tables := changed(before, stored()):
        yield f"changed {tables}"
    if destination(second) != destination(lost):
        yield f"got {destination(second)}, not {destination(lost)}"
    if user_after(phone, second) != user_after(phone, lost):
        yield "got another login"
    landing = phone.copy().follow(second)
    if landing.status_code != 200:
        yield f"led to a {landing.status_code}"
    elif page.name not in LEAD_TO_CHANGING and words(landing) != words(phone.follow(lost)):
        yield "led to another page, or another code"


def lost_and_reloaded(page, phone, url, form, start_again):
    earlier_session = phone.cookies.get("sessionid")
    lost = phone.send(url, form)
    user_id, users = user_after(phone, lost), User.objects.count()
    reloaded = phone.open(url if "GET" in page.methods else "/")
    if page.name not in SECRET_TYPED:
        if phone.user_id != user_id:
            yield "lost the login"
        if reloaded.status_code != 200 and user_id:
            yield f"got a {reloaded.status_code}"
    elif phone.user_id == user_id and phone.cookies["sessionid"] != earlier_session:
        yield "let in a browser that had only the cookies from before"
    phone.receive(phone.send(url, form))
    if phone.user_id != user_id or User.objects.count() != users:
        yield "did not end with the first login when it was then sent again"


@pytest.mark.parametrize("way", [at_once, again_later, lost_and_retried, lost_and_reloaded])
def test_a_repeated_form_gives_the_first_result(transactional_db, way):
    site = furnish()
    start_again = partial(put_back, rows())
    faults = []
    for page, role in FORMS:
        start_again()
        phone, form = Phone(site.cookies[role]), filled_in(page.data(site))
        found = way(page, phone, page.url(site), form, start_again)
        faults += [f"{page}, from {role}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_the_tables_forms_do_something(transactional_db):
    """Otherwise sending them again would prove nothing."""
    site = furnish()
    saved, idle = rows(), {str(page) for page, _ in FORMS}
    for page, role in FORMS:
        put_back(saved)
        before = stored()
        Phone(site.cookies[role]).send(page.url(site), filled_in(page.data(site)))
        if changed(before, stored()):
            idle.discard(str(page))
    assert idle == STORE_NOTHING


def test_every_form_on_every_page_has_a_key_unless_its_view_needs_none(furnished):
    offers = [
        offer
        for page in PAGES
        if "GET" in page.methods
        and "html" in (reply := page.ask(furnished, page.visitor, "GET")).get("Content-Type", "")
        for offer in offers_in(reply.text, page.visitor, page.url(furnished))
        if offer.method == "POST"
    ]
    keyless = {offer.path for offer in offers if FORM_KEY not in offer.fields}
    assert len(offers) > len(FORMS)
    assert not {path for path in keyless if not hasattr(resolve(path).func, "safe_to_repeat")}
