from kg.duel.places import FIRST_MAIN
from tests.duel.sets.fra.scene import Scene


def test_edgar_ancient_bloodlord_feeds_on_your_own():
    Scene("field: Edgar Anc, Jace[loyalty=1]; mana: WW").use("Edgar Anc").shows(
        "field: Edgar Anc[+1/+1=1 menace]; life: 21"
    )


def test_hapatra_the_desert_fang_withers_by_the_dearest_card_in_your_graveyard():
    scene = Scene(
        "hand: Hapatra the Desert Fa; mana: BBBGG; graveyard: Campus, Memory Trap | field: Dragon[+1/+1=1]"
    )
    scene.play("Hapatra the Desert Fa", "Dragon").shows("| field: Dragon[-1/-1=2]")


def test_karn_gilded_guardian_takes_any_mana_and_draws_by_colours():
    Scene("hand: Karn Gil; mana: WUBRG; field: Heartwood[tapped], Solitary, Beast").play("Karn Gil").shows(
        "hand: 3 Plains"
    )
    assert [Scene(f"hand: Karn Gil; field: {count} Plains").allows("Karn Gil") for count in (8, 9)] == [
        False,
        True,
    ]


def test_kiora_of_salt_and_sand_makes_a_leviathan_and_frees_an_attacker():
    scene = (
        Scene("field: Kiora of Salt, Jace[loyalty=8] | field: Beast")
        .use("Jace", ability="Leviathan")
        .attack("Kiora of Salt")
    )
    assert not scene.shows("field: Kiora of Salt, Leviathan").may_block()
    assert Scene("field: Kiora of Salt | field: Beast").attack("Kiora of Salt").may_block()


def test_mabel_valley_hero_grows_newcomers():
    scene = (
        Scene("hand: Mabel Val, Campus; mana: RWWWW; field: Beast").play("Mabel Val").play("Campus", "Mabel")
    )
    scene.shows("field: Mabel Val[+1/+1=2], Campus, Beast")


def test_saheeli_jewel_of_avishkar_makes_hasty_thopters():
    Scene("field: Saheeli Jew; hand: Eye of Jace; mana: U").play("Eye of Jace").shows(
        "field: Saheeli Jew, Thopter[haste], Eye of Jace"
    )


def test_tam_the_possibility_cheapens_planeswalkers_and_proliferates_by_their_types():
    Scene("field: Tam the; hand: Ajani Res; mana: W").play("Ajani Res").shows(
        "field: Tam the, Ajani Res[loyalty=2]"
    )
    scene = Scene("field: Tam the, Ajani Res, Jace[loyalty=1], The Theorist; mana: WUBRG").use(
        "Tam the", "Ajani", "Jace", "done", "Ajani", "done"
    )
    scene.shows("field: Tam the[tapped], Ajani Res[loyalty=4], Jace[loyalty=2], The Theorist[loyalty=3]")


def test_vraska_soul_of_stone_makes_vigilant_sculptures_that_give_mana():
    scene = Scene("field: Vraska Soul; hand: Eye of Jace, Blessed; mana: U").play("Eye of Jace")
    assert not scene.shows("field: Vraska Soul, Eye of Jace, Sculpture[vigilance]").allows("Blessed")
    Scene("field: Sculpture; hand: Blessed").play("Blessed").shows("field: Blessed")


def test_vraska_the_cutting_glare_destroys_from_six_lands():
    line = "hand: Vraska the; mana: {} | field: Beast"
    Scene(line.format("BBGGG")).play("Vraska the").shows("| field: Beast")
    Scene(line.format("BBGGGG")).play("Vraska the").shows("| field: Treasure")


def test_karn_argent_defender_silences_artifacts_and_creatures_entering():
    scene = Scene(
        "hand: Mindseeker, Way of the Pyro; mana: UUURR; field: Liliana the Fault | field: Karn Arg"
    ).play("Mindseeker")
    scene.shows("field: Mindseeker, Liliana the Fault").play("Way of the Pyro")
    scene.shows("field: Mindseeker, Liliana the Fault, Way of the Pyro, Jace[loyalty=2]; life: 21")
    Scene("hand: Karn Arg; mana: WW; field: Liliana the Fault").play("Karn Arg").shows("life: 20")


def test_traxos_scourge_eternal_untaps_only_for_artifacts_and_creatures():
    scene = (
        Scene("field: Traxos Sco[tapped]; hand: Artifist, Eye of Jace; mana: RR", active=1)
        .to(FIRST_MAIN)
        .play("Artifist")
    )
    scene.shows("field: Traxos Sco[tapped first_strike]").play("Eye of Jace").shows(
        "field: Traxos Sco[first_strike], Eye of Jace"
    )
