import re

from tooling.site import ROOT


def test_no_test_imports_a_benchmark():
    importing = re.compile(r"^\s*(from|import) bench\b", re.MULTILINE)
    tests = (ROOT / "tests").rglob("*.py")
    assert [path.name for path in tests if importing.search(path.read_text(encoding="utf-8"))] == []
