import pytest

BEARS = "24 Forest\n20 Grizzly Bears\n16 Llanowar Elves\n"
OUTCOMES = ("mana_used", "screwed", "on_curve", "flooded")


@pytest.fixture
def bears(tmp_path):
    (path := tmp_path / "bears.txt").write_text(BEARS)
    return path


def test_sim_gives_four_ranges_that_a_seed_repeats(kg, bears):
    first, again, other = (kg("sim", bears, "--json", "--seed", seed).json for seed in (1, 1, 2))
    assert first["games"] == 1000
    assert first["seconds"] > 0
    for name in OUTCOMES:
        assert first[name]["low"] < first[name]["mean"] < first[name]["high"]
        assert first[name] == again[name] != other[name]


def test_each_option_moves_the_figures_its_own_way(kg, bears):
    def mean(name, *flags):
        return kg("sim", bears, "--json", *flags).json[name]["mean"]

    for flags in (["--ramp"], ["--draw"], ["--turns", 6]):
        assert mean("mana_used", *flags) > mean("mana_used")
    assert mean("screwed", "--no-mulligans") > mean("screwed") > mean("screwed", "--keep", "3-5,3-4,1-4")


def test_a_given_hand_is_kept_whatever_it_is(kg, bears):
    result = kg("sim", bears, "--json", "--turns", 2, "--hand", "forest", "Forest", "grizzly bears").json
    assert result["mana_used"] == {"mean": 2, "low": 2, "high": 2}


def test_the_table_for_people_names_the_ramp_and_each_card(kg, bears):
    out = kg("sim", bears, "--ramp", "--detail").out
    assert "Mana used by turn 4" in out
    assert "Llanowar Elves: 1 mana a turn, from the next turn." in out
    assert "Hands kept: 7 cards" in out


def test_a_brawl_commander_is_cast(kg):
    deck = "Commander\n1 Isamaru, Hound of Konda\n\nDeck\n99 Plains\n"
    assert kg("sim", "-", "--json", "--format", "brawl", stdin=deck).json["mana_used"]["mean"] == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--hand", "Opt"], "has no “Opt”"),
        (["--hand", *["Llanowar Elves"] * 17], "more copies of Llanowar Elves"),
        (["--games", 0], "from 1 to 2,000,000"),
        (["--turns", 21], "from 1 to 20"),
        (["--keep", "2-5"], "three ranges"),
        (["--keep", "5-2,2-4,1-4"], "the smaller number first"),
    ],
)
def test_bad_input_is_refused_with_its_cause(kg, bears, flags, cause):
    ran = kg("sim", bears, *flags)
    assert ran.status == 2
    assert cause in ran.err.splitlines()[-1]


def test_compare_gives_b_minus_a(kg, bears):
    fewer = BEARS.replace("24 Forest", "20 Forest").replace("20 Grizzly", "24 Grizzly")
    result = kg("compare", bears, "-", "--json", stdin=fewer).json
    assert result["paired"] is True
    assert result["screwed"]["low"] > 0 > result["flooded"]["high"]
    assert kg("compare", bears, bears, "--json").json["mana_used"] == {"mean": 0, "low": 0, "high": 0}


def test_compare_says_when_it_is_unpaired(kg, bears):
    assert kg("compare", bears, "-", "--json", stdin=BEARS + "1 Opt").json["paired"] is False
    assert (
        "Unpaired: the libraries have 60 and 61 cards."
        in kg("compare", bears, "-", stdin=BEARS + "1 Opt").out
    )
