"""Contact sheets of every screen and sheet, at five sizes, light and dark, and any faults in their layout."""

import argparse
import io
import re
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from kg.decks.samples.catalogue import SAMPLES
from tests.browser import tour
from tests.browser.harness import accessibility_problems, launch

_SHEET, _GAP = (2100, 1750), 18
_TALLEST = 2  # windows, for a page that scrolls


def _contact_sheets(shots: dict[str, Image.Image], stem: Path) -> None:
    width, height = (max(shot.size[axis] for shot in shots.values()) + _GAP for axis in (0, 1))
    across, each = (3, 12) if width > height else (5, 10)
    named = list(shots.items())
    for number, first in enumerate(range(0, len(named), each), 1):
        batch = named[first : first + each]
        sheet = Image.new("RGB", (min(across, len(batch)) * width, -(-len(batch) // across) * height), "grey")
        for place, (name, shot) in enumerate(batch):
            left, top = place % across * width, place // across * height
            ImageDraw.Draw(sheet).text((left + 2, top + 2), name, "white", font_size=13)
            sheet.paste(shot, (left, top + _GAP))
        sheet.thumbnail(_SHEET)
        sheet.save(f"{stem}-{number}.png", compress_level=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a folder for the sheets")
    parser.add_argument("--deck", type=Path, help="a Commander list, in place of a sample")
    parser.add_argument(
        "--only", default="", help="a pattern for the stops' names, such as 'bot-|table-crowded'"
    )
    parser.add_argument("--sizes", nargs="+", choices=tour.SIZES, default=tour.SIZES)
    parser.add_argument("--themes", nargs="+", choices=("light", "dark"), default=("light", "dark"))
    parser.add_argument("--font", choices=tour.FONTS, default="usual")
    parser.add_argument("--long", action="store_true", help="show more of a page that scrolls")
    parser.add_argument("--axe", action="store_true", help="also say what axe-core finds")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    named = [leg for leg in tour.LEGS if f"{leg.__name__}-" in options.only]
    stops = tour.stops(
        options.deck.read_text() if options.deck else SAMPLES["kaalia"].text, named or tour.LEGS
    )
    with sync_playwright() as playwright, launch(playwright) as browser, tour.blank_page(browser) as page:
        tour.use_font(page, options.font)
        for size in options.sizes:
            width, height = tour.SIZES[size]
            for theme in options.themes:
                page.emulate_media(color_scheme=theme)
                shots: dict[str, Image.Image] = {}
                for name in filter(re.compile(options.only).search, stops):
                    scrolls = options.long and 'id="main"' in stops[name] and "<dialog" not in stops[name]
                    page.set_viewport_size({"width": width, "height": height * (_TALLEST if scrolls else 1)})
                    tour.show(page, stops[name])
                    shots[name] = Image.open(io.BytesIO(page.screenshot(type="jpeg", quality=90)))
                    for problem in page.evaluate("layoutProblems()") if theme == options.themes[0] else ():
                        print(size, name, problem)
                    for problem in accessibility_problems(page) if options.axe else ():
                        print(size, theme, name, problem)
                _contact_sheets(shots, options.out / f"{size}-{theme}")


if __name__ == "__main__":
    main()
