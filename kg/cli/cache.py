"""The user's cache folder: things made once and shared by every run, and downloads pinned by hash."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from kg.errors import RefusedError


def cache_folder() -> Path:
    """`KG_CACHE`, or the system's usual place."""
    if chosen := os.environ.get("KG_CACHE"):
        return Path(chosen).absolute()
    usual = {"darwin": "Library/Caches", "win32": "AppData/Local"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual) / "king-goldfish"


def digest(*parts: bytes | str) -> str:
    """A short name for whatever these parts determine."""
    hashes = (hashlib.sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return hashlib.sha256(b"".join(hashes)).hexdigest()[:16]


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """The cache's folder of this name, which `fill` writes the first time.

    It appears whole or not at all, so runs that are interrupted or overlap do no harm.
    """
    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix="draft-"))
    except OSError as error:
        raise RefusedError(f"Can't write to {folder.parent}: {error.strerror}. Set KG_CACHE.") from error
    try:
        fill(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder


class Pinned(NamedTuple):
    """One file of a package registry, and the command that downloads it into the working folder."""

    name: str
    sha256: str
    command: Sequence[str]

    def path(self) -> Path:
        """The file, downloaded and checked on first use."""
        return next(cached(f"downloads/{self.sha256[:16]}", self._download).iterdir())

    def _download(self, folder: Path) -> None:
        print(f"Downloading {self.name}…", file=sys.stderr)
        program = shutil.which(self.command[0])
        if program is None:
            raise RefusedError(f"Downloading {self.name} needs {self.command[0]}, which isn't installed.")
        done = subprocess.run([program, *self.command[1:]], cwd=folder, capture_output=True, text=True)
        if done.returncode:
            reason = (done.stderr.strip().splitlines() or ["no reason given"])[-1]
            raise RefusedError(f"Couldn't download {self.name}: {reason}")
        if [hashlib.sha256(path.read_bytes()).hexdigest() for path in folder.iterdir()] != [self.sha256]:
            raise RefusedError(f"The download of {self.name} doesn't match its pinned hash.")


def pinned_wheel(requirement: str, sha256: str, platform: str) -> Pinned:
    """A wheel that is read as an archive, and never installed."""
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"]
    command += ["--only-binary", ":all:", "--python-version", "3.14", "--platform", platform, requirement]
    return Pinned(requirement, sha256, command)
