import doctest
from pathlib import Path

import pytest

GUIDE = Path(__file__).parents[2] / "docs/developing"


@pytest.mark.parametrize("page", ["engine.md", "adding-cards.md"])
def test_the_examples_in_the_engines_manual_run_as_shown(page):
    result = doctest.testfile(str(GUIDE / page), False, encoding="utf-8")
    assert (result.attempted > 0, result.failed) == (True, 0)
