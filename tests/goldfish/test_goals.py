import pytest

from kg.errors import RefusedError
from kg.goldfish.goals import parse_goal
from tests.decklists import deck_of


@pytest.fixture
def deck(pool):
    return deck_of(
        pool, "Slippery Bogle; Rancor; Llanowar Elves; Urza's Mine", commander="Tatyova, Benthic Druid"
    )


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ('"Slippery Bogle" in play and 2 Aura in play', '"Slippery Bogle" in play and 2 Aura in play'),
        ("“urza’s mine” IN  HAND.", '"Urza\'s Mine" in hand'),
        (
            "the commander cast and three elves on the battlefield by T4",
            "commander cast and 3 Elf in play by turn 4",
        ),
        (
            "land in hand and (rancor cast or 2x creature in graveyard)",
            'Land in hand and "Rancor" cast or Land in hand and 2 Creature in graveyard',
        ),
    ],
)
def test_a_goal_reads_as_people_type_it_and_its_own_text_reads_the_same(deck, typed, read):
    assert parse_goal(typed, deck).text == read == parse_goal(read, deck).text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "empty"),
        ('"Rancour" cast', "Did you mean “Rancor”"),
        ('"Rancor cast', "isn't closed"),
        ("2 Aura", "must end with"),
        ("0 Aura in play", "from 1 to 250"),
        ("Aura in play and", "missing"),
        ("(Aura in play", "bracket"),
        ("Aura in play by turn 99", "from 1 to 30"),
        (" and ".join(["(Aura cast or Land in play)"] * 7), "at most 64 ways"),
    ],
)
def test_a_bad_goal_is_refused_with_its_cause(deck, typed, cause):
    with pytest.raises(RefusedError, match=cause):
        parse_goal(typed, deck)
