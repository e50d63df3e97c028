"""Where Arena keeps its log and its card database."""

import re
from pathlib import Path

_LOG = "Wizards Of The Coast/MTGA/Player.log"
_RAW = "MTGA_Data/Downloads/Raw"
_STEAM = (".steam/steam", ".local/share/Steam", "Library/Application Support/Steam")
_PROTON_HOME = "steamapps/compatdata/2141910/pfx/drive_c/users/steamuser"
_HEAD_BYTES = 200_000


def find_log(home: Path) -> Path | None:
    """The newest Player.log of the places that Windows, macOS and Steam on Linux use."""
    windows_homes = (home, *(home / steam / _PROTON_HOME for steam in _STEAM))
    places = [home / "Library/Logs" / _LOG, *(each / "AppData/LocalLow" / _LOG for each in windows_homes)]
    return _newest([place for place in places if place.is_file()])


def find_database(home: Path, log: Path) -> Path | None:
    """The newest card database, in the folder that the log names or in the usual ones."""
    folders = [
        *_named_folder(log),
        home / "Library/Application Support/com.wizards.mtga/Downloads/Raw",
        Path("C:/Program Files/Wizards of the Coast/MTGA") / _RAW,
        Path("C:/Program Files (x86)/Steam/steamapps/common/MTGA") / _RAW,
        *(home / steam / "steamapps/common/MTGA" / _RAW for steam in _STEAM),
    ]
    return _newest([path for folder in folders for path in folder.glob("Raw_CardDatabase_*.mtga")])


def _named_folder(log: Path) -> list[Path]:
    try:
        with log.open("rb") as file:
            head = file.read(_HEAD_BYTES).decode(errors="replace")
    except OSError:
        return []
    found = re.search(r"Loading SqlLocalizationManager from file: ([^\0\n]{1,240})[\\/]Raw_", head)
    folder = found[1].replace("\\", "/") if found else ""
    return [Path(folder)] if folder and not folder.startswith("//") else []  # never a network share


def _newest(paths: list[Path]) -> Path | None:
    return max(paths, key=lambda path: path.stat().st_mtime, default=None)
