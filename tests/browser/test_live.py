from playwright.sync_api import expect

from quizzes.live.models import Room
from quizzes.models import Answer
from tests.browser.checks import assert_accessible, assert_fits
from tests.quizzes.live.people import Host

SOON = {"timeout": 15_000}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sees(page, text):
    expect(page.locator("#main")).to_contain_text(text, **SOON)


def join(phone, code, name):
    phone.goto("/live/")
    phone.get_by_label("Room code").fill(code)
    press(phone, "Join")
    phone.get_by_label("Your name").fill(name)
    press(phone, "Join")
    sees(phone, "You are in")
    return phone


def choose(phone, problem, given):
    for name, tokens in problem.solution.format.as_form(given).items():
        for token in tokens:
            phone.locator(f'[name="{name}"][value="{token}"]').check()


def sign_in(page, client, live_server):
    cookie = {"name": "sessionid", "value": client.cookies["sessionid"].value}
    page.context.add_cookies([cookie | {"url": live_server.url}])


def test_a_host_and_three_phones(desktop, new_phone):
    desktop.goto("/live/")
    assert_accessible(desktop)
    desktop.locator("[name=kinds][value=kan]").check()
    desktop.get_by_label("Number of questions", exact=True).fill("2")
    press(desktop, "Open the room")
    code = desktop.locator(".code").inner_text()
    ann, bo, cy = phones = [join(new_phone(), code, name) for name in ("Ann", "Bo", "Cy")]
    sees(desktop, "3 players")
    assert_accessible(desktop)
    desktop.get_by_role("button", name="Start").dblclick(delay=150)
    for phone in phones:
        sees(phone, "Question 1 of 2")
    assert_fits(ann)
    assert_accessible(ann)
    problem = Room.objects.get().questions.get(position=1).question.problem
    right = problem.solution.key[0]
    wrong = next(each for each in problem.solution.format.samples() if not problem.mark(each))

    for phone, given in zip(phones, (right, right, wrong), strict=True):
        choose(phone, problem, given)
    cy.locator(".situation").evaluate("shown => shown.dataset.untouched = 'yes'")
    press(ann, "Send")
    sees(desktop, "1 of 3 answered")
    bo.reload()
    for phone in (bo, cy):
        press(phone, "Send")
        sees(phone, "Answer received")
    ann.reload()
    sees(ann, "Answer received")
    desktop.reload()
    sees(desktop, "3 of 3 answered")

    press(desktop, "Close answers")
    sees(cy, "Answers are closed.")
    sees(desktop, "How the room answered")
    expect(cy.locator("[data-untouched]")).to_be_visible()
    press(desktop, "Reveal the answer")
    sees(desktop, "2 of 3 right")
    sees(cy, "Not right")
    assert_accessible(desktop)
    press(desktop, "Standings")
    sees(cy, "Your place: 3")
    assert_accessible(desktop)

    press(desktop, "Options")
    desktop.get_by_role("link", name="Players").click()
    desktop.get_by_role("listitem").filter(has_text="Cy").get_by_role("button").click()
    sees(cy, "removed you")
    desktop.get_by_role("link", name="Back to the quiz").click()
    for step in ("Next question", "Close answers", "Reveal the answer", "Finish"):
        press(desktop, step)
    sees(desktop, "Final standings")
    sees(bo, "1 of 2 right")
    assert sorted(Answer.objects.values_list("score", flat=True)) == [0, 1, 1]


def test_the_host_can_change_the_rooms_address(desktop, live_server, settings):
    wifi, cable = "http://192.168.1.5:8000", "http://10.0.0.2:8000"
    settings.PUBLIC_URL, settings.LAN_ORIGINS = wifi, {wifi: "wlan0", cable: "eth0"}
    host = Host()
    sign_in(desktop, host.client, live_server)
    desktop.goto(host.room.get_absolute_url())
    press(desktop, "Change address")
    assert_accessible(desktop)
    press(desktop, "10.0.0.2:8000 · eth0")
    expect(desktop.locator(".typed")).to_have_text("10.0.0.2:8000/live")


def test_a_poll_that_the_hosts_click_overtakes_changes_nothing(desktop, live_server):
    host, held = Host(), []
    sign_in(desktop, host.client, live_server)
    desktop.route("**/poll/?seen=0*", lambda route: held.append(route))
    desktop.goto(host.room.get_absolute_url())
    while not held:
        desktop.wait_for_timeout(100)
    press(desktop, "Start")
    desktop.locator(".situation").evaluate("shown => shown.dataset.untouched = 'yes'")
    held[0].continue_()
    desktop.wait_for_event("response", lambda response: "seen=1" in response.url)
    expect(desktop.locator("[data-untouched]")).to_be_visible()
