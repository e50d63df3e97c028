"""Archives of bytecode: without them, most of a start goes on compiling the standard library."""

import io
import json
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from kg.cli.cache import cache_folder, digest
from tooling.node import run_pyodide
from tooling.packages import PYODIDE

_COMPILER = Path(__file__).with_name("compile_in_pyodide.py")
_RUNNER = Path(__file__).with_name("pyodide.mjs")


def compiled(files: Mapping[str, bytes], runtime: Path, optimise: int = 0) -> dict[str, bytes]:
    """The same files with a `.pyc` in place of each `.py`. Only sources not seen before are compiled."""
    store = cache_folder() / "bytecode" / digest(PYODIDE.sha256, _COMPILER.read_bytes(), _RUNNER.read_bytes())
    store.mkdir(parents=True, exist_ok=True)
    keys = {name: digest(name, data, str(optimise)) for name, data in files.items() if name.endswith(".py")}
    if missing := {name: key for name, key in keys.items() if not (store / key).exists()}:
        with tempfile.TemporaryDirectory(dir=store) as scratch:
            folder = Path(scratch)
            for name, key in missing.items():
                (folder / f"{key}.py").write_bytes(files[name])
            (folder / "jobs.json").write_text(
                json.dumps([[k, name, optimise] for name, k in missing.items()])
            )
            run_pyodide(runtime, _COMPILER, folder)
            for key in missing.values():
                (folder / f"{key}.pyc").replace(store / key)
    others = {name: data for name, data in files.items() if name not in keys}
    return others | {f"{name}c": (store / key).read_bytes() for name, key in keys.items()}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip without dates, so that the same files give the same bytes and players don't fetch them again."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
