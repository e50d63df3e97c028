"""Processor time, in CPython or Pyodide."""

import importlib
import sys
import time


def processor_seconds() -> float:
    if sys.platform != "emscripten":
        return time.process_time()
    used = importlib.import_module("js").process.cpuUsage()  # Pyodide's own clock is the wall's
    return float(used.user + used.system) / 1e6
