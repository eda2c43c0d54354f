import re

from django.core.management import call_command
from django.urls import reverse

from tutor.accounts import codes
from tutor.clubs.models import Club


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
    learners = {codes.guest_with_code(code) for code in re.findall(r"(?m)^  (\S{14}) ", printed)}
    assert learners == {member.user for member in club.members}
