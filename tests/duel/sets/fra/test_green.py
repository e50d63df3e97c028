from kg.duel.places import END_COMBAT, FIRST_MAIN, UPKEEP
from tests.duel.sets.fra.scene import Scene


def test_arcane_amphisbaena_empowers():
    Scene("hand: Arcane; mana: GG").play("Arcane").shows("field: Arcane, Jace[loyalty=2]")


def test_bestial_incursion_makes_a_beast_twice():
    Scene("hand: Bestial; field: 10 Forest").play("Bestial").play("Bestial").shows(
        "field: 2 Beast; exile: Bestial"
    )


def test_budding_insurgent_draws_only_for_a_legendary_enchantment():
    Scene("field: Budding | field: Way of the Mentor").use("Budding").shows("field:; hand: Plains | field:")
    Scene("field: Budding | field: The Echoverse").use("Budding").shows("field:; hand: | field:")


def test_carnivorous_cultivator_buries_a_land_and_brings_it_back():
    scene = (
        Scene("hand: Carnivorous; mana: GGG; field: Samut Haz").play("Carnivorous").play("Enroot", "Plains")
    )
    scene.shows("graveyard: Plains").hit("Carnivorous").shows("hand: Plains | life: 18")


def test_compel_brutality_bites_with_power_or_loyalty():
    line = "hand: Compel; mana: GG; field: Cadet, Jace[loyalty=3] | field: Dragon"
    Scene(line).play("Compel", 0).shows("field: Cadet, Jace[loyalty=3] | field: Dragon[damage=2]")
    Scene(line).play("Compel", 1).shows("field: Cadet, Jace[loyalty=3] | field: Dragon[damage=3]")


def test_compel_brutality_does_nothing_once_the_biter_is_gone():
    scene = Scene("hand: Compel; mana: GG; field: Beast | field: Dragon; hand: Unsummon; mana: U").play(
        "Compel", resolve=False
    )
    scene.play("Unsummon", "Beast", seat=1).shows("| field: Dragon")


def test_flourishing_grapple_blanks_and_bites():
    Scene("hand: Flourishing; mana: G; field: Cadet | field: Dragon, Beast").play("Flourishing").shows(
        "field: Cadet | field: Dragon[damage=2 -flying], Beast"
    )


def test_gardenize_turns_deaths_into_mana():
    scene = (
        Scene("field: Gardenize[charge=1], Cadet; hand: Last Gasp; mana: BB")
        .play("Last Gasp")
        .shows("field: Gardenize[charge=2]")
    )
    scene.to(FIRST_MAIN).shows("pool:").to(FIRST_MAIN).shows("pool: GG")


def test_greenhouse_propagator_makes_mana_and_gains_for_others():
    Scene("field: Greenhouse; hand: Sureshot; mana: W").play("Sureshot").shows(
        "field: Greenhouse[tapped], Sureshot; life: 21"
    )


def test_heartwood_crafter_pays_for_its_spell_but_not_for_one_in_hand():
    Scene("hand: Heartwood Cr; mana: G").play("Heartwood Cr").shows("field: Heartwood Cr[prepared]")
    scene = Scene("field: Heartwood Cr[prepared]; hand: Budding; mana: GG")
    assert not scene.allows("Budding")
    scene.play("Soul Tether").shows("field: Heartwood Cr[tapped], Heartwood")


def test_hexhaven_invigorator_finds_a_land_for_each_damage():
    scene = Scene("field: Hexhaven Inv; hand: No Adm; mana: RR").play(
        "No Adm", "Hexhaven", "yes", "Plains", "Plains", "Plains"
    )
    scene.shows("lands: 2 Mountain[tapped], 3 Plains[tapped]")


def test_hexhaven_invigorator_triggers_once_for_two_blockers():
    scene = (
        Scene("field: Hexhaven Inv | field: 2 Illusion")
        .attack("Hexhaven Inv")
        .block(*[("Illusion", "Hexhaven Inv")] * 2)
    )
    scene.to(END_COMBAT, "yes", "Plains", "Plains").shows("lands: 2 Plains[tapped]")


def test_hungering_puppetbeast_eats_its_heartwood():
    Scene("hand: Hungering; mana: GGGGGG").play("Hungering").use("Hungering", "haste").shows(
        "field: Hungering[+1/+1=1 haste]"
    )


def test_hunters_axe_offers_a_keyword_on_attack():
    scene = (
        Scene("field: Hunter's Axe, Cadet; mana: GG").use("Hunter's Axe").attack("Cadet", answers=["trample"])
    )
    scene.shows("field: Hunter's Axe[on=Cadet], Cadet[4/2 tapped trample]")


def test_inspired_tethermage_grows_with_loyalty_added():
    Scene("field: Inspired; mana: GGGGGG").use("Inspired").shows("field: Inspired[+1/+1=1], Jace[loyalty=2]")
    Scene("field: Inspired, The Theorist").use("The Theorist", ability=0).shows(
        "field: Inspired[+1/+1=1], The Theorist[loyalty=4], Illusion"
    )
    Scene("field: Inspired; hand: Ajani Res; mana: WW").play("Ajani Res").shows(
        "field: Inspired[+1/+1=1], Ajani Res[loyalty=2]"
    )


def test_omnipresence_waives_costs_up_to_your_creature_count():
    scene = Scene("field: Omnipresence, 2 Cadet; hand: Campus, Shatterwing")
    assert not scene.allows("Shatterwing")
    scene.play("Campus").play("Shatterwing").shows("hand:")


def test_puppet_crafting_animates_and_returns():
    scene = Scene("hand: Puppet; mana: GG; field: Murmuring[tapped]").play("Puppet")
    scene.shows("field: Puppet[on=Murmuring], Murmuring[5/5 tapped]")
    Scene("graveyard: Puppet; mana: GGGGG").use("Puppet").shows("hand: Puppet")
    assert not Scene("hand: Puppet; mana: GG; field: Cadet, Ferocity[on=Cadet]").allows("Puppet")


def test_restore_with_empathy_returns_a_permanent_card():
    Scene("hand: Restore; mana: GGG; graveyard: Island, Unsummon").play("Restore").shows(
        "hand: Island; life: 24"
    )


def test_simulacrum_shaper_ramps_and_then_draws():
    scene = (
        Scene("hand: Simulacrum, Last Gasp; mana: GGGBB")
        .play("Simulacrum", "yes", "Plains")
        .play("Last Gasp")
    )
    scene.shows("hand: Plains; lands: 3 Forest[tapped], 2 Swamp[tapped], Plains[tapped]")


def test_something_worth_saving_keeps_a_permanent_of_the_four():
    scene = Scene("hand: Something; mana: GG; library: Unsummon, Campus, 3 Plains").play(
        "Something", "Campus"
    )
    scene.shows("hand: Campus; library: Plains; life: 21")


def test_sureshot_sower_is_discarded_to_destroy_a_flier():
    Scene("hand: Sureshot; mana: GGGG | field: Dragon, Beast").use("Sureshot").shows(
        "graveyard: Sureshot | field: Beast"
    )


def test_tarmogoyf_counts_types_in_both_graveyards():
    Scene("field: Tarmogoyf; graveyard: Island, Plains, Unsummon | graveyard: Keeper").shows(
        "field: Tarmogoyf[4/5]"
    )
    Scene("field: Tarmogoyf; graveyard: Island, Campus; hand: No Adm; mana: RR").play(
        "No Adm", "Tarmogoyf"
    ).shows("field: Tarmogoyf[3/4 damage=3], Jace[loyalty=1]")


def test_tethermages_advantage_pumps_and_untaps():
    Scene("hand: Tethermage's; mana: G; field: Cadet[tapped]").play("Tethermage's").shows(
        "field: Cadet[4/4 reach]"
    )


def test_verdant_kraken_makes_a_forest_in_each_upkeep():
    scene = (
        Scene("field: Verdant; hand: Tethermage's")
        .to(UPKEEP)
        .shows("field: Verdant, Forest Tentacle | field:")
    )
    assert not scene.allows("Tethermage's")
    assert scene.to(UPKEEP).shows("field: Verdant, 2 Forest Tentacle").allows("Tethermage's")


def test_vinelasher_adept_gives_three_counters_or_cycles():
    Scene("hand: Vinelasher; mana: GGGGGG").play("Vinelasher").shows("field: Vinelasher[+1/+1=3]")
    Scene("hand: Vinelasher; mana: UU").use("Vinelasher", "Plains").shows("hand: Plains")


def test_wrecking_gecko_pumps_and_has_ward_two():
    Scene("field: Wrecking, 8 Forest").use("Wrecking").shows("field: Wrecking[9/9 trample]")
    Scene("hand: Unsummon; mana: UU | field: Wrecking").play("Unsummon").shows("| field: Wrecking")
    Scene("hand: Unsummon; mana: UUU | field: Wrecking").play("Unsummon", "yes").shows("| field:")
