import pytest

BASE = ("mulligan", "--deck-size", 60, "--lands", 24, "--min-lands", 2, "--max-lands", 4)


def test_both_readings_are_given_and_the_mode_follows_the_groups(kg):
    found = kg(*BASE, "--targets", 4, "--min-targets", 1, "--mulligans", 1, "--draws", 2, "--json").json
    expected = {"opening": 0.30573, "final": 0.32048, "by_mulligan": 0.52823, "after_draws": 0.42782}
    assert found["london"] == pytest.approx(expected, abs=0.0000051)
    assert found["naive"]["final"] == pytest.approx(0.24307, abs=0.0000051)


def test_people_are_told_what_a_keep_is(kg):
    out = kg(*BASE, "--targets", 4, "--support", 8, "--mode", "either").out
    assert "2 to 4 lands with at least 1 target or 1 support card" in out
    assert "63.3%" in out


@pytest.mark.parametrize("words", [("--targets", 40), ("--min-lands", 5), ("--draws", -1), ("--lands", "x")])
def test_impossible_input_is_refused_in_one_line_that_names_the_flag(kg, words):
    ran = kg(*BASE, *words)
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert words[0] in ran.err
