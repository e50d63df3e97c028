from kg.duel.places import BEGIN_COMBAT, END_STEP, FIRST_MAIN, SECOND_MAIN, UPKEEP
from tests.duel.sets.fra.scene import Scene


def test_aerid_konstrari_makes_heartwood_three_ways():
    Scene("hand: Aerid, Multiply; mana: RGGGBB").play("Aerid").play("Multiply").shows(
        "graveyard: Aerid, Multiply; field: 2 Heartwood"
    )
    Scene("field: Aerid, Eye of Jace; mana: GGGGGG").use("Aerid").shows(
        "field: Aerid[7/4], Eye of Jace, Heartwood"
    )


def test_avatar_of_burgeoning_echoes_empowers_on_landfall_and_grants_an_ultimate():
    scene = (
        Scene("field: Avatar, Jace[loyalty=9]; hand: Island; mana: GG")
        .play("Island")
        .use("Jace", ability="10")
    )
    scene.shows("field: Avatar[+1/+1=3], Jace[loyalty=1]")


def test_blessed_ghoul_returns_to_hand():
    Scene("graveyard: Blessed; mana: BBBW").use("Blessed").play("Blessed").shows("field: Blessed")


def test_bloombrute_draws_once_a_turn():
    scene = (
        Scene("field: Bloombrute, Ajani Res; mana: GGGWWW")
        .use("Bloombrute")
        .hit("Bloombrute")
        .shows("hand: Plains; life: 24 | life: 16")
    )
    scene.to(SECOND_MAIN).use("Ajani Res").shows("hand: Plains; life: 25 | life: 16")


def test_charge_the_sanctum_pumps_all_or_one():
    line = "hand: Charge; mana: WWW; field: Cadet, Beast"
    Scene(line).play("Charge", 0).shows("field: Cadet[4/2], Beast[6/4]")
    Scene(line).play("Charge", 1, "Cadet").shows("field: Cadet[5/3 first_strike +1/+1=1], Beast")


def test_clash_of_elements_charges_two_for_the_top():
    line = "hand: Clash; mana: UUR | field: Campus; library: Plains"
    Scene(line).play("Clash", "top").shows("| library: Campus, Plains; life: 18")
    Scene(line).play("Clash", "bottom").shows("| library: Plains, Campus")


def test_craftwork_crusher_does_two_of_three_things():
    line = "hand: Craftwork; mana: RRRRGGG | field: Dragon"
    Scene(line).play("Craftwork", 0, "Dragon").shows(
        "field: Craftwork, Cadet; hand: | field: Dragon[damage=4]"
    )
    Scene(line).play("Craftwork", 1, "Dragon").shows(
        "field: Craftwork; hand: Plains | field: Dragon[damage=4]"
    )
    Scene(line).play("Craftwork", 2).shows("field: Craftwork, Cadet; hand: Plains | field: Dragon")


def test_denzilore_fatehold_grows_the_team_on_a_surveil():
    Scene("field: Denzilore, Cadet, Jace[loyalty=1] | field: Cadet").use("Jace", "done").shows(
        "field: Denzilore[+1/+1=1], Cadet[+1/+1=1] | field: Cadet"
    )


def test_desperate_futurescribe_gives_a_counter_after_a_surveil():
    Scene("field: Desperate, Cadet").to(BEGIN_COMBAT).shows("field: Desperate, Cadet[3/3]")
    Scene("field: Desperate, Cadet, Jace[loyalty=1]").use("Jace", "done").to(BEGIN_COMBAT).shows(
        "field: Desperate, Cadet[+1/+1=1]"
    )


def test_emergency_phytomedic_enters_with_a_seed_suture():
    Scene("hand: Emergency; mana: GW").play("Emergency").play("Seed Suture").shows(
        "field: Emergency[+1/+1=1]; life: 21"
    )


def test_entrust_the_spark_trades_a_planeswalker_for_another():
    scene = Scene("hand: Entrust; mana: GGGUU; field: Jace[loyalty=1]; library: Plains, Ajani Res")
    scene.play("Entrust", "yes", "Ajani Res").shows("field: Ajani Res[loyalty=2]")
    Scene("hand: Entrust; mana: GGGUU; library: Ajani Res").play("Entrust").shows("field:")


def test_fatehold_charm_draws_bounces_or_pumps():
    line = "hand: Fatehold Charm; mana: WU; field: Campus"
    Scene(line).play("Fatehold Charm", 0).shows("hand: Plains; field: Campus, Jace[loyalty=2]")
    Scene(line).play("Fatehold Charm", 1).shows("hand: Campus")
    Scene(line).play("Fatehold Charm", 2).shows("field: Campus[4/3]")
    scene = Scene("hand: Fatehold Charm; mana: WU | hand: Ruric Thar Mage; mana: GGGGGGG", active=1)
    scene.play("Ruric Thar Mage", seat=1, resolve=False).play("Fatehold Charm", 1).shows(
        "| hand: Ruric Thar Mage"
    )


def test_fatehold_chronologist_enters_with_a_peer_review():
    Scene("hand: Fatehold Chr; mana: WWWWW").play("Fatehold Chr").play("Peer Review", "done").shows(
        "field: Fatehold Chr, Cadet"
    )


def test_ferocity_of_the_hunt_brings_the_creature_back_to_its_owner():
    scene = (
        Scene("hand: Ferocity, Last Gasp; mana: BBBB | field: Campus")
        .play("Ferocity")
        .shows("| field: Campus[4/1 deathtouch]")
    )
    scene.play("Last Gasp").shows("field: | field: Campus[tapped]")


def test_frostbite_pyromental_hits_once():
    Scene("hand: Frostbite; mana: URR").play("Frostbite").hit("Frostbite").to(END_STEP).shows(
        "hand: 2 Plains; graveyard: Frostbite | life: 16"
    )


def test_grim_repriser_returns_once_after_a_ping():
    scene = Scene("graveyard: Grim; field: Hallway[prepared]; hand: Last Gasp; mana: BBBBRRRR")
    assert not scene.allows("Grim")
    scene.play("Vicious").use("Grim").shows("field: Hallway, Grim[finality=1] | life: 19")
    scene.play("Last Gasp", "Grim").shows("exile: Grim | life: 19")
    Scene("hand: Eye of Jace; mana: U; field: Grim").play("Eye of Jace").shows(
        "field: Grim[3/3], Eye of Jace"
    )


def test_ingris_stingerquill_makes_each_attacker_the_source_of_a_ping():
    Scene("field: Ingris, Blessed; mana: RRRR").use("Ingris").attack("Cadet", "Blessed").shows(
        "life: 21 | life: 18"
    )


def test_konstrari_charm_shoots_grows_or_makes_mana():
    line = "hand: Konstrari Charm; mana: RG; field: Cadet | field: Dragon[+1/+1=2]"
    Scene(line).play("Konstrari Charm", 0).shows("| field: Dragon[+1/+1=2 damage=6]")
    Scene(line).play("Konstrari Charm", 1, "Cadet").shows("field: Cadet[+1/+1=2 trample]")
    Scene(line).play("Konstrari Charm", 2).shows("pool: CCC")


def test_konstrari_improviser_makes_a_heartwood_that_taps_for_red():
    scene = (
        Scene("hand: Konstrari Imp, Marwyn the Clear; mana: GGGGG").play("Konstrari Imp").play("Soul Tether")
    )
    scene.play("Marwyn the Clear").shows("field: Konstrari Imp, Heartwood[tapped], Marwyn the Clear")


def test_kwia_vigorbloom_makes_one_lotus_a_turn():
    scene = Scene("field: Kwia, Ajani Res; hand: Shatterwing").use("Ajani Res").hit("Kwia").to(SECOND_MAIN)
    scene.play("Shatterwing").shows("field: Kwia, Ajani Res[loyalty=4], Shatterwing; life: 27 | life: 14")
    Scene("hand: Unsummon; mana: UU | field: Kwia").play("Unsummon").shows("| field: Kwia")


def test_mind_meanderer_fights_and_is_vigilant_beside_a_jace():
    Scene("hand: Mind Mea; mana: GGGUUU | field: Cadet").play("Mind Mea", "Cadet").shows(
        "field: Mind Mea[damage=2] | field:"
    )
    Scene("field: Mind Mea, Jace[loyalty=1]").shows("field: Mind Mea[vigilance], Jace[loyalty=1]")


def test_null_summoner_casts_what_it_took_at_threshold():
    line = "hand: Null; mana: UUUBBB; graveyard: {} Island | hand: Campus, Island"
    assert not Scene(line.format(6)).play("Null").shows("| exile: Campus").allows("Campus")
    Scene(line.format(7)).play("Null").play("Campus").shows("field: Null, Campus")
    Scene("hand: Rewrite; mana: BBBB; graveyard: Null | hand: Campus").play("Rewrite").shows("| hand: Campus")


def test_paradox_shaper_prepares_each_upkeep_and_restocks_the_library():
    Scene("field: Paradox; mana: U").to(FIRST_MAIN).shows("field: Paradox").to(FIRST_MAIN).play("Omit").shows(
        "graveyard: 3 Plains"
    )
    Scene("field: Paradox; mana: UU; graveyard: Campus; library: Plains").use("Paradox").shows(
        "library: Plains, Campus"
    )


def test_primal_witchstalker_returns_a_land_that_it_milled():
    Scene("hand: Primal; mana: BBG").play("Primal", "Plains").shows(
        "graveyard: 3 Plains; lands: 2 Swamp[tapped], Forest[tapped], Plains[tapped]"
    )


def test_proctor_of_potential_surveils_for_each_creature_and_returns_after_a_surveil():
    Scene("hand: Proctor, Campus; mana: WWWU").play("Proctor", "Plains").play("Campus", "Plains").shows(
        "graveyard: 2 Plains"
    )
    scene = Scene("graveyard: Proctor; mana: WU; field: Jace[loyalty=1]")
    assert not scene.allows("Proctor")
    scene.use("Jace", "done").use("Proctor", "done").shows("field: Proctor[finality=1]")


def test_prudent_fateseer_pumps_once_a_turn():
    scene = (
        Scene("hand: Prudent; mana: WWWWWW; field: Jace[loyalty=1]")
        .play("Prudent")
        .play("Peer Review", "done")
    )
    scene.use("Jace", "done").shows("field: Prudent[2/4], Cadet[3/2]")


def test_recursive_recruitment_grows_its_cadets_from_the_graveyard():
    Scene("hand: Recursive; mana: UUBB; graveyard: 6 Island").play("Recursive").shows("field: 2 Cadet")
    Scene("graveyard: Recursive, 8 Island; mana: UUUUBBBB").play("Recursive").shows(
        "field: 2 Cadet[+1/+1=2]; exile: Recursive"
    )


def test_solarium_sentry_gains_for_their_cheap_spells():
    Scene("hand: Campus, Shatterwing; mana: WWWWW | field: Solarium").play("Campus").play(
        "Shatterwing"
    ).shows("| life: 22")
    Scene("hand: Guiding; mana: WWW | field: Solarium").play("Guiding", 2).shows("| life: 20")


def test_solitary_cell_holds_a_cheap_permanent_and_trades_legends_for_cards():
    scene = (
        Scene("hand: Solitary, Ajani Res, Island; mana: RWW | field: Campus, Flickering")
        .play("Solitary")
        .use("Solitary")
    )
    scene.shows("hand: Island, Plains | exile: Campus")


def test_stingerquill_charm_burns_arms_or_makes_a_hasty_cadet():
    line = "hand: Stingerquill Charm; mana: BR; field: Beast"
    Scene(line).play("Stingerquill Charm", 0, "Beast").shows("field: Beast[damage=3]")
    Scene(line).play("Stingerquill Charm", 1).shows("field: Beast[first_strike deathtouch]")
    Scene(line).play("Stingerquill Charm", 2).shows("field: Beast, Cadet[haste]")


def test_stingerquill_voxmancer_prepares_in_your_upkeep():
    Scene("field: Stingerquill Vox; mana: B").to(FIRST_MAIN).to(FIRST_MAIN).play("Vicious").shows(
        "| life: 19"
    )


def test_stinging_vitriol_burns_and_takes_a_nonland_card():
    Scene("hand: Stinging; mana: BR | hand: Island, Unsummon").play("Stinging").shows(
        "| hand: Island; life: 18"
    )


def test_tams_resistance_empowers_with_or_without_a_target():
    Scene("hand: Tam's; mana: GG; field: Cadet").play("Tam's", "Cadet").shows(
        "field: Cadet[+1/+1=1 vigilance], Jace[loyalty=4]"
    )
    Scene("hand: Tam's; mana: UU").play("Tam's").shows("field: Jace[loyalty=4]")


def test_tenured_tethermage_trades_a_land_for_heartwood_and_taps_artifacts_to_grow():
    Scene("hand: Tenured; mana: RRG").play("Tenured", "yes", "Forest").shows(
        "field: Tenured, 2 Heartwood[tapped]; graveyard: Forest"
    )
    Scene("field: Tenured, Heartwood, Thopter[new]").use("Tenured").shows(
        "field: Tenured[+1/+1=2], Heartwood[tapped], Thopter[tapped]"
    )


def test_theorix_charm_taxes_shrinks_or_mills():
    line = "hand: Theorix Charm; mana: UB | field: Beast; hand: Eye of Jace; mana: WW"
    Scene(line, active=1).play("Eye of Jace", seat=1, resolve=False).play("Theorix Charm", 0).shows(
        "| graveyard: Eye of Jace"
    )
    Scene(line).play("Theorix Charm", 1).shows("| field: Beast[2/2]")
    Scene(line).play("Theorix Charm", 2).shows("hand: Plains; graveyard: 3 Plains, Theorix Charm")


def test_theorix_metamage_flies_at_threshold():
    scene = (
        Scene("hand: Theorix Meta; mana: UUUU; graveyard: 4 Island")
        .play("Theorix Meta")
        .shows("field: Theorix Meta[prepared]")
    )
    scene.play("Omit").shows("field: Theorix Meta[3/3 flying]")


def test_twinned_vision_draws_two_from_the_graveyard():
    Scene("hand: Twinned; mana: UUUUU").play("Twinned").shows("hand: Plains").play("Twinned").shows(
        "hand: 2 Plains; graveyard: Plains; exile: Twinned"
    )


def test_twisted_fates_destroys_and_grows_one_side():
    Scene("hand: Twisted; mana: WWWWB; field: 2 Cadet | field: Beast, Dragon").play(
        "Twisted", "Dragon", "you"
    ).shows("field: 2 Cadet[+1/+1=1] | field: Beast")


def test_uldaros_theorix_casts_copies_worth_six_mana():
    scene = Scene("hand: Uldaros; mana: UUUBBB; graveyard: Campus, Protege, Murmuring")
    scene.play("Uldaros", "Murmuring", "Campus", "Protege", "Campus", "Protege")
    scene.shows("field: Uldaros, Campus, Jace[loyalty=6]; graveyard:; exile: Campus, Protege, Murmuring")
    Scene("hand: Rewrite; mana: BBBB; graveyard: Uldaros").play("Rewrite").shows("exile:")


def test_vigorbloom_charm_protects_draws_or_fights():
    line = "hand: Vigorbloom Charm; mana: GW; field: Beast | field: Dragon"
    Scene(line).play("Vigorbloom Charm", 0, "Beast").shows("field: Beast[hexproof indestructible]")
    Scene(line).play("Vigorbloom Charm", 1).shows("hand: Plains; life: 23")
    Scene(line).play("Vigorbloom Charm", 2).shows("field: | field:")


def test_vigorbloom_vanguard_makes_creatures_with_counters_vigilant():
    scene = (
        Scene("hand: Vigorbloom Van; mana: GGG; field: Cadet")
        .play("Vigorbloom Van")
        .play("Seed Suture", "Cadet")
    )
    scene.shows("field: Vigorbloom Van, Cadet[+1/+1=1 vigilance]; life: 21")


def test_vindictive_triumph_borrows_a_cheap_permanent_until_the_end_step():
    scene = (
        Scene("hand: Vindictive; mana: WBB | field: Mindseeker")
        .play("Vindictive")
        .shows("field: Mindseeker[tapped], Jace[loyalty=4]")
    )
    scene.to(END_STEP).shows("field: Jace[loyalty=4] | exile: Mindseeker")
    Scene("hand: Vindictive; mana: WBB | field: Flickering").play("Vindictive").shows(
        "field: | exile: Flickering"
    )
    Scene("hand: Vindictive; mana: WBB | field: Beast").play("Vindictive").shows("field: | field:")


def test_warriors_blades_drains_and_equips_for_less_by_counters():
    scene = (
        Scene("hand: Warrior's; mana: RRWWW; field: Cadet[+1/+1=2], Beast")
        .play("Warrior's", "opponent")
        .use("Warrior's")
    )
    scene.shows("field: Warrior's[on=Cadet], Cadet[6/5 +1/+1=2], Beast; life: 23 | life: 17")


def test_whiplash_wordsmith_flies_after_its_ping():
    scene = Scene("hand: Whiplash; mana: BBBBB").play("Whiplash").shows("field: Whiplash[prepared]")
    scene.play("Vicious").shows("field: Whiplash[flying haste] | life: 19").to(UPKEEP).shows(
        "field: Whiplash | life: 19"
    )


def test_woodwork_prodigy_prepares_in_your_upkeep():
    Scene("field: Woodwork; mana: RRR").to(FIRST_MAIN).to(FIRST_MAIN).play("Soul Tether").shows(
        "field: Woodwork, Heartwood"
    )
