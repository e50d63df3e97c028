"""The site's fonts: the Mana symbols that the stylesheet names, the cards' art, and the cards' names."""

import json
import re
import sys
from importlib import import_module
from pathlib import Path

from kg.cli.cache import cached, digest, pinned_wheel
from kg.cli.site import files_under
from tooling.packages import MANA_FONT, pinned_npm, unpacked

FONT_TOOLS = pinned_wheel(
    "fonttools==4.69.1", "20e9dfac71694d9eeae48bb53c877bdf43b914794d69a769940728a1929cc835", "any"
)
GAME_ICONS = pinned_npm(
    "@iconify-json/game-icons@1.2.4", "f5758efb34d91c4f50b941f355f16ee73938625e5996fabc25171288404460a4"
)
GRENZE = pinned_npm(
    "@fontsource/grenze@5.3.0", "a70fa0c7b7a0313cd5dd01d13733f544c431575c7b40ae1d442b9ac3ad1f0c83"
)
FIRST_ICON = 0xE000  # `kg.views.parts.art` counts from here too
_SIDE = 512  # of an icon


def font_files(stylesheet: bytes, art: bytes) -> dict[str, bytes]:
    """The files by their paths in the site. `art` is the table of `kg.views.parts.art`."""
    symbols = sorted({int(code, 16) for code in re.findall(rb'"\\(e[0-9a-f]{3})"', stylesheet)})
    icons = [line.split()[0] for line in art.decode().splitlines() if not line.startswith("#")]

    def write(folder: Path) -> None:
        sys.path.append(str(FONT_TOOLS.path()))
        _write_symbols(symbols, folder / "mana.woff")
        _write_art(icons, folder / "art.woff")

    made = cached(
        f"fonts/{digest(Path(__file__).read_bytes(), MANA_FONT.sha256, repr(symbols), *icons)}", write
    )
    names = unpacked(GRENZE)
    return {f"vendor/{name}": data for name, data in files_under(made).items()} | {
        "vendor/grenze.woff2": (names / "files" / "grenze-latin-600-normal.woff2").read_bytes(),
        "licences/grenze.txt": (names / "LICENSE").read_bytes(),
    }


def _write_symbols(codes: list[int], path: Path) -> None:
    font = import_module("fontTools.ttLib").TTFont(
        unpacked(MANA_FONT) / "fonts" / "mana.ttf", recalcTimestamp=False
    )
    subsetter = import_module("fontTools.subset").Subsetter()
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(path)


def _write_art(names: list[str], path: Path) -> None:
    icons = json.loads((unpacked(GAME_ICONS) / "icons.json").read_bytes())["icons"]
    outlines = {}
    for name in (".notdef", *names):
        pen = import_module("fontTools.pens.t2CharStringPen").T2CharStringPen(_SIDE, None)
        if name in names:
            drawing = import_module("fontTools.svgLib.path").SVGPath.fromstring(
                f"<svg>{icons[name]['body']}</svg>", (1, 0, 0, -1, 0, _SIDE)
            )
            drawing.draw(pen)
        outlines[name] = pen.getCharString()
    builder = import_module("fontTools.fontBuilder").FontBuilder(_SIDE, isTTF=False)
    builder.setupGlyphOrder([*outlines])
    builder.setupCharacterMap(dict(enumerate(names, FIRST_ICON)))
    builder.setupCFF("Art", {}, outlines, {})
    builder.setupHorizontalMetrics(dict.fromkeys(outlines, (_SIDE, 0)))
    builder.setupHorizontalHeader(ascent=_SIDE, descent=0)
    builder.setupNameTable({"familyName": "Art", "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=_SIDE, usWinAscent=_SIDE, usWinDescent=0)
    builder.setupPost()
    builder.updateHead(created=0, modified=0)  # so that the same sources build the same site
    builder.font.flavor, builder.font.recalcTimestamp = "woff", False
    builder.save(path)
