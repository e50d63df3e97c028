"""Assemble the static site."""

from pathlib import Path
from typing import Any

from kg.cli.pool import pool_folder
from kg.cli.site import BUILD_FILE, SERVICE_WORKER, files_under, removable_in, write_with_cards
from kg.errors import RefusedError
from tooling.bytecode import compiled
from tooling.first_visit import split_code
from tooling.fonts import font_files
from tooling.packages import HTPY, MARKUPSAFE, zip_contents
from tooling.readings import readings_of
from tooling.runtime import runtime_folder
from tooling.styles import stylesheet

ROOT = Path(__file__).resolve().parents[1]


def build_site(out: Path, cards: str | None) -> dict[str, Any]:
    """Write the site into `out` with the pool that `--cards` names, and return what `build.json` says."""
    _check_replaceable(out)
    pool = pool_folder(cards, retry_seconds=0)
    return write_with_cards(out, page_files(pool), pool)


def page_files(pool: Path | None = None) -> dict[str, bytes]:
    """Every file of the site but the cards. With a pool, its readings are among them."""
    runtime = runtime_folder()
    code = package_files() | (readings_of(pool) if pool else {})
    return files_under(runtime) | static_files() | split_code(_sources(), code, runtime / "pyodide")


def package_files() -> dict[str, bytes]:
    """What the page imports: `kg` without its command line, htpy and markupsafe, as bytecode."""
    return compiled(_sources(), runtime_folder() / "pyodide")


def _sources() -> dict[str, bytes]:
    files = {f"kg/{name}": data for name, data in files_under(ROOT / "kg").items()}
    files = {name: data for name, data in files.items() if not name.startswith(("kg/cli/", "kg/__main__"))}
    for wheel in (HTPY, MARKUPSAFE):
        files |= {name: data for name, data in zip_contents(wheel.path()).items() if name.endswith(".py")}
    return files


def _check_replaceable(out: Path) -> None:
    if out.is_dir() and removable_in(out):
        about = out / BUILD_FILE
        if not about.is_file() or b'"cards": {"source"' not in about.read_bytes():
            raise RefusedError(f"{out} holds files that aren't a built site. Choose an empty or new folder.")


def static_files() -> dict[str, bytes]:
    """The page, with its scripts, styles and fonts."""
    static = files_under(ROOT / "static")
    sheets = [static.pop(name) for name in sorted(static) if name.startswith("css/")]
    files = {name: (ROOT / name).read_bytes() for name in ("index.html", "pyscript.toml", SERVICE_WORKER)}
    files |= font_files(b"".join(sheets), (ROOT / "kg/views/parts/art.txt").read_bytes())
    files |= {
        "static/app.css": stylesheet(sheets),
        "licences/king-goldfish.txt": (ROOT / "LICENSE").read_bytes(),
    }
    return files | {f"static/{name}": data for name, data in static.items()}
