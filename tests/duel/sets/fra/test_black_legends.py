from kg.duel.places import END_STEP, FIRST_MAIN, UPKEEP
from tests.duel.sets.fra.scene import Scene


def test_danitha_spear_of_agony_grows_when_you_target_them_or_theirs():
    scene = (
        Scene("field: Danitha Spear; hand: Solve, Unsummon; mana: BBU | field: Cadet")
        .play("Unsummon", "Cadet")
        .play("Solve")
    )
    scene.shows("field: Danitha Spear[+1/+1=2], Jace[loyalty=1]")
    Scene("field: Danitha Spear, Cadet; hand: Unsummon; mana: U").play("Unsummon", "Cadet").shows(
        "field: Danitha Spear"
    )


def test_gallia_tragic_host_returns_at_the_cost_of_another_creature():
    Scene("graveyard: Gallia Tra, Rank Rat; mana: BBBBB").use("Gallia Tra").shows(
        "field: Gallia Tra[tapped +1/+1=1]; exile: Rank Rat"
    )
    assert not Scene("graveyard: Gallia Tra; mana: BBBBB").allows("Gallia Tra")


def test_garruk_veiled_butcher_exiles_their_dead_and_has_three_abilities():
    scene = (
        Scene("field: Garruk Vei | field: Dragon")
        .use("Garruk Vei", "Dragon", ability=0)
        .to(END_STEP)
        .to(END_STEP)
    )
    scene.shows("field: Garruk Vei[loyalty=7] | field: Dragon[1/4]").to(UPKEEP).shows("| field: Dragon")
    scene = Scene("field: Garruk Vei, Campus | field: Apex").use("Garruk Vei", ability=1)
    scene.shows("field: Garruk Vei[loyalty=3], Beast; graveyard: Campus | exile: Apex")
    Scene("field: Garruk Vei | field: Campus").use("Garruk Vei", ability=1).shows(
        "field: Garruk Vei[loyalty=3]"
    )
    Scene("field: Garruk Vei | hand: Campus, Island").use("Garruk Vei", ability=2).shows(
        "hand: Plains | hand:"
    )
    Scene("field: Garruk Vei | hand: 2 Campus").use("Garruk Vei", ability=2).shows("hand: | hand:")


def test_gideon_the_oathless_punishes_creatures_and_loyalty_and_has_ward():
    Scene("hand: Mindseeker; mana: UUU | field: Gideon the").play("Mindseeker").use(
        "Jace", ability="Draw"
    ).shows("life: 18")
    Scene("hand: Unsummon; mana: U | field: Gideon the").play("Unsummon").shows("| field: Gideon the")
    Scene("hand: Unsummon, Island; mana: U | field: Gideon the").play("Unsummon", "yes").shows(
        "hand: | field:"
    )


def test_liliana_the_repentant_mills_and_reanimates_once():
    scene = Scene("field: Liliana the Rep, 12 Swamp; graveyard: Ajani Res, Rank Rat").use(
        "Liliana the Rep", "Ajani"
    )
    scene.shows("field: Liliana the Rep[+1/+1=1], Ajani Res[loyalty=2]; graveyard: Rank Rat, 2 Plains")
    assert not scene.to(FIRST_MAIN).to(FIRST_MAIN).allows("Liliana the Rep")


def test_loot_the_anomaly_hits_harder_as_his_power_falls():
    Scene("field: Loot the Ano, Cadet; graveyard: 7 Island").use("Loot the Ano").hit("Loot the Ano").shows(
        "field: Loot the Ano[-4/4 tapped] | life: 16"
    )
    assert not Scene("field: Loot the Ano, Cadet; graveyard: 6 Island").allows("Loot the Ano")


def test_mabel_bitter_recluse_removes_up_to_three_counters():
    Scene("hand: Mabel Bit; mana: B | field: Jace[loyalty=5]").play(
        "Mabel Bit", "loyalty", "loyalty", "loyalty"
    ).shows("| field: Jace[loyalty=2]")


def test_massacre_girl_most_wanted_drains_for_deaths_and_grows_by_it():
    Scene("field: Massacre, Jace[loyalty=1]").use("Jace", "done").shows(
        "field: Massacre[+1/+1=1]; life: 21 | life: 19"
    )


def test_massacre_girl_most_wanted_sees_those_who_die_with_her():
    scene = Scene("field: Massacre[damage=1], 2 Cadet; hand: Rise; mana: BBBBB").play("Rise", 1)
    scene.shows("field:; life: 22 | life: 18")


def test_proft_sinister_mastermind_needs_threshold_or_is_discarded():
    assert not Scene("hand: Proft Sin; mana: BBB; graveyard: 6 Island").allows("Proft Sin", "Cast")
    Scene("hand: Proft Sin; mana: BBB; graveyard: 7 Island").play("Proft Sin").shows("field: Proft Sin")
    Scene("hand: Proft Sin; mana: B | field: Beast").use("Proft Sin").shows(
        "graveyard: Proft Sin | field: Beast[1/3]"
    )


def test_teyo_diamondblade_mage_gives_deathtouch_and_a_fitting_counter():
    line = "hand: Teyo Dia; mana: BBBB; field: Jace[loyalty=1]"
    Scene(line).play("Teyo Dia", "Teyo").shows("field: Teyo Dia[+1/+1=1 deathtouch], Jace[loyalty=1]")
    Scene(line).play("Teyo Dia", "Jace").shows("field: Teyo Dia, Jace[loyalty=2 deathtouch]")


def test_tinybones_pocket_nuisance_pings_once_for_each_discarding():
    Scene("hand: Tinybones; mana: BBB | hand: Island").play("Tinybones").shows("| hand:; life: 19")
    Scene("field: Tinybones; hand: Seasoned; mana: UUU").play("Seasoned").shows("| life: 19")


def test_way_of_the_deathbringer_trades_a_creature_for_a_beast():
    scene = (
        Scene("hand: Way of the Death; mana: BBB; field: Cadet")
        .play("Way of the Death")
        .use("Jace", "yes", ability="Beast")
    )
    scene.shows("field: Way of the Death, Jace[loyalty=3], Beast")


def test_way_of_the_necromancer_turns_deaths_into_loyalty():
    scene = (
        Scene("hand: Way of the Necro, Last Gasp; mana: BBBB; field: Cadet")
        .play("Way of the Necro")
        .play("Last Gasp")
    )
    scene.shows("field: Way of the Necro, Jace[loyalty=3]")


def test_winter_tormented_loner_trades_sacrifices_and_grows_by_the_graveyard():
    scene = Scene("hand: Winter Tor; mana: BBB; field: Ajani Res; graveyard: Rank Rat, Island | field: Beast")
    scene.play("Winter Tor", "yes", "Ajani").shows("field: Winter Tor[2/3] | field:")


def test_yargle_glutton_of_urborg_hits_for_nine():
    Scene("field: Yargle Glu").hit("Yargle Glu").shows("| life: 11")
