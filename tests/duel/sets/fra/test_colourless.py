from kg.duel.places import EXILE, FIRST_MAIN, UPKEEP
from tests.duel.sets.fra.scene import Scene


def test_emrakul_the_exigent_doom_boosts_a_land_until_it_is_cast_from_exile():
    scene = Scene("hand: 2 Emrakul; field: 9 Forest").use("Emrakul", "Forest").shows("exile: Emrakul")
    scene.to(FIRST_MAIN).to(FIRST_MAIN).play_from(EXILE, "Emrakul").shows("field: Emrakul; lands: 9 Forest")
    assert not scene.allows("Emrakul", "Cast")


def test_emrakul_the_exigent_doom_has_a_ward_of_three_permanents():
    Scene("hand: Unsummon; mana: UU | field: Emrakul").play("Unsummon").shows("| field: Emrakul")
    Scene("hand: Unsummon; mana: UUU | field: Emrakul").play("Unsummon", "yes").shows(
        "lands: | hand: Emrakul"
    )


def test_afterthought_sentry_flies_and_exiles_from_a_graveyard():
    scene = (
        Scene("field: Afterthought; mana: WW | graveyard: Campus")
        .use("Afterthought")
        .attack("Afterthought", answers=["Campus"])
    )
    scene.shows("field: Afterthought[tapped flying] | exile: Campus")


def test_archive_arbiter_destroys_a_noncreature_or_gains_four():
    line = "hand: Archive; mana: WWWWWW | field: Ajani Res, Thopter"
    Scene(line).play("Archive", 0).shows("| field: Thopter")
    Scene(line).play("Archive", 1).shows("life: 24")


def test_codie_ravenous_codex_prepares_all_and_copies_their_spells():
    scene = (
        Scene("field: Codie, Hallway, Cadet; mana: WUBRGR")
        .use("Codie")
        .shows("field: Codie[tapped], Hallway[prepared], Cadet")
    )
    scene.play("Vicious").shows("| life: 18")
    Scene("field: Codie; hand: Protege; mana: UUUU").play("Protege").shows("hand: Plains")


def test_the_echoverse_fulcrum_loots_and_then_destroys_all_creatures():
    scene = (
        Scene("hand: The Echoverse; field: 7 Plains, Cadet | field: Campus")
        .play("The Echoverse")
        .use("The Echoverse")
    )
    scene.shows("field:; graveyard: Plains; exile: The Echoverse | field:")


def test_eye_of_jace_drains_at_seven_cards():
    line = "field: Eye of Jace; graveyard: 6 Island"
    Scene(line, active=1).to(UPKEEP, "done").shows("field: Eye of Jace")
    Scene(line, active=1).to(UPKEEP, "Plains").shows("field:; life: 22 | life: 18")


def test_keeper_of_the_quiet_hour_empowers():
    Scene("hand: Keeper; mana: WWW").play("Keeper").shows("field: Keeper, Jace[loyalty=2]")


def test_living_library_shuffles_a_creature_away():
    Scene("field: Living, 6 Plains | field: Campus; library:").use("Living").shows(
        "graveyard: Living | field:; library: Campus"
    )


def test_medics_kitesail_gives_flying_and_life():
    scene = Scene("field: Medic, Cadet; mana: WW").use("Medic").attack("Cadet")
    scene.shows("field: Medic[on=Cadet], Cadet[3/2 flying tapped]; life: 21")


def test_murmuring_volume_makes_any_colour_or_rummages():
    Scene("field: Murmuring; hand: Blessed").play("Blessed").shows("field: Murmuring[tapped], Blessed")
    Scene("field: Murmuring; hand: Island; mana: WW").use("Murmuring").shows(
        "hand: Plains; graveyard: Island"
    )
    assert not Scene("field: Murmuring; hand: Island; mana: W").allows("Murmuring")
