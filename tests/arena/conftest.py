import json

import pytest

from kg.arena.log.reader import LogReader


@pytest.fixture(scope="session")
def real_logs(shared):
    """Each real log's entry in the index, with its games and its reader."""
    folder, logs = shared / "arena" / "logs", {}
    for entry in json.loads((folder / "index.json").read_text())["logs"]:
        if entry["detailed_logs"] != "DISABLED":
            reader = LogReader()
            reader.feed((folder / entry["file"]).read_bytes())
            reader.close()
            logs[entry["file"].removesuffix(".log.gz")] = entry, reader.take_games(), reader
    return logs
