"""Makes the README's pictures, in docs/pictures/, from a new copy of the demo.

From the project's folder: python -m tools.screenshots
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from PIL import Image
from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from benchmarks.programs import PATIENCE, ROOT, ProgramError, embedded_server, site_environment

PICTURES = ROOT / "docs" / "pictures"
DESKTOP = ViewportSize(width=1280, height=840)
TABLET = ViewportSize(width=800, height=820)
PHONE = ViewportSize(width=360, height=720)
_GAP = 24  # between screens, in CSS pixels


class Visitor:
    """The demo's player, at one screen."""

    def __init__(self, page: Page, site: str) -> None:
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(site)
        page.get_by_role("button", name="Enter as a player").click()
        page.wait_for_url("**/c/*/")
        self.page, self.home = page, page.url

    def see(self, address: str = "", scheme: Literal["light", "dark"] = "light") -> Image.Image:
        """The screen at an address under the campaign's."""
        self.page.emulate_media(color_scheme=scheme)
        answer = self.page.goto(self.home + address, wait_until="networkidle")
        if not (answer and answer.ok):
            raise ProgramError(f"The demo has no page to photograph at {self.home + address}")
        self.page.evaluate("document.fonts.ready")
        return Image.open(BytesIO(self.page.screenshot()))


@contextmanager
def _chromium() -> Iterator[Browser]:
    installed = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed)


def _save(name: str, *screens: Image.Image, scale: float = 1) -> None:
    gap = round(_GAP * scale)
    row = Image.new("RGBA", (sum(screen.width + gap for screen in screens) - gap, screens[0].height))
    for place, screen in enumerate(screens):
        row.paste(screen, (place * (screen.width + gap), 0))
    path = PICTURES / f"{name}.webp"
    row.save(path, quality=80)
    print(f"{path.relative_to(ROOT)}: {row.width} x {row.height}, {path.stat().st_size // 1000} KB")


def photograph(browser: Browser, site: str) -> None:
    PICTURES.mkdir(exist_ok=True)
    desk = Visitor(browser.new_page(viewport=DESKTOP, reduced_motion="reduce"), site)
    _save("home", desk.see())
    desk.page.set_viewport_size(TABLET)
    _save("story", desk.see("chronicle/turn/3/"), desk.see("chronicle/charts/", "dark"))
    phone = Visitor(browser.new_page(viewport=PHONE, device_scale_factor=1.25, reduced_motion="reduce"), site)
    screens = [phone.see(), phone.see("warband/", "dark")]
    screens += [phone.see("battles/1/"), phone.see("chronicle/honours/", "dark")]
    _save("phones", *screens, scale=1.25)


def main() -> None:
    with TemporaryDirectory() as scratch:
        env = site_environment({"COMETFALL_DATA_DIR": scratch})
        with embedded_server(env, Path(scratch), "--demo") as (_, site), _chromium() as browser:
            photograph(browser, site)


if __name__ == "__main__":
    main()
