import pkgutil
import re

import pytest

from kg.cli import commands
from tooling.site import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_in_the_manual_leads_somewhere(page):
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_command_is_in_the_manual():
    manual = (ROOT / "docs/cli.md").read_text(encoding="utf-8")
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    assert [name for name in names if f"| `kg {name}" not in manual] == []


def test_every_python_name_that_stays_stable_is_where_it_was():
    page = (ROOT / "docs/developing/stability.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(kg\.[\w.]+)` \| (.+) \|$", page, re.MULTILINE)
    assert len(rows) >= 45
    for module, names in rows:
        for name in re.findall(r"`(.+?)`", names):
            pkgutil.resolve_name(f"{module}:{name}")
