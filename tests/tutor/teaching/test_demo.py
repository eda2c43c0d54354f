import re

from django.core.management import call_command
from django.urls import reverse

from tests.server import Browser
from tutor.accounts import codes
from tutor.clubs.models import Club
from tutor.teaching.models import Flag


def test_the_printed_logins_open_a_labelled_class(client, db, capsys):
    call_command("demo")
    printed = capsys.readouterr().out
    client.post(
        reverse("accounts:sign-in"), dict(re.findall(r"(username|password)  (\S+)", printed))
    )
    club = Club.objects.get()
    page = client.get(club.get_absolute_url()).text
    assert "Sample data" in page
    assert "Reteach next" in page
    assert "We play on Thursday" in client.get(reverse("teaching:notices", args=[club.pk])).text
    assert "Missing" in client.get(reverse("teaching:gradebook", args=[club.pk])).text
    assert sorted(Flag.objects.values_list("is_settled", "is_reply_new")) == [(0, 0), (1, 1)]
    assert club.assignments.exclude(instructions="").exists()
    assert "(Sample) Three triplets" in client.get(reverse("bank:index")).text
    learners = {codes.guest_with_code(code) for code in re.findall(r"(?m)^  (\S{14}) ", printed)}
    assert learners == {member.user for member in club.members}


def test_an_attempt_survives_a_killed_server(site):
    code = re.search(r"(?m)^  (\S{14}) ", site.run("demo").stdout)[1]
    with site.serve() as server:
        phone = Browser(server)
        phone.request("/code/")
        phone.request("/code/", form={"code": code})
        work = re.search(r"/classes/\d+/work/\d+/", phone.request("/classes/").text)[0]
        question = phone.request(work, form={}).headers["Location"]
        before = phone.request(question).text
    with site.serve() as server:
        phone = Browser(server, phone.cookies)
        assert phone.request(work, form={}).headers["Location"] == question
        after = phone.request(question).text
    shown = re.compile(r'<header class="question-head">.*?<form', re.DOTALL)
    assert shown.search(after)[0] == shown.search(before)[0]
