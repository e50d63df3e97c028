from kg.duel.places import END_STEP, FIRST_MAIN, UPKEEP
from tests.duel.sets.fra.scene import Scene


def test_ajanis_anguish_deals_x_and_gives_trample():
    Scene("hand: Ajani's Ang; mana: RRRR; field: Cadet | field: Cadet").play(
        "Ajani's Ang", 3, "opponent"
    ).shows("field: Ajani's Ang, Cadet[trample] | field: Cadet; life: 17")


def test_artifist_acumen_gives_first_strike_and_draws():
    Scene("hand: Artifist; mana: R; field: Cadet | field: Cadet").play("Artifist").shows(
        "field: Cadet[first_strike]; hand: Plains | field: Cadet"
    )


def test_awaken_the_inferno_burns_and_grows_or_cycles():
    scene = Scene("hand: Awaken; mana: RRRRR; field: Cadet | field: Yargle Gol").play("Awaken", "Cadet")
    scene.shows("field: Cadet[+1/+1=1] | field: Yargle Gol[damage=6]")
    Scene("hand: Awaken; mana: UU").use("Awaken", "Plains").shows("hand: Plains")


def test_blazing_crescendo_lends_a_card_through_your_next_turn():
    scene = (
        Scene("hand: Blazing; mana: RRU; field: Cadet; library: Unsummon, 9 Plains")
        .play("Blazing")
        .shows("field: Cadet[5/3]; exile: Unsummon")
    )
    assert scene.to(END_STEP).to(END_STEP).to(END_STEP).allows("Unsummon")
    assert not scene.to(UPKEEP).allows("Unsummon")
    Scene("hand: Blazing; mana: RR; field: Cadet").play("Blazing").play("Plains").shows("exile:")


def test_chandras_emberling_grows_with_noncreature_spells():
    scene = (
        Scene("hand: Eye of Jace, Campus; mana: WWW; field: Chandra's Emb").play("Eye of Jace").play("Campus")
    )
    scene.shows("field: Chandra's Emb[+1/+1=1], Eye of Jace, Campus")


def test_command_the_stage_grows_other_wizard_tokens_and_returns_after_a_ping():
    scene = Scene("hand: Command; mana: RRR; field: Cadet, Beast, Cryotheory").play("Command")
    scene.to(UPKEEP).shows("field: Cadet, Cadet[+1/+1=1], Beast, Cryotheory; hand:")
    Scene("graveyard: Command; mana: R; field: Hallway[prepared]").play("Vicious").to(UPKEEP).shows(
        "hand: Command | life: 19"
    )


def test_craterclaw_colossus_pumps_by_artifacts():
    Scene("hand: Craterclaw; mana: RRRRRRR; field: Cadet, Eye of Jace").play("Craterclaw").shows(
        "field: Craterclaw[7/5 trample], Cadet[4/2 trample], Eye of Jace"
    )


def test_curse_marred_demon_tutors_and_then_discards():
    Scene("hand: Curse; mana: RRRR; library: 3 Plains, Unsummon").play("Curse", "Unsummon").shows(
        "hand:; graveyard: Unsummon"
    )


def test_draconic_visitor_turns_your_artifact_tokens_into_dragons():
    Scene("hand: Pia Det; mana: RRR; field: Draconic").play("Pia Det").shows(
        "field: Draconic, Pia Det, Dragon"
    )
    Scene("hand: Pia Det; mana: RRR | field: Draconic").play("Pia Det").shows("field: Pia Det, Thopter")
    Scene("hand: Tenured; mana: RRG; field: Draconic").play("Tenured", "yes", "Forest").shows(
        "field: Draconic, Tenured, 2 Dragon[tapped]"
    )


def test_eardrum_rattler_sneaks_a_small_creature_through():
    assert (
        not Scene("field: Eardrum, Cadet, Beast; mana: R | field: Dragon")
        .use("Eardrum")
        .attack("Cadet")
        .may_block()
    )


def test_essence_burn_exiles_what_dies_this_turn():
    Scene("hand: Essence; mana: RR | field: Sureshot, Campus").play("Essence").shows("| exile: Sureshot")
    Scene("hand: Essence, Last Gasp; mana: RRBB | field: Verdant").play("Essence").shows(
        "| field: Verdant[damage=5]"
    ).play("Last Gasp").shows("| exile: Verdant")


def test_face_yourself_makes_copies_that_last_while_you_have_a_planeswalker():
    line = "hand: Face; mana: RRRRRRR; field: {} | field: Campus[+1/+1=1], Beast"
    Scene(line.format("")).play("Face", "opponent").hit("Campus", "Beast").to(END_STEP).shows(
        "field: | life: 13"
    )
    assert Scene(line.format("Jace[loyalty=1]")).play("Face", "opponent").to(UPKEEP).has("my Beast")


def test_fulminous_forte_sweeps_for_one_or_burns_for_five():
    line = "hand: Fulminous; mana: RRR; field: Illusion | field: Yargle Gol, Jace[loyalty=2]"
    Scene(line).play("Fulminous", 0).shows("field: Illusion | field: Yargle Gol[damage=1], Jace[loyalty=1]")
    Scene(line).play("Fulminous", 1, "Yargle").shows("| field: Yargle Gol[damage=5], Jace[loyalty=2]")


def test_hallway_heckler_pings_and_rummages():
    Scene("hand: Hallway; mana: RRRR").play("Hallway").play("Vicious").shows("field: Hallway | life: 19")
    Scene("field: Hallway; hand: Island").use("Hallway").shows(
        "field: Hallway[tapped]; hand: Plains; graveyard: Island"
    )


def test_heartstring_puller_brings_a_cadet():
    Scene("hand: Heartstring; mana: RRRR").play("Heartstring").shows("field: Heartstring, Cadet")


def test_identity_echo_swaps_for_the_next_creature_or_planeswalker():
    scene = Scene("field: Identity, Campus; mana: RRRR; library: Island, Ajani Res, Swamp").use("Identity")
    scene.shows("field: Identity, Ajani Res[loyalty=2]; exile: Campus; library: Swamp, Island")


def test_master_of_barbs_pumps_on_noncombat_damage_alone():
    Scene("field: Master, Hallway[prepared]; mana: R").play("Vicious").shows(
        "field: Master[3/1], Hallway[3/3] | life: 19"
    )
    Scene("field: Master").hit("Master").shows("field: Master[tapped] | life: 18")


def test_no_admittance_burns_and_empowers():
    Scene("hand: No Adm; mana: RR").play("No Adm", "opponent").shows("field: Jace[loyalty=1] | life: 17")


def test_pompous_battlemage_rummages_with_prowess():
    Scene("hand: Pompous, Island; mana: RR").play("Pompous").play("Improvised", "yes").shows(
        "field: Pompous[2/2]; hand: Plains; graveyard: Island"
    )


def test_pyre_rhymer_doubles_mountains():
    scene = Scene("hand: Pyre, Heartstring; mana: RRRRRR").play("Pyre").play("Molten").play("Heartstring")
    scene.shows("field: Pyre[4/4], Heartstring, Cadet")


def test_skilled_battlecarver_strikes_first_on_your_turn():
    Scene("field: Skilled; mana: RR").use("Skilled").shows("field: Skilled[3/1 first_strike]").to(
        UPKEEP
    ).shows("field: Skilled")


def test_stingcaster_mage_gives_flashback_for_the_turn():
    line = "hand: Stingcaster; mana: RRR; graveyard: Artifist"
    Scene(line).play("Stingcaster").play("Artifist").shows("hand: Plains; exile: Artifist")
    assert not Scene(line).play("Stingcaster").to(FIRST_MAIN).to(FIRST_MAIN).allows("Artifist")


def test_tether_technician_turns_a_card_into_two_damage():
    Scene("hand: Tether Tech, Island; mana: RRRRR").play("Tether Tech", "yes", "opponent").shows(
        "graveyard: Island | life: 18"
    )
    Scene("hand: Tether Tech; mana: RRRRR").play("Tether Tech").shows("field: Tether Tech")


def test_violent_echoes_empowers_by_the_excess():
    for target, jace in (
        ("Beast[damage=1]", "Jace[loyalty=3]"),
        ("Ajani Res", "Jace[loyalty=4]"),
        ("Verdant", ""),
    ):
        Scene(f"hand: Violent; mana: RRRR | field: {target}").play("Violent").shows(f"field: {jace} | field:")


def test_wrath_of_the_bloodmane_is_cheaper_beside_a_legendary_creature():
    Scene("hand: Wrath; mana: RR; field: Yargle Glu | field: Dragon").play("Wrath", "Dragon").shows(
        "| field: Dragon[damage=4]"
    )
    assert not Scene("hand: Wrath; mana: RR; field: Ajani Res | field: Yargle Glu").allows("Wrath")
