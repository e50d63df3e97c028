import pytest

from kg.cards.reading.reader import read_ramp
from kg.cards.reading.wording import ramp_text
from kg.mana.colours import ANY_COLOUR, B, C, G, R, U, W
from kg.mana.ramp import Ramp


def ramp(pool, name):
    return read_ramp(pool.find(name).front, W | G, 3)


@pytest.mark.parametrize(
    ("name", "does"),
    [
        ("Sol Ring", Ramp((C, C))),
        ("Mox Pearl", Ramp((W,))),
        ("Arcane Signet", Ramp((W | G,))),
        ("Izzet Signet", Ramp((U | R,))),
        ("Talisman of Dominance", Ramp((U | B | C,))),
        ("Worn Powerstone", Ramp((C, C), ready=False)),
        ("Birds of Paradise", Ramp((ANY_COLOUR,), ready=False)),
        ("Wild Growth", Ramp((G,), ready=False)),
        ("Dark Ritual", Ramp(burst=(B, B, B))),
        ("Mana Vault", Ramp(burst=(C, C, C))),
        ("Lotus Petal", Ramp(treasures=1, leaves=True)),
        ("Prosperous Innkeeper", Ramp(treasures=1)),
        ("Big Score", Ramp(treasures=2)),
        ("Azusa, Lost but Seeking", Ramp(drops_each_turn=2)),
        ("Explore", Ramp(drops_now=1)),
        ("Growth Spiral", Ramp(drops_now=1)),
    ],
)
def test_ramp_is_read_from_its_text(pool, name, does):
    assert ramp(pool, name)._replace(caveat="") == does


@pytest.mark.parametrize(
    ("name", "number", "tapped", "to_hand", "sacrifices", "activation"),
    [
        ("Rampant Growth", 1, True, 0, 0, 0),
        ("Nature's Lore", 1, False, 0, 0, 0),
        ("Cultivate", 1, True, 1, 0, 0),
        ("Planar Engineering", 4, True, 0, 2, 0),
        ("Harrow", 2, False, 0, 1, 0),
        ("Springbloom Druid", 2, True, 0, 1, 0),
        ("Sakura-Tribe Elder", 1, True, 0, 0, 0),
        ("Wayfarer's Bauble", 1, True, 0, 0, 2),
    ],
)
def test_a_land_search_says_how_many_and_at_what_price(
    pool, name, number, tapped, to_hand, sacrifices, activation
):
    read = ramp(pool, name)
    assert (read.search.number, read.search.tapped, read.search.to_hand) == (number, tapped, to_hand)
    assert (read.sacrifices, read.activation) == (sacrifices, activation)


@pytest.mark.parametrize(
    "name", ["Path to Exile", "An Offer You Can't Refuse", "Grizzly Bears", "Lay of the Land"]
)
def test_mana_for_someone_else_and_a_land_in_hand_are_not_ramp(pool, name):
    assert ramp(pool, name) is None


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Waste Not", "an opponent discards"),
        ("Seedguide Ash", "dies"),
        ("Fall of the Thran", "graveyard"),
        ("Rewind", "opponent's card"),
        ("Contested Game Ball", "takes an ability"),
        ("Prismatic Geoscope", "takes an ability"),
        ("Lion's Eye Diamond", "Discard your hand"),
        ("Chromatic Star", "adds none"),
        ("Joraga Treespeaker", "level counters"),
        ("Geosurge", "only for certain things"),
        ("Jeweled Lotus", "only for certain things"),
        ("Mana Drain", "opponents"),
    ],
)
def test_ramp_that_is_left_out_does_nothing_and_says_why(pool, name, reason):
    read = ramp(pool, name)
    assert reason in read.skipped
    assert read._replace(skipped="", unread="") == Ramp()


@pytest.mark.parametrize(
    ("name", "does"),
    [
        ("Lotus Cobra", "For each land that enters: one mana of any colour."),
        ("Storm-Kiln Artist", "For each instant or sorcery spell cast: 1 Treasure."),
        ("Rashmi and Ragavan", "For a turn's first spell cast: 1 Treasure."),
        ("Old Gnawbone", "Each later turn: 7 Treasures."),
        ("Goldspan Dragon", "Each turn: 1 Treasure."),
        ("Black Market Connections", "Each later turn: 1 Treasure."),
        ("Binding the Old Gods", "1 turn later: finds a Forest, tapped."),
        ("Elvish Archdruid", "Each later turn: {G}, times the number of Elves you control."),
        ("Mox Opal", "Each turn: one mana of any colour, if you control at least 3 artifacts."),
        ("Ashnod's Altar", "Each later turn: {C}{C}, for sacrificing a creature."),
        ("Fertilid", "For {2} left over at a turn's end, 2 times in all: finds a basic land, tapped."),
        ("Nyxbloom Ancient", "Each later turn: each land's mana 2 more times."),
        ("Magma Opus", "Is used from the hand, for {U/R}{U/R}. Counts as 1 Treasure."),
        ("Azula, On the Hunt", "Each later turn: {R}{R}, for instant spells only."),
    ],
)
def test_ramp_that_triggers_or_counts_says_when_and_what(pool, name, does):
    assert " ".join(ramp_text(ramp(pool, name))) == does
