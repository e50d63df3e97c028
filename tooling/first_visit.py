"""Split the page's Python into what a first hand needs, and the rest, which follows it down the line."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from kg.app.shell.routes import FIRST, module_of
from kg.cli.cache import cached, digest
from kg.cli.site import files_under
from tooling.bytecode import zipped
from tooling.packages import PYODIDE, unpacked, zip_contents

STDLIB, MORE_STDLIB = "python_stdlib.zip", "python_stdlib_more.zip"
# What Pyodide and PyScript import as they start, and what the standard library imports only when it is used.
_UNSEEN = """
    __future__ _colorize _py_warnings _pyodide._future_helper _pyodide.docs_argspec _pyodide.docstring
    _pyodide.jsbind annotationlib ast asyncio.unix_events base64 bz2 codeop compression.zstd
    concurrent.futures copy difflib encodings.ascii encodings.cp437 encodings.latin_1 encodings.utf_8 glob
    html importlib.abc ipaddress json linecache locale lzma ntpath pathlib pyodide pyodide._package_loader
    pyodide._run_js pyodide.code pyodide.ffi pyodide.webloop shutil ssl tempfile textwrap tokenize warnings
    zipfile zipfile._path
"""
_IMPORT = r"^{}(?:from ([\w.]+) )?import (\([^)]*\)|.*)"
_ANY_IMPORT = re.compile(_IMPORT.format(" *"), re.MULTILINE)
_OUTER_IMPORT = re.compile(_IMPORT.format(""), re.MULTILINE)


def split_code(sources: Mapping[str, bytes], code: Mapping[str, bytes], runtime: Path) -> dict[str, bytes]:
    """The site's four archives. `code` is `sources` compiled, and `runtime` has the whole library."""
    packages = [module_of(route).rpartition(".")[0] + "." for route in FIRST]
    screens = [name for name in map(_module, sources) if name.startswith(tuple(packages))]
    # The grammar finds its phrases by walking their package.
    screens += [name for name in map(_module, sources) if name.startswith("kg.oracle.")]
    needed = _reached(sources, ["kg.browser.page", "kg.browser.worker", *screens], _ANY_IMPORT)
    first, more = _divided(code, needed)
    outside = sorted(name for name in needed if not name.startswith("kg."))

    def split_library(folder: Path) -> None:
        library = zip_contents(unpacked(PYODIDE) / STDLIB)
        used = _reached(library, [*outside, *_UNSEEN.split()], _OUTER_IMPORT)
        for name, part in zip(
            (STDLIB, MORE_STDLIB), _divided(zip_contents(runtime / STDLIB), used), strict=True
        ):
            (folder / name).write_bytes(zipped(part))

    recipe = digest(runtime.parent.name, Path(__file__).read_bytes(), *outside)
    library = files_under(cached(f"library/{recipe}", split_library))
    ours = {"kg.zip": zipped(first), "kg-more.zip": zipped(more)}
    return ours | {f"pyodide/{name}": data for name, data in library.items()}


def _module(path: str) -> str:
    """The module that a file is, or for a data file the package that reads it."""
    module = re.sub(r"(/__init__)?\.pyc?$", "", path)
    return (path.rpartition("/")[0] if module == path else module).replace("/", ".")


def _divided(files: Mapping[str, bytes], modules: set[str]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    first = {path: data for path, data in files.items() if _module(path) in modules}
    return first, {path: data for path, data in files.items() if path not in first}


def _reached(sources: Mapping[str, bytes], roots: Iterable[str], imports: re.Pattern[str]) -> set[str]:
    """The roots, all that they may import, and their views. Some of the names are no modules."""
    paths = {_module(path): path for path in sources if path.endswith(".py")}
    reached: set[str] = set()
    waiting = list(roots)
    while waiting:
        if not (name := waiting.pop()) or name in reached:
            continue
        reached.add(name)
        waiting += [name.rpartition(".")[0], name.replace("kg.app.", "kg.views.", 1)]
        if name not in paths:
            continue
        package = paths[name].split("/")[:-1]
        # The bodies of jobs run in a worker, which has every archive.
        pattern = _OUTER_IMPORT if name.endswith("jobs") else imports
        for source, names in pattern.findall(sources[paths[name]].decode(errors="replace")):
            dots = len(source) - len(source.lstrip("."))
            above = package[: len(package) + 1 - dots] if dots else []
            parent = [*above, *filter(None, [source[dots:]])]
            waiting += [".".join([*parent, each]) for each in re.findall(r"[\w.*]+", names.partition("#")[0])]
    return reached
