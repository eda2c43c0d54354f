import json

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits


def check(page):
    assert_fits(page)
    assert_accessible(page)


def fill(page, button, **fields):
    check(page)
    for name, value in fields.items():
        page.fill(f"main [name={name}]", value)
    page.locator("main").get_by_role("button", name=button).click()


def test_sign_up_on_a_phone_recover_on_a_desktop_and_leave(phone, desktop):
    phone.goto("/account/sign-in/?next=/account/")
    check(phone)
    phone.get_by_role("link", name="Create an account").click()
    fill(phone, "Create an account", username="Mei", password="short")
    expect(phone.get_by_text("too short")).to_be_visible()
    fill(phone, "Create an account", password="four concealed triplets")
    code = phone.locator(".secret-code").inner_text()
    check(phone)
    phone.get_by_role("link", name="I have saved it").click()
    expect(phone.get_by_text("Signed in as mei")).to_be_visible()
    check(phone)

    desktop.goto("/account/recover/?next=/account/")
    fill(desktop, "Change password", username="mei", code=code, new_password="thirteen orphans")
    desktop.get_by_role("link", name="I have saved it").click()
    with desktop.expect_download() as download:
        desktop.get_by_role("link", name="Download my data").click()
    assert json.loads(download.value.path().read_bytes())["accounts.user"][0]["username"] == "mei"
    desktop.get_by_role("link", name="Delete my data").click()
    fill(desktop, "Delete my data", password="thirteen orphans")
    expect(desktop.get_by_text("Your data has been deleted.")).to_be_visible()
