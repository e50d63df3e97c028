"""Run every check, in an environment of pinned tools that this makes for itself."""

import os
import subprocess
import sys
import time
import tomllib
import venv
from concurrent.futures import ThreadPoolExecutor

from kg.cli.cache import digest
from kg.cli.pool import SNAPSHOT, pool_folder
from kg.errors import RefusedError
from tooling.chromium import ensure_chromium
from tooling.site import ROOT, package_files

_ENVIRONMENT = ROOT / ".cache" / "venv"
_PROGRAMS = _ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
_CHECKS = (
    "ruff check .",
    "ruff format --check .",
    "mypy",
    "lint-imports",
    "pytest -q --numprocesses auto --maxprocesses 4 --dist loadfile --durations 10",
)


def run_checks() -> int:
    """Run them all, even after one fails, and return an exit status."""
    with ThreadPoolExecutor() as threads:
        # The test processes would each make these.
        code, cards = threads.submit(package_files), threads.submit(pool_folder, SNAPSHOT)
        _make_environment()
        ensure_chromium(_PROGRAMS / "python")
        code.result()
        cards.result()
    failed = [check for check in _CHECKS if not _passes(check)]
    print("\nFailed: " + "; ".join(failed) if failed else "\nEvery check passed.")
    return 1 if failed else 0


def _make_environment() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    requirements = project["dependency-groups"]["dev"]
    stamp = _ENVIRONMENT / digest(str(ROOT), sys.version, *requirements)
    if stamp.exists():
        return
    print("Installing the test tools…", flush=True)
    venv.create(_ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements]
    if subprocess.run([_PROGRAMS / "python", *install]).returncode:
        raise RefusedError("Couldn't install the test tools: pip says why above.")
    stamp.touch()


def _passes(check: str) -> bool:
    print(f"\n$ {check}", flush=True)
    program, *arguments = check.split()
    settings = {"KG_SCRYFALL": "off", "OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": str(ROOT)}
    start = time.monotonic()
    status = subprocess.run([_PROGRAMS / program, *arguments], cwd=ROOT, env=os.environ | settings).returncode
    print(f"({time.monotonic() - start:.0f} s)", flush=True)
    return status == 0
