"""Installing the site, and what its service worker does and leaves alone."""

import pytest
from playwright.sync_api import expect

from quizzes.models import Attempt
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.conftest import PATIENCE
from tutor.accounts.models import User

ACTIVE_WORKER = """async () => {
    const worker = (await navigator.serviceWorker.getRegistration())?.active;
    return worker?.state === "activated" ? worker.scriptURL : "";
}"""


def wait_for_worker(page, language="en"):
    for _ in range(PATIENCE // 50):
        if page.evaluate(ACTIVE_WORKER).endswith(f"language={language}"):
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"No worker for {language} became active.")


@pytest.fixture
def returning(phone, page_errors):
    """A phone whose pages now come through the worker."""
    phone.goto("/")
    wait_for_worker(phone)
    assert phone.goto("/goals/").from_service_worker
    yield phone
    # That is the offline page's own status. A breach of its policy still fails the test.
    page_errors[:] = [error for error in page_errors if not error.startswith("503 from")]


def test_chromium_finds_nothing_wrong_with_the_manifest(phone):
    phone.goto("/")
    manifest = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert len(manifest["manifest"]["icons"]) == 3
    assert all(phone.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"])


def test_retry_asks_again_for_the_address_that_was_asked_for(returning, live_server):
    # The page also retries by itself on this event, which would hide a broken button.
    returning.add_init_script("addEventListener('online', (e) => e.stopImmediatePropagation())")
    address = f"{live_server.url}/practice/?from=card#scoring"
    returning.context.set_offline(True)
    assert returning.goto(address).status == 503
    with returning.expect_navigation():
        returning.get_by_role("button", name="Retry").click()
    expect(returning.locator("h1")).to_have_text("No connection")
    expect(returning.locator(".site-header")).to_have_css("background-color", "rgb(13, 58, 43)")
    assert_fits(returning)
    assert_accessible(returning)
    returning.context.set_offline(False)
    returning.get_by_role("button", name="Retry").click()
    expect(returning.locator("h1")).to_have_text("Practise")
    assert returning.url == address


def test_the_offline_page_leaves_by_itself_when_the_connection_is_back(returning):
    returning.context.set_offline(True)
    assert returning.goto("/practice/").status == 503
    returning.context.set_offline(False)
    expect(returning.locator("h1")).to_have_text("Practise")


def test_a_page_is_asked_for_once_and_never_kept(returning):
    returning.goto("/practice/kan/")
    assert Attempt.objects.count() == 1
    assert returning.evaluate("caches.keys()") == []
    returning.context.set_offline(True)
    returning.reload()
    expect(returning.locator("h1")).to_have_text("No connection")


def test_a_form_is_left_to_the_browser(returning, page_errors):
    returning.context.set_offline(True)
    with returning.expect_event("requestfailed") as failed:
        returning.get_by_role("button", name="Save").click()
    assert failed.value.method == "POST"
    returning.wait_for_load_state()
    expect(returning.get_by_text("ERR_INTERNET_DISCONNECTED")).to_be_visible()
    assert not User.objects.exists()
    page_errors.clear()


def test_another_language_replaces_the_worker_with_no_tab_closed(returning):
    returning.locator(".menu summary").click()
    returning.get_by_role("button", name="日本語").click()
    expect(returning.locator("html")).to_have_attribute("lang", "ja")
    wait_for_worker(returning, "ja")
    returning.context.set_offline(True)
    assert returning.goto("/today/").status == 503
    expect(returning.locator("html")).to_have_attribute("lang", "ja")
