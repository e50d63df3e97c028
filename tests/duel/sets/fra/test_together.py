from kg.duel.places import BEGIN_COMBAT, END_COMBAT, FIRST_MAIN, UPKEEP
from tests.duel.sets.fra.scene import Scene


def test_a_tarmogoyf_with_no_abilities_is_zero_one():
    scene = Scene("hand: Infinite; mana: UUU | field: Tarmogoyf; graveyard: Island").play("Infinite")
    assert scene.size("Tarmogoyf") == (0, 1)


def test_losing_abilities_does_not_lift_what_another_card_does_to_a_creature():
    scene = Scene("field: Garruk Vei, Beast; hand: Flourishing; mana: G | field: Campus").play("Flourishing")
    scene.shows("| exile: Campus")
    scene = Scene("field: Eardrum, Master; mana: R | field: 2 Illusion; hand: Flourishing; mana: G").use(
        "Eardrum"
    )
    assert not scene.play("Flourishing", "Eardrum", seat=1).attack("Master").may_block()


def test_a_creature_with_no_abilities_loses_its_own_rules():
    scene = Scene(
        "field: Traxos Sco[tapped], Ghalta the Imm, Living | hand: Infinite; mana: UUU", active=1
    ).play("Infinite", "Ghalta", seat=1)
    scene.to(FIRST_MAIN).hit("Living").shows("| life: 20")


def test_an_equipment_that_becomes_a_creature_falls_off():
    scene = Scene("field: Cadet, Hunter's Axe[on=Cadet]; hand: Puppet; mana: GGGG").play("Puppet")
    scene.shows("field: Cadet, Hunter's Axe[5/5], Puppet[on=Hunter's]")


def test_the_later_base_size_wins():
    scene = Scene("field: Eye of Jace, Puppet[on=Eye_of]; hand: Perfected; mana: U").play("Perfected", 0)
    scene.shows("field: Eye of Jace[1/1], Puppet[on=Eye]")


def test_a_land_creature_entering_is_silenced_for_landfall_too():
    Scene("field: Verdant, Koth the, Karn Arg").to(UPKEEP).shows("| life: 20")
    Scene("field: Verdant, Koth the").to(UPKEEP).shows("| life: 19")


def test_a_tax_applies_to_free_prepared_and_flashed_back_spells():
    for side, spell in (
        ("field: Omnipresence, Cadet; hand: Unsummon", "Unsummon"),
        ("field: Hallway[prepared]; mana: R", "Vicious"),
        ("graveyard: Bestial; mana: GGGGGG", "Bestial"),
    ):
        assert Scene(side).allows(spell)
        assert not Scene(side + " | field: Thalia").allows(spell)


def test_two_lifelinkers_are_two_gains_of_life():
    Scene("field: 2 Blessed, Unflinching").hit("Blessed", "Blessed").shows(
        "field: 2 Blessed[tapped], Unflinching[+1/+1=2]; life: 22 | life: 18"
    )


def test_counters_that_a_creature_enters_with_are_one_placing():
    scene = Scene("field: Yoshimaru Bel; hand: Generous; mana: WWW; graveyard: Graft").play("Generous")
    scene.shows("field: Yoshimaru Bel, Graft[+1/+1=3]")


def test_a_surgeon_that_withers_away_passes_on_both_kinds_of_counter():
    scene = Scene(
        "hand: Hapatra the Desert Fa; mana: BBBGG; graveyard: Memory Trap | field: Graft[+1/+1=1], Dragon"
    )
    scene.play("Hapatra the Desert Fa", "Graft", "Dragon").shows("| field: Dragon[-1/-1=2]")


def test_permanents_that_return_together_see_each_other_and_have_no_x():
    scene = Scene(
        "hand: Return to; field: 9 Plains; graveyard: Campus, Liliana the Fault, Ajani's Ang, Guiding"
    )
    scene.play("Return to", "opponent").shows("life: 22; graveyard: Guiding, Return to")


def test_a_flicker_ends_a_token_and_prepares_a_creature_afresh():
    line = "hand: Campus; mana: WW; field: Flickering, Cadet, Hallway"
    Scene(line).play("Campus", "Cadet").shows("field: Flickering, Hallway, Campus")
    Scene(line).play("Campus", "Hallway").shows("field: Flickering, Cadet, Hallway[prepared], Campus")


def test_a_borrowed_creature_that_is_flickered_goes_home_for_good():
    scene = Scene("hand: Vindictive, Blessed; mana: WBBB; field: Flickering | field: Campus").play(
        "Vindictive", "Campus"
    )
    scene.play("Blessed", "Campus").to(UPKEEP).shows("field: Flickering, Blessed | field: Campus")


def test_a_creature_exiled_instead_of_dying_has_not_died():
    scene = Scene(
        "field: Garruk Vei; hand: Fulminous; mana: RRR; graveyard: Darklight | field: 2 Illusion"
    ).play("Fulminous", 0)
    scene.to(BEGIN_COMBAT).shows("field: Garruk Vei[loyalty=5]")


def test_a_fblthp_who_dies_in_the_combat_still_draws_and_stays_dead():
    scene = (
        Scene("field: Fblthp Imp, Cadet | field: Beast")
        .attack("Fblthp Imp", "Cadet")
        .block(("Beast", "Fblthp Imp"))
    )
    scene.to(END_COMBAT).shows("hand: 2 Plains; graveyard: Fblthp Imp | life: 18")


def test_extra_noncombat_damage_counts_as_excess_and_in_fights():
    Scene("field: Tomik Izz; hand: Violent; mana: RRRR | field: Beast").play("Violent", "Beast").shows(
        "field: Tomik Izz[2/3], Jace[loyalty=3]"
    )
    scene = Scene("field: Tomik Izz; hand: Mind Mea; mana: GGGUUU | field: Yargle Gol").play(
        "Mind Mea", "Yargle"
    )
    scene.shows("field: Tomik Izz, Mind Mea[damage=3] | field: Yargle Gol[damage=5]")


def test_a_planeswalker_with_deathtouch_kills_with_any_damage():
    scene = Scene("field: Jace[loyalty=1]; hand: Teyo Dia, Compel; mana: BBBBGG | field: Dragon").play(
        "Teyo Dia", "Jace"
    )
    scene.play("Compel", 1).shows("| field:")


def test_each_attackers_ping_is_its_own_event():
    Scene("field: Ingris, Master, Cadet").hit("Ingris", "Cadet").shows("| life: 11")


def test_a_copied_molten_tide_adds_twice():
    scene = (
        Scene("field: Codie, Pyre[prepared]; hand: Chandra's Emb; mana: RR")
        .play("Molten")
        .play("Chandra's Emb")
    )
    scene.shows("field: Codie, Pyre[4/4], Chandra's Emb")


def test_a_spell_cast_from_exile_was_not_cast_from_hand():
    scene = Scene("field: Chandra Torch; mana: RR; library: Twinned, 3 Plains").use(
        "Chandra Torch", "yes", ability=0
    )
    scene.shows("hand: 2 Plains; graveyard: Twinned")


def test_their_treasure_becomes_their_dragon():
    Scene("hand: Vraska the; mana: BBGGGG | field: Draconic, Cadet").play("Vraska the", "Cadet").shows(
        "| field: Draconic, Dragon"
    )


def test_a_copy_of_an_artifact_creature_becomes_a_plain_dragon():
    scene = Scene("field: Draconic; hand: Face; mana: RRRRRRR | field: Living").play("Face", "opponent")
    scene.to(UPKEEP).shows("field: Draconic, Dragon")


def test_a_mana_creature_convokes_or_makes_mana_but_not_both():
    assert not Scene("hand: Winter Team; mana: RRR; field: Greenhouse").allows("Winter Team")
    assert Scene("hand: Winter Team; mana: RRRR; field: Greenhouse[new]").allows("Winter Team")


def test_discarding_to_hand_size_triggers():
    scene = Scene("hand: Titanbones, 7 Island; field: Tinybones").to(UPKEEP, "Titanbones")
    scene.shows("life: 23 | life: 19")


def test_a_lone_attack_on_a_planeswalker_is_not_on_a_player():
    scene = (
        Scene("field: Yuriko Blade | field: Jace[loyalty=5]").attack("Yuriko Blade", at="Jace").to(END_COMBAT)
    )
    scene.shows("| field: Jace[loyalty=3]")


def test_a_second_mowu_meets_the_legend_rule():
    Scene("field: Mowu[tapped]; hand: Jiang Yanggu Nev; mana: GGGG").play("Jiang Yanggu Nev", "Mowu").shows(
        "field: Mowu[tapped], Jiang Yanggu Nev"
    )


def test_an_indestructible_creatures_controller_still_draws():
    scene = Scene("hand: Prophesied; mana: WW | field: Cadet; hand: Vigorbloom Charm; mana: GW").play(
        "Prophesied", resolve=False
    )
    scene.play("Vigorbloom Charm", 0, "Cadet", seat=1).shows("| hand:")
    scene = Scene("hand: Fateshaper, Prophesied; field: 7 Plains").play("Fateshaper").play("Prophesied")
    scene.shows("field: Fateshaper[+1/+1=1 vigilance indestructible]; hand: Plains")


def test_a_fight_needs_both_creatures():
    scene = (
        Scene("hand: Mind Mea; mana: GGGUUU | field: Cadet; hand: Unsummon; mana: U")
        .play("Mind Mea", resolve=False)
        .step()
    )
    scene.answer("Cadet").play("Unsummon", "Mind Mea", seat=1).shows("| field: Cadet")


def test_a_countered_flashback_is_exiled_and_a_countered_prepare_spell_is_spent():
    theirs = " | hand: Precise; mana: UU"
    Scene("graveyard: Predictive; field: Cadet; mana: WWWW" + theirs).play("Predictive", resolve=False).play(
        "Precise", seat=1
    ).shows("exile: Predictive; field: Cadet")
    Scene("field: Emergency[prepared]; mana: G" + theirs).play("Seed", resolve=False).play(
        "Precise", seat=1
    ).shows("field: Emergency; graveyard:")


def test_a_finality_counter_exiles_before_an_aura_can_return_the_creature():
    scene = Scene("field: Grim[finality=1], Ferocity[on=Grim] | hand: Last Gasp; mana: BB").play(
        "Last Gasp", seat=1
    )
    scene.shows("field:; exile: Grim")


def test_a_kindred_judgment_may_name_a_type_that_nobody_has():
    scene = Scene("hand: Kindred; mana: WWWWWWW | field: Beast").play("Kindred", 1)
    scene.shows("| field:")


def test_a_hall_that_copies_a_hydra_has_no_counters():
    scene = Scene("field: Hall of, Guiding[+1/+1=2]; mana: WWWWW").use("Hall of")
    scene.shows("graveyard: Hall of; field: Guiding[+1/+1=2]")


def test_a_jace_with_no_loyalty_can_be_attacked_and_stays():
    scene = (
        Scene("field: Cadet | field: Sanctum[tapped], Jace[loyalty=1]")
        .attack("Cadet", at="Jace")
        .to(END_COMBAT)
    )
    scene.shows("| field: Sanctum[tapped], Jace")


def test_a_trapped_aura_comes_back_on_a_creature_of_its_owners_choice():
    scene = Scene(
        "hand: Memory Trap; mana: WWW; field: Budding | field: Cadet, Beast, Ferocity[on=Cadet]"
    ).play("Memory Trap", "Ferocity")
    scene.use("Budding", "Beast").shows("| field: Cadet, Beast[5/4 deathtouch], Ferocity[on=Beast]")


def test_a_token_copy_of_a_card_keeps_its_mana_value():
    scene = Scene("field: Sphinx of[token], Campus | hand: Break; mana: BBB").play("Break", seat=1)
    scene.shows("field: Campus | life: 22")


def test_one_card_can_be_only_one_of_uldaross_copies():
    scene = Scene("hand: Uldaros; mana: UUUBBB; graveyard: Keeper").play(
        "Uldaros", "Keeper", "Keeper", "Keeper"
    )
    scene.shows("field: Uldaros, Keeper, Jace[loyalty=2]")


def test_ward_stops_an_ability_too_and_split_second_does_not_stop_ward():
    Scene("hand: Memory Trap; mana: WWW | field: Wrecking").play("Memory Trap").shows("| field: Wrecking")
    Scene("field: Samut Tyr; hand: Unsummon; mana: U | field: Wrecking").play("Unsummon", "Wrecking").shows(
        "| field: Wrecking"
    )


def test_the_opponents_planeswalkers_get_none_of_your_abilities():
    assert not Scene("field: Way of the Pyro | field: Jace[loyalty=2]", active=1).allows(
        "Jace", "{R}", seat=1
    )
