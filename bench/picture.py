"""Draw docs/screenshot.png: four screens of the app at phone size."""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.app.driver import Player
from tests.browser import tour
from tests.browser.harness import launch
from tooling.site import ROOT

_GAP = 16


def _screens() -> list[tuple[str, str]]:
    """Each one's HTML and colour scheme."""
    player = Player()
    deck = player.open("#deck?deck=kaalia").html
    hand = player.open("#table?deck=kaalia&seed=6").tap("No thanks").html
    speed = player.open("#speed?deck=abzan&games=100").html
    combat = tour.stops(legs=[tour.bot])["bot-blocking"]
    return [(deck, "light"), (hand, "dark"), (combat, "dark"), (speed, "light")]


def main() -> None:
    screens, (width, height) = _screens(), tour.SIZES["phone"]
    picture = Image.new("RGB", (len(screens) * (width + _GAP) - _GAP, height), "#8a9390")
    with sync_playwright() as playwright, launch(playwright) as browser, tour.blank_page(browser) as page:
        tour.use_size(page, "phone")
        for place, (html, scheme) in enumerate(screens):
            page.emulate_media(color_scheme=scheme)
            tour.show(page, html)
            picture.paste(Image.open(io.BytesIO(page.screenshot())), (place * (width + _GAP), 0))
    picture.save(ROOT / "docs" / "screenshot.png", optimize=True)


if __name__ == "__main__":
    main()
