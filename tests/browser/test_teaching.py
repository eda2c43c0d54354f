"""The whole journey: a teacher at a desktop, and learners on their phones."""

from openpyxl import load_workbook
from playwright.sync_api import expect

from quizzes.live.models import Room
from tests.browser.checks import assert_accessible, assert_fits
from tests.tutor.classroom import Classroom, answers_of, as_form, right, sit, wrong
from tutor.teaching import papers
from tutor.teaching.models import Sitting


def press(page, name):
    main = page.locator("main")
    options = {"name": name, "exact": True}
    main.get_by_role("button", **options).or_(main.get_by_role("link", **options)).first.click()


def check(page, text):
    """The page shows this text, fits its screen and passes axe."""
    expect(page.locator("main")).to_contain_text(text, timeout=15_000)
    assert_fits(page)
    assert_accessible(page)


def give(page, answer, choose, button="Check"):
    expect(page.locator(".sitting-bar")).to_contain_text(f"Question {answer.position} of")
    for name, values in as_form(answer, choose(answer)).items():
        for value in values:
            page.locator(f'[name="{name}"][value="{value}"]').check()
    press(page, button)


def sign_in(page, client):
    page.goto("/")  # A page with no icon would race a 404 for the CSRF cookie.
    cookie = {"name": "sessionid", "value": client.cookies["sessionid"].value, "url": page.url}
    page.context.add_cookies([cookie])


def test_from_a_new_class_to_what_to_reteach(new_page, new_phone):
    teacher = new_page(viewport={"width": 1280, "height": 800}, timezone_id="Asia/Tokyo")
    teacher.goto("/teach/")
    press(teacher, "Start a class")
    teacher.get_by_label("Username").fill("sato")
    teacher.get_by_label("Password").fill("three dragons fly")
    teacher.keyboard.press("Enter")
    press(teacher, "I have saved it")
    expect(teacher.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    teacher.get_by_label("Class name").fill("Tuesday club")
    press(teacher, "Start a class")
    press(teacher, "Show the QR code")
    check(teacher, "0 learners")

    phone = new_phone()
    phone.goto("/join/")
    phone.get_by_label("Class code").fill(teacher.locator(".join-code").inner_text().lower())
    press(phone, "Continue")
    check(phone, "Tuesday club")
    phone.get_by_label("Your name").fill("王小明")
    press(phone, "Join")
    code = phone.locator(".secret-code").inner_text()
    press(phone, "I have saved it")
    expect(teacher.locator("#arrivals")).to_contain_text("王小明", timeout=15_000)

    press(teacher, "Tuesday club")
    press(teacher, "New assignment")
    check(teacher, "Drills")
    teacher.get_by_label("May you kan?").check()
    teacher.get_by_label("Title").fill("Week 1")
    teacher.get_by_label("Number of questions").fill("2")
    press(teacher, "Assign")
    check(teacher, "0 of 1 passed")

    phone.reload()
    check(phone, "To do")
    press(phone, "Week 1")
    press(phone, "Start the questions")
    check(phone, "Question 1 of 2")
    first, second = answers_of(Sitting.objects.get())
    give(phone, first, wrong)
    check(phone, "Not right")
    phone.get_by_text("Flag this question").click()
    phone.get_by_label("What seems wrong?").fill("It is allowed online")
    press(phone, "Send to your teacher")
    expect(phone.locator("main")).to_contain_text("Flagged for your teacher")

    other = new_phone()
    other.goto("/join/")
    press(other, "Sign in with a personal code")
    other.get_by_label("Personal code").fill(code)
    press(other, "Sign in")
    press(other, "Week 1")
    press(other, "Continue")
    give(other, second, right)
    press(other, "Result")
    check(other, "Not passed: 50%")

    press(teacher, "Tuesday club")
    check(teacher, "A learner answered")
    press(teacher, "Assign a follow-up")
    press(teacher, "Tuesday club")
    teacher.get_by_role("link", name="王小明 · Week 1").click()
    check(teacher, "It is allowed online")
    press(teacher, "Full marks")
    expect(teacher.locator("main")).to_contain_text("Marked right")
    teacher.goto("/teach/")
    teacher.get_by_role("link", name="Tuesday club").click()
    press(teacher, "Skills")
    check(teacher, "王小明")
    press(teacher, "Gradebook")
    check(teacher, "100")
    with teacher.expect_download() as download:
        press(teacher, "XLSX")
    with download.value.path().open("rb") as file:
        rows = load_workbook(file).active.values
        assert ("王小明", 100, 100, None, "Passed", "Not yet due", None) in rows

    phone.goto("/classes/")
    check(phone, "Follow-up")
    expect(phone.locator("main")).to_contain_text("Passed: 100%")


def test_from_a_roster_to_a_certificate(desktop, phone):
    room = Classroom.start()
    sign_in(desktop, room.teacher)
    desktop.goto(room.url("clubs:roster"))
    content = "番号;氏名\n1;山田 花子\n2;Ann Lee\n".encode()
    file = {"name": "club.csv", "mimeType": "text/csv", "buffer": content}
    desktop.get_by_label("Or upload").set_input_files(file)
    press(desktop, "Preview")
    press(desktop, "Add 2 learners")
    check(desktop, "山田 花子")
    phone.goto(f"/code/?code={desktop.locator('.card-code').first.inner_text()}")
    press(phone, "Sign in")

    press(desktop, "Sato's class")
    press(desktop, "Choose a course")
    press(desktop, "Assign First night")
    expect(desktop.locator("main")).to_contain_text("0 of 2 passed")
    path = room.club.assignments.get()
    sit(room.club.members.get(name="山田 花子"), path, *[right] * path.count)
    phone.goto("/classes/")
    press(phone, "First night")
    check(phone, "Final check")
    press(phone, "See your certificate")
    check(phone, "山田 花子")
    press(desktop, "Sato's class")
    press(desktop, "Print certificates")
    expect(desktop.locator(".certificate h2")).to_have_text(["山田 花子"])


def test_a_timed_test_withholds_its_marks_until_time_is_up(phone):
    room = Classroom.start()
    assignment = room.assign(kinds=["kan"], minutes=5, feedback="at-end")
    phone.goto(f"/join/?code={room.club.code}")
    phone.get_by_label("Your name").fill("Ann")
    press(phone, "Join")
    press(phone, "I have saved it")
    phone.goto(room.url("teaching:work", assignment))
    press(phone, "Start the questions")
    expect(phone.get_by_role("timer")).to_contain_text("4:")
    sitting = Sitting.objects.get()
    give(phone, answers_of(sitting)[0], right, "Give final answer")
    check(phone, "Question 2 of 4")
    phone.reload()
    expect(phone.locator(".sitting-bar")).to_contain_text("Question 2 of 4")
    expect(phone.locator(".verdict")).to_have_count(0)

    Sitting.objects.update(ends=sitting.attempt.started)
    sitting.attempt.sealed_until = sitting.attempt.started
    sitting.attempt.save()
    phone.get_by_role("timer").evaluate("timer => { timer.ends = 1 }")
    check(phone, "Time ran out")
    expect(phone.locator("h1")).to_have_text("Not passed: 25%")


def test_a_mistyped_due_time_is_queried_and_can_be_taken_back(phone):
    room = Classroom.start()
    assignment = room.assign(same_paper=True, feedback="after-due", due=papers.a_week_from_now())
    sit(room.add("Ann"), assignment, right)
    sign_in(phone, room.teacher)
    for due, asked, button, is_over in [
        ("2020-03-01T20:00", "March 1, 2020, 20:00, has passed", "Save anyway", True),
        ("2090-03-01T20:00", "1 attempt that ran out of time", "Save and reopen", False),
    ]:
        phone.goto(room.url("teaching:edit", assignment))
        phone.get_by_label("Due", exact=True).fill(due)
        press(phone, "Save")
        check(phone, asked)
        expect(phone.get_by_role("button", name=button)).to_be_in_viewport()
        press(phone, button)
        check(phone, f"Due March 1, {due[:4]}")
        assert Sitting.objects.get().is_over is is_over

    phone.goto("/live/")
    press(phone, "Sato's class · May you riichi?")
    check(phone, "can still be marked on")
    press(phone, "Play new hands on the same skills")
    expect(phone.get_by_text("Before you go on")).to_have_count(0)
    assert phone.url.endswith(Room.objects.get().get_absolute_url())
