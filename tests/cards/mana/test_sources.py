"""Permanents on a real table."""

import pytest

from kg.cards.mana.scene import Permanent
from kg.cards.mana.sources import arrival, fetched_arrival, finds, taps_by_hand
from kg.cards.reading.reader import read_face
from kg.mana.colours import G, R, U, W, letters
from tests.cards.scenes import scene_of


def menu(scene, **changes):
    """What the scene's first permanent can be tapped for."""
    first = scene.mine[0]._replace(**changes)
    uses = taps_by_hand(first, scene._replace(mine=[first, *scene.mine[1:]]))
    return " ".join(sorted("".join(map(letters, use.makes)) for use in uses))


@pytest.mark.parametrize(
    ("board", "makes"),
    [
        ("Adarkar Wastes", "C U W"),
        ("Mystic Gate", "C UU WU WW"),
        ("Gilded Lotus", "BBB GGG RRR UUU WWW"),
        ("Gaea's Cradle", ""),
        ("Tropical Island; Nyxbloom Ancient", "GGG UUU"),
        ("Adarkar Wastes; Forsaken Monument", "CC U W"),
        ("Reflective Gate; Grizzly Bears", "C G"),
        ("Urza's Tower; Planar Nexus", "CCC"),
        ("Elvish Archdruid; 2 Llanowar Elves; Grizzly Bears", "GGG"),
        ("*Llanowar Elves", ""),
        ("*Beastcaller Savant", "B G R U W"),
        ("Urza's Tower; Urza's Mine", "C"),
        ("Urza's Tower; Urza's Mine; Urza's Power Plant", "CCC"),
        ("Maze of Ith; Urborg, Tomb of Yawgmoth", "B"),
        ("Wastes; Chromatic Lantern", "B C G R U W"),
        ("Grizzly Bears; Cryptolith Rite", "B G R U W"),
        ("Reflecting Pool; Reflecting Pool; Shivan Reef", "C R U"),
        ("Mox Opal; Sol Ring", ""),
        ("Mox Amber; Isamaru, Hound of Konda; Grizzly Bears", "W"),
        ("Bloom Tender; Watchwolf", "WG"),
        ("Nykthos, Shrine to Nyx; Elvish Archdruid; Watchwolf", "C GGG W"),
        ("Tundra; Mirari's Wake", "UU WW"),
        ("Mirrex", "C"),
        ("*Mirrex", "B C G R U W"),
        ("Joraga Treespeaker", ""),
        ("Snow-Covered Island", "US"),
    ],
)
def test_a_permanent_taps_for_what_the_board_allows(pool, board, makes):
    assert menu(scene_of(pool, board)) == makes


def test_a_tapped_land_gives_nothing(pool):
    assert menu(scene_of(pool, "Forest"), tapped=True) == ""


def test_counters_and_choices_decide_the_mana(pool):
    assert menu(scene_of(pool, "Vivid Creek")) == "U"
    assert menu(scene_of(pool, "Vivid Creek"), counters={"charge": 1}) == "B G R U U W"
    assert menu(scene_of(pool, "Everflowing Chalice"), counters={"charge": 2}) == "CC"
    assert menu(scene_of(pool, "Joraga Treespeaker"), counters={"level": 1}) == "GG"
    assert menu(scene_of(pool, "Thriving Isle"), colour=R) == "R U"
    assert menu(scene_of(pool, "Arcane Signet", identity=W | G)) == "G W"


def test_a_land_aura_adds_to_the_land_that_it_enchants(pool):
    scene = scene_of(pool, "Forest; Forest; Utopia Sprawl")
    for land, makes in ((0, "UG"), (1, "G")):
        sprawl = scene.mine[2]._replace(attached_to=land, colour=U)
        assert menu(scene._replace(mine=[*scene.mine[:2], sprawl])) == makes


def test_exotic_orchard_sees_a_seated_opponents_lands(pool):
    theirs = [Permanent(9, pool.find("Shivan Reef").front)]
    assert menu(scene_of(pool, "Exotic Orchard", theirs=theirs)) == "R U"


def test_a_cost_that_the_table_cannot_settle_is_left_to_the_player(pool):
    scene = scene_of(pool, "Phyrexian Tower")
    assert [use.by_hand for use in taps_by_hand(scene.mine[0], scene)] == ["", "Sacrifice a creature"]


@pytest.mark.parametrize(
    ("land", "scene", "tapped"),
    [
        ("Rivendell", {"board": "Grizzly Bears"}, True),
        ("Rivendell", {"board": "Isamaru, Hound of Konda"}, False),
        ("Secluded Glen", {"board": "", "hand": "Opt"}, True),
        ("Secluded Glen", {"board": "", "hand": "Spellstutter Sprite"}, False),
        ("Etched Cornfield", {"board": "", "life": 14}, True),
        ("Etched Cornfield", {"board": "", "lowest_life": 13}, False),
        ("Sulfur Falls", {"board": "Mountain"}, False),
        ("Worn Powerstone", {"board": ""}, True),
    ],
)
def test_a_permanent_enters_by_the_real_table(pool, land, scene, tapped):
    assert arrival(pool.find(land).front, scene_of(pool, **scene)).tapped == tapped


def test_a_shockland_asks_for_life_unless_it_is_fetched_tapped(pool):
    vents, scene = pool.find("Steam Vents"), scene_of(pool, "")
    tarn, verge = (read_face(pool.find(name).front).fetch for name in ("Scalding Tarn", "Krosan Verge"))
    assert (finds(tarn, vents), finds(verge, vents), verge.number) == (True, False, 2)
    assert fetched_arrival(tarn, vents.front, scene).life == 2
    assert fetched_arrival(verge, pool.find("Temple Garden").front, scene)[:2] == (True, 0)


def test_fabled_passage_counts_the_land_that_it_finds(pool):
    fetch, island = read_face(pool.find("Fabled Passage").front).fetch, pool.find("Island").front
    tapped = [fetched_arrival(fetch, island, scene_of(pool, f"{n} Forest")).tapped for n in (2, 3)]
    assert tapped == [True, False]


def test_gemstone_mine_goes_with_its_last_counter(pool):
    scene = scene_of(pool, "Gemstone Mine")
    uses = [taps_by_hand(scene.mine[0]._replace(counters={"mining": n}), scene)[0] for n in (2, 1)]
    assert [use.sacrifices for use in uses] == [False, True]


def test_spelunking_has_lands_enter_untapped(pool):
    assert not arrival(pool.find("Coastal Tower").front, scene_of(pool, "Spelunking")).tapped


def test_rishkar_gives_mana_only_to_a_creature_with_a_counter(pool):
    scene = scene_of(pool, "Grizzly Bears; Rishkar, Peema Renegade")
    assert (menu(scene), menu(scene, counters={"+1/+1": 1})) == ("", "G")


def test_riftstone_portal_gives_its_colours_from_the_graveyard(pool):
    scene = scene_of(pool, "Island")._replace(graveyard=[pool.find("Riftstone Portal").front])
    assert menu(scene) == "G U W"


@pytest.mark.parametrize("name", ["Captivating Crossroads", "Forsaken Crossroads", "Rising Chicane"])
def test_some_lands_enter_tapped_only_for_the_starting_player(pool, name):
    face, scene = pool.find(name).front, scene_of(pool, "Island")
    assert [arrival(face, scene._replace(went_first=first)).tapped for first in (True, False)] == [
        True,
        False,
    ]
