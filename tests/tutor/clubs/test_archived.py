"""Whatever an archived class offers must work. The crawl covers pages that are added later."""

import re
from collections import Counter
from urllib.parse import urlencode, urljoin

import pytest
from django.urls import reverse

from tests.site.forms import Offer, offers_in
from tests.site.furnished import furnish
from tutor.clubs.models import Club

IN_A_CLASS = ("/teach/", "/classes/")
# Pages of one route differ by the state of their assignment or answer, but not without end.
EACH_ROUTE = 12


def crawl(site, role, starts):
    """Every request that the class's pages offer, with its reply and the page that offered it."""
    waiting = [(Offer(role, "GET", url), "the start") for url in starts]
    seen, routes = set(), Counter()
    while waiting:
        offer, source = waiting.pop(0)
        url = offer.url.partition("#")[0]
        request = (offer.method, url, *offer.fields)
        if request in seen or routes[offer.method, offer.name] >= EACH_ROUTE:
            continue
        seen.add(request)
        routes[offer.method, offer.name] += 1
        response = send(site, offer, url)
        yield offer, source, response
        is_page = "html" in response.get("Content-Type", "") and response.status_code == 200
        if offer.method == "GET" and is_page and (url in starts or url.startswith(IN_A_CLASS)):
            waiting += [(each, url) for each in offered_by(response.text, role, url)]
        elif offer.method == "GET" and "Location" in response:
            waiting.append((Offer(role, "GET", urljoin(url, response["Location"])), url))


def send(site, offer, url):
    fields = urlencode(offer.fields, doseq=True)
    if offer.method == "GET":
        return site.ask(offer.role, "GET", f"{offer.path}?{fields}" if fields else url)
    return site.ask(offer.role, "POST", url, fields)


def offered_by(html, role, url):
    """Not the site's own menu, nor a form that has no button that could send it."""
    main = html[html.index("<main") : html.index("</main>")]

    def if_it_can_be_sent(form):
        return form[0] if re.search("<button|data-autosubmit|hx-", form[0]) else ""

    return offers_in(re.sub(r"(?s)<form.*?</form>", if_it_can_be_sent, main), role, url)


@pytest.mark.slow
@pytest.mark.parametrize("role", ["owner", "co-teacher", "member"])
def test_every_link_and_form_of_an_archived_class_works(db, role):
    site = furnish()
    club = Club.objects.get(pk=site.things["club_id"])
    club.archive()
    first = "teaching:my-work" if role == "member" else "teaching:index"
    replies = list(crawl(site, role, [reverse(first), reverse("home:index")]))
    faults = [
        f"{source} offers {offer.method} {offer.url}: {response.status_code}"
        for offer, source, response in replies
        if response.status_code in {403, 404, 405} or response.status_code >= 500
    ]
    assert not faults, "\n".join(faults)
    deepest = "teaching:question" if role == "member" else "teaching:answer"
    assert deepest in {offer.name for offer, _source, _response in replies}


def test_an_archived_class_with_nothing_in_it_invites_nobody_and_sets_nothing(room):
    room.club.archive()
    for name in ("teaching:class", "teaching:gradebook", "clubs:members", "clubs:settings"):
        url = room.url(name)
        offered = {each.name for each in offered_by(room.teacher.get(url).text, "owner", url)}
        assert not offered & {"clubs:invite", "clubs:roster", "teaching:new-assignment"}


@pytest.mark.parametrize("name", ["clubs:invite", "clubs:roster", "clubs:add-teacher"])
def test_a_bookmarked_form_leads_back_to_the_archived_class(room, name):
    room.club.archive()
    page = room.teacher.get(room.url(name), follow=True)
    assert page.redirect_chain == [(room.club.get_absolute_url(), 302)]
    assert "This class is archived" in page.text
