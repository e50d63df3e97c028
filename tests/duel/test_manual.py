import doctest
from pathlib import Path


def test_the_examples_in_the_engines_manual_run_as_shown():
    result = doctest.testfile(str(Path(__file__).parents[2] / "docs/duel-engine.md"), False, encoding="utf-8")
    assert (result.attempted > 0, result.failed) == (True, 0)
