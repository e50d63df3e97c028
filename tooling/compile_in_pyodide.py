"""Runs under Pyodide: compile the files that /host/jobs.json lists, so that the bytecode is its own."""

import json
from pathlib import Path
from py_compile import PycInvalidationMode, compile

if __name__ == "__main__":
    for key, name, optimise in json.loads(Path("/host/jobs.json").read_text()):
        mode = PycInvalidationMode.UNCHECKED_HASH
        compile(f"/host/{key}.py", f"/host/{key}.pyc", name, True, optimise, mode)
