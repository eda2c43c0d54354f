"""A Selenium window whose every act waits for the page, as Playwright's do."""

import io

from PIL import Image
from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 60  # seconds
# What a page that is being replaced may raise.
PASSING = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
    exceptions.NoSuchElementException,
    exceptions.NoSuchFrameException,
    exceptions.StaleElementReferenceException,
)
FIND = """
const [selector, text] = arguments;
if (document.readyState !== "complete" || document.querySelector(".htmx-settling")) return null;
return [...document.querySelectorAll(selector)].find((each) =>
  each.getClientRects().length && !each.disabled && !each.closest("[aria-disabled=true]") &&
  each.textContent.replace(/\\s+/g, " ").includes(text));
"""


class Window:
    def __init__(self, driver, origin):
        self.driver, self.origin = driver, origin

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, wanted):
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, PASSING)
        return wait.until(lambda _driver: condition(), f"waited for {wanted}")

    def resize(self, width, height):
        """To a page of that size, without the browser's own bars."""
        if self.driver.name == "firefox":
            self.driver.browsing_context.set_viewport(
                context=self.driver.current_window_handle,
                viewport={"width": width, "height": height},
            )
        else:
            bars = self.run("return outerHeight - innerHeight")
            self.driver.set_window_size(width, height + bars)
        size = [width, height]
        self.until(lambda: self.run("return [innerWidth, innerHeight]") == size, size)

    def open(self, path):
        self.driver.get(self.origin + path)

    def sign_in(self, client):
        self.open("/live/")
        self.driver.add_cookie({"name": "sessionid", "value": client.cookies["sessionid"].value})

    def leave(self):
        """No poll may outlive the test's database, and no login its test."""
        self.open("/static/css/site.css")
        self.driver.delete_all_cookies()
        self.run("sessionStorage.clear()")

    def shown(self, selector, text=""):
        return self.run(FIND, selector, text)

    def sees(self, selector, text=""):
        return self.until(lambda: self.shown(selector, text), f"{selector} {text}")

    def click(self, selector, text=""):
        def clicked():
            if found := self.shown(selector, text):
                self.run("arguments[0].scrollIntoView({block: 'center'})", found)
                found.click()
            return found

        self.until(clicked, f"a click on {selector} {text}")

    def press(self, text):
        self.click("main :is(a, button)", text)

    def fill(self, name, value):
        self.sees(f"main [name={name}]").send_keys(value)

    def enter(self):
        self.sees("[data-enter]")
        ActionChains(self.driver).send_keys(Keys.ENTER).perform()

    def escape(self):
        ActionChains(self.driver).send_keys(Keys.ESCAPE).perform()

    def picture_of(self, selector):
        box = self.run("return arguments[0].getBoundingClientRect().toJSON()", self.sees(selector))
        whole = Image.open(io.BytesIO(self.driver.get_screenshot_as_png()))
        return whole.crop([round(box[side]) for side in ("left", "top", "right", "bottom")])
