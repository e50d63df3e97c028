"""A site is the page and a pool of cards. An installed `kg` holds the page, and a checkout builds it."""

import hashlib
import json
import re
import sys
import zipfile
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

import kg
from kg.cards.pool import Pool
from kg.cli.cache import digest
from kg.errors import RefusedError

BUILD_FILE = "build.json"
SERVICE_WORKER = "service-worker.js"
PAGE_ARCHIVE = "page.zip"  # in an installed package
WHY_NO_PAGE = "why-no-page.txt"  # all that the archive holds when the page couldn't be built


def own_page() -> dict[str, bytes]:
    """Every file of this copy's site but the cards."""
    package = Path(kg.__file__).parent
    if not (package / PAGE_ARCHIVE).is_file():
        sys.path.append(str(package.parent))
        built: dict[str, bytes] = import_module("tooling.site").page_files()
        return built
    with zipfile.ZipFile(package / PAGE_ARCHIVE) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    if reason := files.get(WHY_NO_PAGE):
        raise RefusedError(
            f"This copy was installed without the page. {reason.decode()} "
            "Mend that, and install it again with pip's --force-reinstall --no-cache-dir."
        )
    return files


def write_with_cards(out: Path, page: Mapping[str, bytes], pool_folder: Path) -> dict[str, Any]:
    """Write the site of this page and pool into `out`, and return what `build.json` says."""
    card_files = files_under(pool_folder)
    files = {**page, **{f"cards/{name}": data for name, data in card_files.items()}}
    pool = Pool(card_files.__getitem__)
    contents = digest(*(part for file in sorted(files.items()) for part in file))
    about = {
        "version": f"{kg.__version__}+{contents[:8]}",
        "cards": {"source": pool.source, "date": pool.date, "count": pool.count},
    }
    write_site(out, {BUILD_FILE: json.dumps(about).encode()} | files)
    return about


def files_under(folder: Path) -> dict[str, bytes]:
    """Each file by its path from `folder`, without hidden files and Python's caches."""
    paths = {path.relative_to(folder): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def write_site(out: Path, files: Mapping[str, bytes]) -> None:
    """Make `out` hold just these files, with their service worker listing the others."""
    site = {name: data for name, data in files.items() if name != SERVICE_WORKER}
    # Last, so that it never lists a file still to come.
    site[SERVICE_WORKER] = _service_worker(files[SERVICE_WORKER], site)
    try:
        for name, data in site.items():
            path = out / name
            if not path.is_file() or path.read_bytes() != data:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
        for name in removable_in(out) - site.keys():
            (out / name).unlink()
    except OSError as error:
        raise RefusedError(f"Can't write the site to {out}: {error.strerror}.") from error


def removable_in(out: Path) -> set[str]:
    """The files that a build may remove. Hidden ones, such as a host's settings, stay."""
    names = (path.relative_to(out) for path in out.rglob("*") if path.is_file())
    return {name.as_posix() for name in names if not name.parts[0].startswith(".")}


def _service_worker(script: bytes, files: Mapping[str, bytes]) -> bytes:
    listed = {
        name: [hashlib.sha256(data).hexdigest()[:16], len(data)] for name, data in sorted(files.items())
    }
    before, after = re.split(r"const FILES = .*;", script.decode())
    return f"{before}const FILES = {json.dumps(listed)};{after}".encode()
