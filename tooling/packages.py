"""Everything that the site takes from npm and PyPI, pinned by hash."""

import tarfile
import zipfile
from pathlib import Path

from kg.cli.cache import Pinned, cached, pinned_wheel

_WASM = "pyemscripten_2026_0_wasm32"


def pinned_npm(package: str, sha256: str) -> Pinned:
    return Pinned(package, sha256, ["npm", "pack", "--loglevel=error", "--ignore-scripts", package])


PYODIDE = pinned_npm("pyodide@314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
PYSCRIPT = pinned_npm(
    "@pyscript/core@0.7.31", "b2ca1a0c0956aebd990a7c8524cca1eb061444a8319a7264d2f31ef30bea276a"
)
IDIOMORPH = pinned_npm("idiomorph@0.8.0", "c2b48584153f0167b5c98cb815576338ccd82a97378e53fbf29d139dfd67207e")
MANA_FONT = pinned_npm("mana-font@1.18.0", "5b571e4b5673831bcb8dafc5782000da07eebe3fd78181c9051f25f8450c8639")
NUMPY = pinned_wheel(
    "numpy==2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8", _WASM
)
MICROPIP = pinned_wheel(
    "micropip==0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3", _WASM
)
CHARSET_NORMALIZER = pinned_wheel(
    "charset-normalizer==3.5.3", "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f", _WASM
)
HTPY = pinned_wheel("htpy==26.5.1", "148566db9d720c897baa5832e2a496954ce317ab06ef49a103b44f8a15322c3b", _WASM)
# It has no wheel for WebAssembly, and its Python files are the same in every other.
MARKUPSAFE = pinned_wheel(
    "markupsafe==3.0.4",
    "a8e9f292fcda89b324f2f5c91d13f1424a153e40fc2756f38ee23b15835ff300",
    "manylinux_2_28_x86_64",
)


def unpacked(package: Pinned) -> Path:
    """A folder with the files of an npm package."""

    def unpack(folder: Path) -> None:
        with tarfile.open(package.path()) as archive:
            for member in archive:
                if file := archive.extractfile(member):
                    path = folder / member.name.removeprefix("package/")
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(file.read())

    return cached(f"unpacked/{package.sha256[:16]}", unpack)


def zip_contents(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {item.filename: archive.read(item) for item in archive.infolist() if not item.is_dir()}
