import pytest

from kg.duel.places import FIRST_MAIN, SECOND_MAIN, UPKEEP
from tests.duel.sets.fra.scene import Scene

ONE_DROPS = {
    "W": "Liliana the Fault",
    "U": "Diviner",
    "B": "Mabel Bitter",
    "R": "Pompous",
    "G": "Hunter's Axe",
}
NEEDS_A_PLANESWALKER = {
    "Dedicated Commons": "WR",
    "Fatehold Annex": "WU",
    "Formidable Commons": "BG",
    "Innovative Commons": "UR",
    "Konstrari Annex": "RG",
    "Meticulous Commons": "WB",
    "Stingerquill Annex": "BR",
    "Theorix Annex": "UB",
    "Transformative Commons": "UG",
    "Vigorbloom Annex": "WG",
}
NEEDS_TWO_LANDS = {
    "Deserted Beach": "WU",
    "Haunted Ridge": "BR",
    "Overgrown Farmland": "WG",
    "Rockfall Vale": "RG",
    "Shipwreck Marsh": "UB",
}


def colours_of(land):
    return "".join(
        colour for colour, card in ONE_DROPS.items() if Scene(f"field: {land}; hand: {card}").allows(card)
    )


@pytest.mark.parametrize("card", NEEDS_A_PLANESWALKER)
def test_a_common_dual_land_is_untapped_beside_your_planeswalker(card):
    Scene(f"hand: {card} | field: Jace[loyalty=1]").play(card).shows(f"field: {card}[tapped]")
    Scene(f"hand: {card}; field: Jace[loyalty=1]").play(card).shows(f"field: {card}, Jace[loyalty=1]")
    assert colours_of(card) == NEEDS_A_PLANESWALKER[card]


@pytest.mark.parametrize("card", NEEDS_TWO_LANDS)
def test_a_rare_dual_land_is_untapped_beside_two_lands(card):
    Scene(f"hand: {card}; mana: W | mana: WW").play(card).shows(f"field: {card}[tapped]")
    Scene(f"hand: {card}; mana: WW").play(card).shows(f"field: {card}")
    assert colours_of(card) == NEEDS_TWO_LANDS[card]


def test_hall_of_echoes_copies_even_a_legend_for_the_turn():
    scene = Scene("field: Hall of, Yargle Glu; mana: WWWWW").use("Hall of").shows("field: 2 Yargle Glu")
    scene.hit("Yargle Glu", "Yargle Glu").to(UPKEEP).shows(
        "field: Hall of[tapped], Yargle Glu[tapped] | life: 2"
    )
    Scene("field: Hall of; hand: Eye of Jace").play("Eye of Jace").shows(
        "field: Hall of[tapped], Eye of Jace"
    )


def test_hexhaven_dueling_arena_prepares_an_attacker_for_less():
    scene = Scene("field: Hexhaven Duel, Hallway; mana: WW")
    assert not scene.allows("Hexhaven Duel")
    scene.hit("Hallway").to(SECOND_MAIN).use("Hexhaven Duel").shows(
        "field: Hexhaven Duel[tapped], Hallway[tapped prepared] | life: 18"
    )
    Scene("field: Hexhaven Duel, Hallway; mana: WWWW", active=1).use("Hexhaven Duel").shows(
        "field: Hexhaven Duel[tapped], Hallway[prepared]"
    )


def test_hexhaven_dueling_arena_makes_colourless_mana():
    assert Scene("field: Hexhaven Duel; hand: Eye of Jace").allows("Eye of Jace")
    assert colours_of("Hexhaven Duel") == ""


def test_roiling_canopy_pumps_from_the_sixth_forest():
    line = "hand: Forest; field: Roiling, Cadet, {} Forest"
    Scene(line.format(4)).play("Forest").shows("field: Roiling, Cadet")
    Scene(line.format(5)).play("Forest").shows("field: Roiling, Cadet[5/5]")
    Scene("hand: Roiling").play("Roiling").shows("field: Roiling[tapped]")
    assert colours_of("Roiling") == "G"


def test_room_of_refuge_makes_the_chosen_colour_and_becomes_two_counters():
    scene = (
        Scene("hand: Room, Pompous, Diviner")
        .play("Room", "red")
        .shows("field: Room[tapped]")
        .to(FIRST_MAIN)
        .to(FIRST_MAIN)
    )
    assert (scene.allows("Pompous"), scene.allows("Diviner")) == (True, False)
    Scene("field: Room[colour=G], Cadet; mana: WWWWW").use("Room").shows("field: Cadet[+1/+1=2]")


def test_theorists_sanctum_beholds_a_jace_and_empowers():
    Scene("hand: Theorist's Sanc").play("Theorist's Sanc").shows("field: Theorist's Sanc[tapped]")
    scene = (
        Scene("hand: Theorist's Sanc, The Theorist; mana: UUU")
        .play("Theorist's Sanc", "yes")
        .use("Theorist's Sanc")
    )
    scene.shows("field: Theorist's Sanc[tapped], Jace[loyalty=2]")
    assert colours_of("Theorist's Sanc") == "U"
