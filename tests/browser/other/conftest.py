"""WebKit and Firefox as Debian ships them. Playwright drives only its own builds of these."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.browser.other.window import PATIENCE, Window

SCREEN = "1600x1200x24"
NO_BACKGROUND_REQUESTS = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # `localhost` needs no look-up.
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}


def program(*names):
    """Selenium is given every path, since it would otherwise download a driver of its own."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"These tests need {names[0]} on PATH: see docs/contributing.md.")


@contextmanager
def virtual_display():
    """Xvfb picks a free number itself, so that two test runs can go side by side."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", SCREEN]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


def start_webkit(environment):
    # Its toolbar would keep the window wider than a phone.
    theme = Path(environment["HOME"], ".config/gtk-3.0/gtk.css")
    theme.parent.mkdir(parents=True)
    theme.write_text("* { min-width: 0; margin: 0; padding: 0; }")
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(service=service)


def start_firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    options.set_preference("ui.useOverlayScrollbars", 1)
    for name, value in NO_BACKGROUND_REQUESTS.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


@pytest.fixture(scope="package", params=[start_webkit, start_firefox], ids=["webkit", "firefox"])
def driver(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with virtual_display() as display, pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
        }
        with request.param(environment) as started:
            started.command_executor.client_config.timeout = PATIENCE
            yield started


@pytest.fixture
def window(driver, live_server, transactional_db):
    """The size of a phone's, with no cookies."""
    opened = Window(driver, live_server.url)
    opened.resize(390, 664)
    yield opened
    opened.leave()
