"""People at browsers, who know only what the pages tell them."""

import os
from pathlib import Path

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 860}}
PATIENCE = 30_000  # milliseconds; only a failing test waits this long
# Pages poll every three seconds, and most of a journey would be spent waiting for that.
_HURRY = "{ const every = setInterval; window.setInterval = (task, ms) => every(task, ms / 4); }"

expect.set_options(timeout=PATIENCE)


class Person:
    def __init__(self, browser, name, screen):
        self.name = name
        self.page = browser.new_context(**screen, reduced_motion="reduce").new_page()
        self.page.add_init_script(_HURRY)
        self.page.set_default_timeout(PATIENCE)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    def _note(self, message):
        if message.type == "error" and "422" not in message.text:
            self.errors.append(message.text)

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()
        self.page.wait_for_load_state()

    def press(self, name, within="body"):
        """Press a button, and wait for the page that answers it."""
        self.submitting(self.page.locator(within).get_by_role("button", name=name).first.click)

    def submitting(self, action):
        """Every answer brings a new one-time key, or a page with no form."""
        with self.page.expect_response(lambda response: response.request.method == "POST") as answered:
            action()
        sent = answered.value.request.post_data_json or {}
        expect(self.page.locator(f'[name=once][value="{sent.get("once")}"]')).to_have_count(0)
        self.page.wait_for_load_state()

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text)

    def sign_up(self):
        self.follow("Sign up")
        self.page.get_by_label("Name").fill(self.name)
        self.page.get_by_label("Password").first.fill("wyrdstone-by-night")
        self.page.get_by_role("button", name="Create account").click()
        expect(self.page.locator(".masthead .who")).to_contain_text(self.name)

    def look(self, what):
        """The page fits its screen. With COMETFALL_SCREENSHOTS naming a folder, a picture of it goes there."""
        width = self.page.viewport_size["width"]
        assert self.page.evaluate("document.documentElement.scrollWidth") <= width, f"{what} is wider than the screen"
        if folder := os.environ.get("COMETFALL_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{what}-{width}.png"), full_page=True)
