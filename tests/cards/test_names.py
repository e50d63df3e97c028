import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.cards.names import NameIndex, index_text, name_key

RIDER = "Murderous Rider // Swift End"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  sOL rING ", "Sol Ring"),
        ("Lim-Dul’s Vault", "Lim-Dûl's Vault"),
        ("Lim-Du\u0302l's Vault", "Lim-Dûl's Vault"),
        ("Æther Vial", "Aether Vial"),
        ("Jace the Mind Sculptor", "Jace, the Mind Sculptor"),
        *[(typed, "Fire // Ice") for typed in ("Fire", "Ice", "fire/ice", "Fire /// Ice", "Fire & Ice")],
        *[(typed, "Fire // Ice") for typed in ("Fire and Ice", "Ice // Fire", "Fire | Ice", "Fire_Ice")],
        *[(typed, RIDER) for typed in ("Murderous Rider", "Swift End", RIDER)],
        ("Insectile Aberration", "Delver of Secrets // Insectile Aberration"),
        ("Sol Ring // Sol Ring", "Sol Ring"),
        ("Graf Rats // Chittering Host", "Graf Rats"),
        ("Midnight Scavengers // Chittering Host", "Midnight Scavengers"),
        ("A-Sol Ring", "Sol Ring"),
        ("A-Murderous Rider // A-Swift End", RIDER),
        ("A-Dragon's Rage Channeler", "A-Dragon's Rage Channeler"),
        ("_____", "_____"),
    ],
)
def test_a_card_is_found_however_its_name_is_spelt(pool, typed, name):
    assert pool.names.resolve(typed) == name


@pytest.mark.parametrize(
    "typed", ["", " ", "//", "Nonesuch", "Island // Forest", "Sol Ring // Nonesuch", "Sol"]
)
def test_nothing_is_guessed(pool, typed):
    assert pool.names.resolve(typed) is None


def test_a_card_beats_a_face_of_the_same_name(pool):
    assert pool.names.resolve("Emeritus of Conflict") == "Emeritus of Conflict // Lightning Bolt"
    assert pool.names.resolve("Lightning Bolt") == "Lightning Bolt"


def test_punctuation_tells_apart_cards_that_differ_in_nothing_else(pool):
    assert [pool.names.resolve(typed) for typed in ("lava axe", "lava, axe", "lava-axe")] == [
        "Lava Axe",
        "Lava, Axe",
        "Lava Axe",
    ]


def test_every_card_is_found_by_its_own_name(pool):
    assert [card.name for card in pool if pool.names.resolve(card.name) != card.name] == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Lightnig Blot", "Lightning Bolt"),
        ("Otp", "Opt"),
        ("Planes", "Plains"),
        ("Sol Rign", "Sol Ring"),
        ("Ragavan", "Ragavan, N"),
    ],
)
def test_a_slip_is_offered_the_card_that_was_meant(pool, typed, meant):
    assert any(name.startswith(meant) for name in pool.names.nearest(typed))


def test_nearly_every_name_with_one_slip_has_its_card_among_the_nearest_three(pool):
    choose = random.Random(1)
    names = choose.sample([card.name for card in pool.lands()], 200)
    missed = []
    for name in names:
        at = choose.randrange(len(name) - 1)
        typed = name[:at] + choose.choice(["", "x", name[at + 1] + name[at]]) + name[at + 1 :]
        if name not in pool.names.nearest(typed):
            missed.append(typed)
    assert len(missed) <= 2, missed


def test_gibberish_is_near_nothing(pool):
    assert pool.names.nearest("xqzzy wwkk") == []


def test_completion_offers_names_that_start_so_and_then_names_that_hold_it(pool):
    assert pool.names.complete("llanowar elv", 1) == ["Llanowar Elves"]
    assert pool.names.complete("swift en") == [RIDER]
    assert "Jace, the Mind Sculptor" in pool.names.complete("mind sculptor")
    assert len(pool.names.complete("a", 7)) == 7
    assert pool.names.complete(" ") == []


@given(
    st.lists(st.text("abé -/_", max_size=6).map(str.strip), max_size=8), st.text(max_size=12) | st.text("abe")
)
def test_any_text_gets_names_of_the_index_or_nothing(names, typed):
    index = NameIndex(index_text((name, name) for name in names))
    assert {*index.nearest(typed), *index.complete(typed), index.resolve(typed)} <= {*names, None}
    assert all(index.resolve(name) is not None for name in names if name_key(name))
