"""Call a function under the site's own Pyodide, in Node, with numpy and `kg`."""

import json
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from kg.cli.site import files_under
from tooling.bytecode import zipped
from tooling.node import run_pyodide
from tooling.runtime import runtime_folder
from tooling.site import ROOT, package_files

_CALL = """
import importlib, json, pathlib, sys
sys.path.insert(0, "/host/code.zip")
module, function, arguments = json.loads(pathlib.Path("/host/call.json").read_text())
result = getattr(importlib.import_module(module), function)(*arguments)
pathlib.Path("/host/result.json").write_text(json.dumps(result))
"""


def in_pyodide(function: Callable[..., Any], *arguments: Any) -> Any:
    """The result of a top-level function of `kg`, `bench` or `tests`. Arguments and result are JSON data.

    Pyodide imports the function's whole module, which may import `kg.cli` and `tooling` but can't use
    them there: read decks and cards here, and pass them in. The function does its own timing.
    """
    spec = sys.modules[function.__module__].__spec__  # its real name, even when run with -m
    files = package_files()
    module = spec.name if spec else function.__module__
    for package in ("tests" if module.startswith("tests.") else "bench", "tooling", "kg/cli"):
        files |= {f"{package}/{name}": data for name, data in files_under(ROOT / package).items()}
    # Importing from a zip needs each folder to be a package.
    files = {
        f"{folder.as_posix()}/__init__.py": b""
        for name in files
        for folder in Path(name).parents[:-1]
        if name.startswith("tests/")
    } | files
    call = [module, function.__name__, arguments]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "code.zip").write_bytes(zipped(files))
        (folder / "call.json").write_text(json.dumps(call))
        (folder / "call.py").write_text(_CALL)
        print(run_pyodide(runtime_folder() / "pyodide", folder / "call.py", folder, ["numpy"]), end="")
        return json.loads((folder / "result.json").read_text())
