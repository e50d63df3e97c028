"""What PyScript runs in each worker."""

import sys
from importlib import import_module
from os.path import abspath

sys.path.insert(0, abspath("kg.zip"))
worker = import_module("kg.browser.worker")
prepare, handle = worker.prepare, worker.handle

__export__ = ["prepare", "handle"]
