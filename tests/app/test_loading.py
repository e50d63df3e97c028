import subprocess
import sys

from tooling.site import ROOT

EVERY_PAGE_MODULE = """
import importlib, pkgutil, sys, kg.views
importlib.import_module("kg.views.table.screen")
print(*sys.modules)
for module in pkgutil.walk_packages(kg.views.__path__, "kg.views."):
    importlib.import_module(module.name)
print(*sys.modules)
"""


def test_the_table_loads_no_duel_and_no_screen_loads_numpy():
    run = subprocess.run([sys.executable, "-c", EVERY_PAGE_MODULE], cwd=ROOT, capture_output=True, check=True)
    table, everything = (line.split() for line in run.stdout.decode().splitlines())
    assert "kg.table.game" in table
    assert not {"kg.duel", "kg.bot", "kg.draft"} & set(table)
    assert "numpy" not in everything
