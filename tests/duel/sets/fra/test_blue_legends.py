from kg.duel.places import END_COMBAT, END_STEP, FIRST_MAIN, LIBRARY
from tests.duel.sets.fra.scene import Scene


def test_arni_humble_scribe_untaps_for_nontoken_creatures():
    scene = (
        Scene("field: Arni Hum; hand: Campus; mana: WW")
        .use("Arni Hum", "Plains")
        .shows("field: Arni Hum[tapped]; graveyard: Plains")
    )
    scene.play("Campus").shows("field: Arni Hum, Campus")
    Scene("field: Arni Hum[tapped]; hand: Bestial; mana: GGGG").play("Bestial").shows(
        "field: Arni Hum[tapped], Beast"
    )


def test_chandra_chill_of_compliance_has_four_abilities():
    Scene("field: Chandra Chill; library: Unsummon").use("Chandra Chill", "Unsummon", ability=0).shows(
        "hand: Unsummon"
    )
    Scene("field: Chandra Chill; library: Campus").use("Chandra Chill", "Campus", ability=0).shows(
        "graveyard: Campus"
    )
    scene = Scene("field: Chandra Chill; hand: Eye of Jace, Diviner").use("Chandra Chill", ability=1)
    assert (scene.allows("Eye of Jace"), scene.allows("Diviner")) == (True, False)
    Scene("field: Chandra Chill | field: Cadet").use("Chandra Chill", 2, ability=2).shows(
        "field: Chandra Chill[loyalty=1] | field: Cadet[tapped stun=2]"
    )
    Scene("field: Chandra Chill[loyalty=6], Cadet; hand: Campus; mana: WW").use(
        "Chandra Chill", ability=3
    ).play("Campus").shows("hand: Plains")


def test_fblthp_impossibly_lost_draws_two_and_goes_home_or_wins():
    scene = (
        Scene("field: Fblthp Imp, Cadet, Beast; library: 3 Plains")
        .hit("Cadet", "Beast")
        .shows("hand: 2 Plains | life: 14")
    )
    assert sorted(scene.names(LIBRARY)) == ["Fblthp, Impossibly Lost", "Plains"]
    assert Scene("field: Fblthp Imp; library: Plains").hit("Fblthp Imp").winner == 0


def test_geist_of_saint_thalia_cheapens_noncreature_spells():
    scene = Scene("field: Geist; hand: Icy, Cryotheory; mana: U")
    assert (scene.allows("Icy"), scene.allows("Cryotheory")) == (True, False)


def test_hapatra_the_desert_frost_stuns_and_untaps():
    scene = Scene("hand: Hapatra the Desert Fr; field: 7 Island | field: Cadet").play(
        "Hapatra the Desert Fr", "Cadet"
    )
    scene.shows("| field: Cadet[tapped stun=1]").use("Hapatra the Desert Fr", "Cadet").shows(
        "| field: Cadet[tapped]"
    )


def test_jace_reality_sculptor_empowers_shields_and_exiles_a_library():
    Scene("field: Jace Real; mana: UUW").use("Jace Real", ability=0).shows(
        "field: Jace Real[loyalty=6], Jace[loyalty=2]"
    )
    scene = (
        Scene("field: Jace Real | field: Yargle Glu")
        .use("Jace Real", ability=1)
        .to(FIRST_MAIN)
        .hit("Yargle Glu")
        .shows("life: 16")
    )
    scene.to(FIRST_MAIN).to(FIRST_MAIN).hit("Yargle Glu").shows("life: 7")
    line = "field: Jace Real, Jace[loyalty={}] | library: 3 Plains, Island"
    Scene(line.format(20)).use("Jace Real", ability=2).shows("| library: Island; exile: 3 Plains")
    assert not Scene(line.format(19)).allows("Jace Real", "bottom")


def test_lyra_tolarian_archangel_makes_an_angel_after_three_draws():
    scene = (
        Scene("field: Lyra Tol, Arni Hum; mana: UUUUU")
        .use("Lyra Tol")
        .use("Arni Hum")
        .hit("Lyra Tol")
        .to(END_STEP)
    )
    scene.shows("field: Lyra Tol[tapped], Arni Hum[tapped], Angel; hand: 2 Plains | life: 17")
    Scene("field: Lyra Tol; hand: Cast Away; mana: BBB").play("Cast Away").to(END_STEP).shows(
        "field: Lyra Tol; life: 18 | life: 18"
    )


def test_proft_consulting_detective_pays_two_after_a_surveil():
    Scene("field: Proft Con, Jace[loyalty=1]; mana: UU").use("Jace", "done", "yes").shows(
        "field: Proft Con[+1/+1=1]; hand: Plains"
    )


def test_ruric_thar_biomagus_has_prowess_twice_and_draws_when_they_target_him():
    Scene("field: Ruric Thar Bio; hand: Tethermage's; mana: G").play("Tethermage's").shows(
        "field: Ruric Thar Bio[8/10 reach]; hand:"
    )
    Scene("hand: Unsummon; mana: U | field: Ruric Thar Bio").play("Unsummon").shows(
        "| hand: Ruric Thar Bio, Plains"
    )


def test_samut_tyrant_of_naktamun_gives_split_second():
    line = "field: Samut Tyr; hand: Protege, Cryotheory; mana: UUUU | hand: Unsummon; mana: U"
    assert not Scene(line).play("Protege", resolve=False).allows("Unsummon", seat=1)
    assert Scene(line).play("Cryotheory", resolve=False).allows("Unsummon", seat=1)


def test_tetsuko_umezawa_fugitive_sneaks_by_power_or_toughness():
    line = "field: Tetsuko Umezawa Fug, Campus, Cadet | field: Beast"
    assert not Scene(line).attack("Tetsuko Umezawa Fug", "Campus").may_block()
    assert Scene(line).attack("Cadet").may_block()


def test_traxos_academy_guardian_is_cheaper_after_a_noncreature_spell():
    scene = (
        Scene("hand: Traxos Aca, 2 Eye of Jace; mana: UUUU")
        .play("Eye of Jace")
        .play("Traxos Aca")
        .play("Eye of Jace")
    )
    scene.shows("field: Traxos Aca[2/6], 2 Eye of Jace")
    assert not Scene("hand: Traxos Aca; mana: UUU").allows("Traxos Aca")


def test_way_of_the_cryomancer_copies_the_next_spell_alone():
    scene = (
        Scene("hand: Way of the Cryo, 2 Twinned; field: 7 Island")
        .play("Way of the Cryo")
        .use("Jace", ability="copy")
    )
    scene.play("Twinned").shows("hand: Twinned, 3 Plains; field: Way of the Cryo, Jace[loyalty=2]")
    scene.play("Twinned").shows("hand: 4 Plains")


def test_way_of_the_cryomancer_lets_the_copy_take_a_new_target():
    scene = Scene("hand: Unsummon; mana: U; field: Way of the Cryo, Jace[loyalty=3] | field: Campus, Graft")
    scene.use("Jace", ability="copy").play("Unsummon", "Campus", "Graft").shows("| hand: Campus, Graft")


def test_way_of_the_mind_sculptor_draws_for_two_loyalty_or_more():
    line = "hand: Way of the Mind; mana: UUUUU"
    Scene(line).play("Way of the Mind").use("Jace", ability="Draw").shows(
        "field: Way of the Mind, Jace[loyalty=2]; hand: 2 Plains"
    )
    Scene(line).play("Way of the Mind").use("Jace", "done", ability="Surveil").shows("hand:")


def test_yargle_goliath_of_otaria_outlasts_a_dragon():
    scene = (
        Scene("field: Yargle Gol | field: Dragon")
        .attack("Yargle Gol")
        .block(("Dragon", "Yargle Gol"))
        .to(END_COMBAT)
    )
    scene.shows("field: Yargle Gol[tapped damage=5] | field: Dragon[damage=3]")


def test_yuriko_hope_from_the_shadows_shrinks_or_surveils_two():
    line = "hand: Yuriko Hope; mana: U; graveyard: 3 Swamp; library: Island, Forest, Plains | field: Beast"
    Scene(line).play("Yuriko Hope", 0, "Beast").shows("| field: Beast[1/4]")
    Scene(line).play("Yuriko Hope", 1, "Island", "done").shows("library: Forest, Plains")
    Scene(line).play("Yuriko Hope", 1, "done", "Forest").shows("library: Forest, Island, Plains")
