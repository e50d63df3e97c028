from tests.duel.sets.fra.scene import Scene


def test_ajani_unrelenting_makes_a_cadet_before_each_ability():
    Scene("field: Ajani Unr").use("Ajani Unr", ability=0).shows(
        "field: Ajani Unr[loyalty=6], Cadet[3/2 haste]"
    )
    Scene("field: Ajani Unr, Beast; hand: 3 Island").use("Ajani Unr", ability=1).shows(
        "hand: 2 Plains; graveyard: 3 Island"
    )
    Scene("field: Ajani Unr, Campus | field: Beast").use("Ajani Unr", ability=2).shows(
        "field: Ajani Unr[loyalty=2], Cadet | field:"
    )


def test_arni_renowned_champion_borrows_a_newcomers_power():
    Scene("field: Arni Ren; hand: Campus; mana: WW").play("Campus").shows("field: Arni Ren[4/5], Campus")


def test_arni_renowned_champion_loses_nothing_to_a_negative_power():
    Scene("field: Arni Ren; hand: Loot the Ano; mana: BBB").play("Loot the Ano").shows(
        "field: Arni Ren, Loot the Ano"
    )


def test_chandra_torch_of_defiance_has_four_abilities():
    Scene("field: Chandra Torch").use("Chandra Torch", ability=0).shows("exile: Plains | life: 18")
    Scene("field: Chandra Torch; library: Campus; mana: WW").use("Chandra Torch", "yes", ability=0).shows(
        "field: Chandra Torch[loyalty=5], Campus; lands: 2 Plains[tapped]"
    )
    Scene("field: Chandra Torch").use("Chandra Torch", ability=1).shows("pool: RR")
    Scene("field: Chandra Torch | field: Dragon").use("Chandra Torch", ability=2).shows(
        "field: Chandra Torch[loyalty=1] | field: Dragon[damage=4]"
    )
    Scene("field: Chandra Torch[loyalty=7], Cadet; hand: Campus; mana: WW").use(
        "Chandra Torch", ability=3
    ).play("Campus", "opponent").shows("| life: 15")


def test_gallia_the_merrymaker_gives_a_newcomer_a_counter_and_so_haste():
    Scene("field: Gallia the, Beast; hand: Campus; mana: WWRRRR").play("Campus").use("Gallia the").shows(
        "field: Gallia the[tapped], Beast, Campus[+1/+1=1 haste]"
    )


def test_jiang_yanggu_alone_rewards_a_lone_attacker_for_each_discard():
    scene = (
        Scene("field: Jiang Yanggu Alone, Arni Hum, Cadet; hand: Island")
        .use("Arni Hum", "Plains")
        .hit("Cadet")
    )
    scene.shows("hand: Plains; graveyard: Plains, Island | life: 16")


def test_kiora_of_fire_and_ashes_makes_dragons():
    Scene("hand: Kiora of Fire; field: 14 Mountain").play("Kiora of Fire").use("Kiora of Fire").shows(
        "field: Kiora of Fire, 2 Dragon"
    )


def test_koth_the_geomancer_pings_for_lands_and_adds_red_for_mountains():
    Scene("field: Koth the; hand: Island").play("Island").shows("pool: | life: 19")
    Scene("field: Koth the; hand: Mountain").play("Mountain").shows("pool: R | life: 19")


def test_marwyn_the_clearcutter_turns_an_artifact_or_land_into_a_card():
    line = "field: Marwyn the Clear, Eye of Jace; mana: RR"
    Scene(line).use("Marwyn the Clear", "Eye").shows("hand: Plains; graveyard: Eye of Jace")
    Scene(line).use("Marwyn the Clear", "Mountain").shows("hand: Plains; lands: Mountain[tapped]")


def test_pia_determined_rebuilder_brings_a_thopter_and_pumps_by_artifacts():
    scene = Scene("hand: Pia Det; field: 9 Mountain, Eye of Jace").play("Pia Det").use("Pia Det", "Thopter")
    scene.shows("field: Pia Det, Thopter[3/1], Eye of Jace")


def test_samut_hazorets_champion_gives_your_creatures_haste():
    Scene("hand: Samut Haz; mana: RR | field: Cadet[tapped]").play("Samut Haz").hit("Samut Haz").shows(
        "| field: Cadet[tapped]; life: 18"
    )


def test_tetsuko_umezawa_pursuer_punishes_small_blockers():
    scene = Scene("field: Tetsuko Umezawa Pur, Beast | field: Campus, Cadet").attack("Beast")
    scene.block(("Campus", "Beast"), ("Cadet", "Beast")).shows("| life: 19")
    Scene("field: Tetsuko Umezawa Pur; hand: Eye of Jace; mana: R").play("Eye of Jace").hit(
        "Tetsuko Umezawa Pur"
    ).shows("| life: 14")


def test_tomik_izzet_sparkmage_adds_one_to_noncombat_damage_against_them():
    scene = (
        Scene("field: Tomik Izz; hand: Cast Away; mana: BBB").play("Cast Away").shows("life: 18 | life: 17")
    )
    scene.hit("Tomik Izz").shows("life: 18 | life: 15")
    Scene("field: Tomik Izz; hand: Fulminous; mana: RRR | field: Cadet").play("Fulminous", 0).shows(
        "| field:"
    )


def test_way_of_the_pyromancer_lets_jace_make_red_mana():
    scene = Scene("hand: Way of the Pyro; mana: RR").play("Way of the Pyro").use("Jace", ability="{R}")
    scene.shows("field: Way of the Pyro, Jace[loyalty=3]; pool: R")


def test_way_of_the_warlord_lets_jace_deal_two_and_two():
    scene = (
        Scene("hand: Way of the War; mana: RRR | field: Beast")
        .play("Way of the War")
        .use("Jace", "Beast", "opponent", ability="damage")
    )
    scene.shows("field: Way of the War, Jace[loyalty=1] | field: Beast[damage=2]; life: 18")


def test_winter_team_player_has_convoke_and_pumps_the_team():
    scene = Scene("hand: Winter Team; mana: WWW; field: Cadet, Dragon[new]").play("Winter Team")
    scene.shows("field: Winter Team, Cadet[tapped], Dragon[tapped]")
    assert not Scene("hand: Winter Team; mana: WWW; field: 2 Cadet").allows("Winter Team")
    Scene("field: Winter Team, Cadet; hand: Eye of Jace; mana: R").play("Eye of Jace").shows(
        "field: Winter Team[4/3], Cadet[3/2], Eye of Jace"
    )
