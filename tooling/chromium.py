"""Find a Chromium for the browser tests, or install one."""

import os
import shutil
import subprocess
from pathlib import Path

from kg.errors import RefusedError

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_ON_MACOS = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find_chromium() -> str | None:
    """`KG_CHROMIUM`, or the system's. None leaves Playwright to use its own."""
    return os.environ.get("KG_CHROMIUM") or next(filter(None, map(shutil.which, _PROGRAMS + _ON_MACOS)), None)


def ensure_chromium(python: Path) -> None:
    """Where there is none, install Debian's as root, or else Playwright's with this Python."""
    if find_chromium():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        print("Installing Chromium with apt-get…", flush=True)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for words in (["update"], ["install", "--yes", "--no-install-recommends", "chromium"]):
            subprocess.run(["apt-get", "-qq", *words], env=quiet, stdout=subprocess.DEVNULL)
        if find_chromium():
            return
    if subprocess.run([python, "-m", "playwright", "install", "chromium"]).returncode:
        raise RefusedError("The browser tests need Chromium. Install it, or set KG_CHROMIUM to its path.")
