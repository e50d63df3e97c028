"""The Python that a first hand doesn't need. tooling/first_visit.py puts it in archives of its own."""

import asyncio
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

import js
import pyodide_js
from pyodide.ffi import JsException

from kg.errors import RefusedError

NOT_LOADED = "Part of the app couldn't be loaded. Connect to the network and try again."
_ARCHIVES = ("../kg-more.zip", "python_stdlib_more.zip")  # from Pyodide's folder
_loading: "asyncio.Future[None] | None" = None


class _Finder:
    """Finds a module in an archive, though its package came from another."""

    def __init__(self, archive: Path) -> None:
        self._archive = archive

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return zipimporter(str(self._archive.joinpath(*name.split(".")[:-1]))).find_spec(name)


def runtime_address() -> str:
    """The URL of Pyodide's folder. Only the page knows it."""
    return str(js.URL.new("pyodide/", js.location.href).href)


async def loaded() -> None:
    """In the page: wait until every module can be imported. A failed download is tried again."""
    global _loading
    if _loading is None or (_loading.done() and _loading.exception()):
        _loading = asyncio.ensure_future(_load(runtime_address()))
    await asyncio.shield(_loading)


async def _load(runtime: str) -> None:
    try:
        archives = await asyncio.gather(*(_download(runtime, path) for path in _ARCHIVES))
    except (JsException, ConnectionError) as error:
        raise RefusedError(NOT_LOADED) from error
    sys.meta_path += map(_Finder, archives)


async def load_with_numpy(runtime: str) -> None:
    """In a worker."""
    await _load(runtime)  # installing a wheel takes some of it
    await pyodide_js.loadPackage("numpy", messageCallback=lambda _: None)
    if not hasattr(pyodide_js.loadedPackages, "numpy"):  # loadPackage only logs a failure
        raise RefusedError(NOT_LOADED)


async def _download(runtime: str, path: str) -> Path:
    response = await js.fetch(js.URL.new(path, runtime))
    if not response.ok:
        raise ConnectionError(path)
    archive = Path(Path(path).name).absolute()
    archive.write_bytes((await response.arrayBuffer()).to_bytes())
    return archive
