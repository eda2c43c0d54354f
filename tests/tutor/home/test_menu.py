import pytest


def menu_of(client):
    return client.get("/tiles/").text.partition('<details class="menu">')[2].partition("<main")[0]


@pytest.mark.parametrize("who", ["visitor", "guest", "account"])
def test_the_menu_offers_an_account_to_those_without_one(learner, guest, who):
    if who == "account":
        guest.become_account("ann", "four winds blowing", "Ann")
        guest.save()
    if who != "visitor":
        learner.force_login(guest)
    assert ("Create an account" in menu_of(learner)) == (who != "account")
