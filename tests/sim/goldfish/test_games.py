"""How the goldfish plays a known hand, drawing only blanks."""

import pytest

from kg.errors import RefusedError
from kg.sim.dealing import game_seeds
from kg.sim.goldfish.games import play
from kg.sim.goldfish.model import Model
from kg.sim.goldfish.rules import GivenHand, Mulligans
from kg.sim.goldfish.setup import set_up
from tests.decklists import cards_of, deck_of


def mana(pool, hand, *, bottom="", turns=4, ramp=False, commander=""):
    """The mana spent on each turn. `bottom` is out of reach of the draws, but not of a search."""
    deck = deck_of(pool, f"{hand}; {bottom}; 30 ?Blank", commander=commander)
    opening = GivenHand(tuple(cards_of(pool, hand)), tuple(cards_of(pool, bottom)))
    return play(Model(set_up(deck, ramp=ramp)), opening, game_seeds(0, 0, 1), turns).mana[:, 0].tolist()


@pytest.mark.parametrize(
    ("hand", "spent"),
    [
        ("4 Mountain; 10 Lightning Bolt", [1, 2, 3, 4]),
        ("3 Coastal Tower; Meddling Mage", [0, 0, 2, 0]),
        ("Coastal Tower; Plains; Meddling Mage", [0, 2, 0, 0]),
        ("Coastal Tower; Plains; Savannah Lions; Meddling Mage", [1, 0, 2, 0]),
        ("3 Forest; Blackcleave Cliffs; Harmonize", [0, 0, 0, 4]),
        ("4 Blackcleave Cliffs; Damnation", [0, 0, 0, 0]),
        ("Glacial Fortress; Plains; Savannah Lions; Meddling Mage", [1, 2, 0, 0]),
        ("4 Forest; Thought-Knot Seer", [0, 0, 0, 0]),
        ("3 Forest; Wastes; Thought-Knot Seer", [0, 0, 0, 4]),
        ("Forest; Snow-Covered Forest; 2 Icehide Golem", [1, 1, 0, 0]),
        ("Swamp; Dismember; Gitaxian Probe", [1, 0, 0, 0]),
        ("3 Plains; Spectral Procession", [0, 0, 3, 0]),
        ("Blazemire Verge; Lightning Bolt", [0, 0, 0, 0]),
        ("Blazemire Verge; Swamp; Lightning Bolt", [0, 1, 0, 0]),
        ("Forest; Golgari Rot Farm; Putrefy; Llanowar Elves", [1, 0, 3, 0]),
        ("Ancient Tomb; Mind Stone", [2, 0, 0, 0]),
        ("Urza's Mine; Urza's Tower; Urza's Power Plant; Karn Liberated", [0, 0, 7, 0]),
        ("Swamp; Graven Cairns; Eidolon of the Great Revel", [0, 2, 0, 0]),
        ("Forest; Graven Cairns; Eidolon of the Great Revel", [0, 0, 0, 0]),
        ("Ancient Ziggurat; Lightning Bolt; Savannah Lions", [1, 0, 0, 0]),
        ("Urborg, Tomb of Yawgmoth; Forest; Hymn to Tourach", [0, 2, 0, 0]),
        ("4 Island; Ancestral Vision", [0, 0, 0, 0]),
    ],
)
def test_lands_pay_as_they_do_on_the_table(pool, hand, spent):
    assert mana(pool, hand) == spent


@pytest.mark.parametrize(
    ("hand", "spent"),
    [
        ("Riverglide Pathway; Opt; Lightning Bolt", [1, 0, 0, 0]),
        ("2 Island; Fire // Ice", [0, 2, 0, 0]),
        ("3 Mountain; Bonecrusher Giant", [0, 2, 0, 0]),
        ("Spikefield Hazard", [0, 0, 0, 0]),
        ("Mountain; Spikefield Hazard", [1, 0, 0, 0]),
    ],
)
def test_a_card_with_two_faces_is_played_once_as_one_of_them(pool, hand, spent):
    assert mana(pool, hand) == spent


def test_a_fetchland_becomes_one_land_that_the_library_still_has(pool):
    assert mana(pool, "Scalding Tarn; Opt; Shock", bottom="Island; Mountain") == [1, 0, 0, 0]
    assert mana(pool, "2 Scalding Tarn; Counterspell", bottom="Island; Mountain") == [0, 0, 0, 0]
    assert mana(pool, "2 Scalding Tarn; Counterspell", bottom="2 Island") == [0, 2, 0, 0]
    assert mana(pool, "Evolving Wilds; Opt", bottom="Island") == [0, 1, 0, 0]


def test_a_commander_is_cast_once_from_the_command_zone(pool):
    assert mana(pool, "4 Plains", commander="Isamaru, Hound of Konda") == [1, 0, 0, 0]


@pytest.mark.parametrize(
    ("hand", "spent"),
    [
        ("Mox Pearl; Plains; White Knight", [2, 0, 0]),
        ("Island; Sol Ring; Mind Stone; Bonesplitter", [4, 0, 0]),
        ("Island; Sol Ring; Opt", [1, 1, 0]),
        ("Forest; 2 Llanowar Elves; Grizzly Bears", [1, 2, 1]),
        ("3 Forest; Rampant Growth; Harmonize", [0, 2, 4]),
        ("2 Forest; Nature's Lore; Giant Growth", [1, 2, 0]),
        ("Plains; Forest; Nature's Lore; Grizzly Bears; Centaur Courser", [0, 2, 3]),
        ("3 Forest; Exploration; Giant Growth; Centaur Courser", [2, 3, 0]),
        ("Swamp; Dark Ritual; Hypnotic Specter", [4, 0, 0]),
        ("2 Swamp; Dark Ritual; Phyrexian Obliterator", [0, 5, 0]),
        ("2 Swamp; Dark Ritual", [0, 0, 0]),
        ("2 Mountain; Strike It Rich; 2 Gray Ogre", [1, 3, 0]),
        ("2 Plains; Lotus Petal; Gray Ogre", [0, 3, 0]),
    ],
)
def test_ramp_is_cast_so_that_its_mana_is_used(pool, hand, spent):
    assert mana(pool, hand, bottom="2 Forest", turns=3, ramp=True) == spent


def test_without_ramp_a_rock_is_only_a_spell(pool):
    assert mana(pool, "Mox Pearl; Plains; White Knight") == [0, 0, 0, 0]


def test_a_hand_of_rituals_stays_quick(pool):
    model = Model(set_up(deck_of(pool, "10 Swamp; 50 Dark Ritual"), ramp=True))
    assert not play(model, Mulligans(), game_seeds(0, 0, 20), 20).mana.any()


def test_more_cards_or_mana_than_the_counters_hold_is_refused(pool):
    with pytest.raises(RefusedError, match="29 cards"):
        mana(pool, "30 Forest")
    with pytest.raises(RefusedError, match="120 mana"):
        mana(pool, "25 Seething Song", ramp=True)
