"""Run JavaScript, and Python under Pyodide, in Node."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from kg.errors import RefusedError


def run_node(script: Path, *arguments: str | Path) -> str:
    """What the script prints."""
    node = shutil.which("node")
    if node is None:
        raise RefusedError("This needs Node 20 or newer, and there is no `node` on the PATH.")
    done = subprocess.run([node, script, *arguments], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RefusedError(f"{script.name} failed in Node (it needs 20 or newer):\n{done.stderr[-3000:]}")
    return done.stdout


def run_pyodide(runtime: Path, script: Path, folder: Path, packages: Sequence[str] = ()) -> str:
    """What a Python script prints under the Pyodide in `runtime`. It sees `folder` as /host."""
    return run_node(Path(__file__).with_name("pyodide.mjs"), runtime, script, folder, *packages)
