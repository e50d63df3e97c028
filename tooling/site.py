"""Assemble the static site."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kg import __version__
from kg.cards.pool import Pool
from kg.cli.cache import digest
from kg.cli.pool import pool_folder
from kg.errors import RefusedError
from tooling.bytecode import compiled, zipped
from tooling.packages import HTPY, MARKUPSAFE, zip_contents
from tooling.runtime import runtime_folder

ROOT = Path(__file__).resolve().parents[1]
BUILD_FILE = "build.json"
SERVICE_WORKER = "service-worker.js"
_FILE_LIST = "const FILES = {};"


def build_site(out: Path, cards: str | None) -> dict[str, Any]:
    """Write the site into `out` with the pool that `--cards` names, and return what `build.json` says."""
    _check_replaceable(out)
    card_files = files_under(pool_folder(cards, retry_seconds=0))
    files = files_under(runtime_folder()) | _page() | {"kg.zip": zipped(package_files())}
    files |= {f"cards/{name}": data for name, data in card_files.items()}
    pool = Pool(card_files.__getitem__)
    about = {
        "version": f"{__version__}+{digest(*(part for file in sorted(files.items()) for part in file))[:8]}",
        "cards": {"source": pool.source, "date": pool.date, "count": pool.count},
    }
    write_site(out, {BUILD_FILE: json.dumps(about).encode()} | files)
    return about


def package_files() -> dict[str, bytes]:
    """What the page imports: `kg` without its command line, htpy and markupsafe, as bytecode."""
    files = {f"kg/{name}": data for name, data in files_under(ROOT / "kg").items()}
    files = {name: data for name, data in files.items() if not name.startswith(("kg/cli/", "kg/__main__"))}
    for wheel in (HTPY, MARKUPSAFE):
        files |= {name: data for name, data in zip_contents(wheel.path()).items() if name.endswith(".py")}
    return compiled(files, runtime_folder() / "pyodide")


def files_under(folder: Path) -> dict[str, bytes]:
    """Each file by its path from `folder`, without hidden files and Python's caches."""
    paths = {path.relative_to(folder): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def write_site(out: Path, files: Mapping[str, bytes]) -> None:
    """Make `out` hold just these files, and a service worker that lists them."""
    site = {name: data for name, data in files.items() if name != SERVICE_WORKER}
    site[SERVICE_WORKER] = _service_worker(site)  # last, so that it never lists a file still to come
    try:
        for name, data in site.items():
            path = out / name
            if not path.is_file() or path.read_bytes() != data:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
        for name in _listed_in(out) - site.keys():
            (out / name).unlink()
    except OSError as error:
        raise RefusedError(f"Can't write the site to {out}: {error.strerror}.") from error


def _listed_in(out: Path) -> set[str]:
    """The files that a build may remove. Hidden ones, such as a host's settings, stay."""
    names = (path.relative_to(out) for path in out.rglob("*") if path.is_file())
    return {name.as_posix() for name in names if not name.parts[0].startswith(".")}


def _check_replaceable(out: Path) -> None:
    if out.is_dir() and _listed_in(out):
        about = out / BUILD_FILE
        if not about.is_file() or b'"cards": {"source"' not in about.read_bytes():
            raise RefusedError(f"{out} holds files that aren't a built site. Choose an empty or new folder.")


def _page() -> dict[str, bytes]:
    static = files_under(ROOT / "static")
    sheets = [static.pop(name) for name in sorted(static) if name.startswith("css/")]
    files = {name: (ROOT / name).read_bytes() for name in ("index.html", "pyscript.toml")}
    files |= {
        "static/app.css": b"\n".join(sheets),
        "licences/king-goldfish.txt": (ROOT / "LICENSE").read_bytes(),
    }
    return files | {f"static/{name}": data for name, data in static.items()}


def _service_worker(files: Mapping[str, bytes]) -> bytes:
    listed = {
        name: [hashlib.sha256(data).hexdigest()[:16], len(data)] for name, data in sorted(files.items())
    }
    before, after = (ROOT / SERVICE_WORKER).read_text(encoding="utf-8").split(_FILE_LIST)
    return f"{before}const FILES = {json.dumps(listed)};{after}".encode()
