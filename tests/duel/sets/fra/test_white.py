from kg.duel.places import BEGIN_COMBAT, END_STEP, UPKEEP
from tests.duel.sets.fra.scene import Scene


def test_academic_ascent_pumps_for_the_turn_and_empowers():
    scene = Scene("hand: Academic; mana: WW; field: Cadet").play("Academic")
    scene.shows("field: Cadet[4/4 flying], Jace[loyalty=2]").to(UPKEEP).shows("field: Cadet, Jace[loyalty=2]")


def test_academic_ascent_does_not_empower_once_its_target_is_gone():
    scene = Scene("hand: Academic; mana: WW; field: Cadet | hand: Unsummon; mana: U")
    scene.play("Academic", resolve=False).play("Unsummon", seat=1).shows("field:")


def test_blossom_blessed_angel_enters_with_one_seed_suture():
    scene = Scene("hand: Blossom; mana: WWWWWW").play("Blossom").shows("field: Blossom[prepared]")
    scene.play("Seed Suture").shows("field: Blossom[+1/+1=1]; life: 21; graveyard:")
    assert not scene.allows("Seed Suture")


def test_campus_crier_adds_to_the_jace_that_is_there():
    Scene("graveyard: Campus; mana: W; field: Jace[loyalty=1]").use("Campus").shows(
        "field: Jace[loyalty=3]; exile: Campus"
    )


def test_enlightened_confidant_keeps_a_card_no_dearer_than_the_life_gained():
    Scene("field: Enlightened; library: Last Gasp, Plains").hit("Enlightened").to(
        END_STEP, "Last Gasp"
    ).shows("hand: Last Gasp; life: 22 | life: 18")
    Scene("field: Enlightened; library: Memory Trap, Plains").hit("Enlightened").to(
        END_STEP, "Memory Trap"
    ).shows("hand:; graveyard: Memory Trap; life: 22 | life: 18")
    Scene("field: Enlightened").to(END_STEP).shows("hand:; graveyard:")


def test_fateshaper_aspirant_returns_a_legend_or_protects_a_creature():
    line = "hand: Fateshaper; mana: WWWWW; graveyard: Way of the Healer, Rank Rat"
    Scene(line).play("Fateshaper", 0).shows("hand: Way of the Healer")
    Scene(line).play("Fateshaper", 1).shows("field: Fateshaper[+1/+1=1 vigilance indestructible]")


def test_flickering_hound_flickers_as_a_creature_is_cast():
    scene = Scene("hand: Campus; mana: WW; field: Flickering, Mindseeker[tapped]").play(
        "Campus", "Mindseeker"
    )
    scene.shows("field: Flickering, Mindseeker, Campus, Jace[loyalty=4]")


def test_generous_revival_returns_a_cheap_creature_twice():
    scene = Scene("hand: Generous; mana: WWWWWWWW; graveyard: Campus, Graft, Flickering").play(
        "Generous", "Campus"
    )
    scene.play("Generous").shows("field: Campus[+1/+1=1], Graft[+1/+1=2]; exile: Generous")


def test_germinate_recruits_makes_a_cadet_for_each_life_gained():
    Scene("hand: Germinate, Surgical; mana: WWWWW").play("Surgical").play("Germinate").shows(
        "field: 2 Cadet; life: 22"
    )
    Scene("hand: Germinate; mana: WWW").play("Germinate").shows("field:")


def test_graft_surgeon_passes_its_counters_on():
    Scene("hand: Graft; mana: WWW").play("Graft").shows("field: Graft[+1/+1=1]")
    scene = Scene("hand: Multiply, Last Gasp; mana: BBBB; field: Graft[+1/+1=2], Cadet").play(
        "Multiply", "Graft"
    )
    scene.play("Last Gasp", "Graft", "Cadet").shows("field: Cadet[+1/+1=2]")


def test_guiding_hydra_shares_a_counter_at_combat():
    scene = Scene("hand: Guiding; mana: WWWW; field: Cadet, Beast | field: Cadet").play("Guiding", 3)
    scene.to(BEGIN_COMBAT, "yes").shows(
        "field: Guiding[+1/+1=2], Cadet[+1/+1=1], Beast[+1/+1=1] | field: Cadet"
    )


def test_hexhaven_battalion_makes_three_cadets_or_cycles():
    Scene("hand: Hexhaven Bat; mana: WWWWWW").play("Hexhaven Bat").shows("field: 3 Cadet, Jace[loyalty=2]")
    Scene("hand: Hexhaven Bat; mana: UU").use("Hexhaven Bat", "Plains").shows(
        "hand: Plains; graveyard: Hexhaven Bat"
    )


def test_kindred_judgment_spares_one_type():
    scene = Scene("hand: Kindred; mana: WWWWWWW; field: Cadet, Beast | field: Cryotheory, Dragon")
    scene.play("Kindred", "Wizard").shows("field: Cadet | field: Cryotheory")


def test_loyal_tutor_puts_a_planeswalker_on_top():
    Scene("hand: Loyal; mana: W; library: 9 Plains, Ajani Res").play("Loyal", "Ajani Res").shows(
        "top: Ajani Res; hand:"
    )


def test_memory_trap_holds_a_permanent_until_it_leaves():
    scene = Scene("hand: Memory Trap; mana: WWW; field: Rescue | field: Campus; mana: W").play("Memory Trap")
    scene.shows("| field:; exile: Campus").use("Rescue", "Memory Trap").shows("| field: Campus; exile:")


def test_memory_trap_exiles_nothing_if_it_has_already_left():
    scene = Scene("hand: Memory Trap; mana: WWW; field: Rescue | field: Campus").play(
        "Memory Trap", resolve=False
    )
    scene.step().use("Rescue", "Memory Trap").shows("hand: Memory Trap | field: Campus")


def test_predictive_preparations_grows_one_or_two_creatures():
    scene = Scene("hand: Predictive; mana: WWWWWW; field: Cadet, Beast").play("Predictive", "Cadet", "Beast")
    scene.play("Predictive", "Cadet", "done").shows(
        "field: Cadet[+1/+1=2], Beast[+1/+1=1]; exile: Predictive"
    )


def test_prophesied_end_gives_a_card_unless_the_creature_was_attacking():
    line = "hand: Prophesied; mana: WW | field: Campus"
    Scene(line).play("Prophesied").shows("hand: | graveyard: Campus; hand: Plains")
    Scene(line, active=1).attack("Campus").play("Prophesied").shows("| graveyard: Campus; hand:")


def test_refute_destiny_exiles_what_is_green_or_blue():
    Scene("hand: Refute; mana: WW | field: Sureshot, Campus").play("Refute", "Plains").shows(
        "graveyard: Refute, Plains | exile: Sureshot"
    )
    Scene("hand: Refute; mana: WW | field: Jace[loyalty=3], Cadet").play("Refute", "done").shows(
        "| field: Cadet"
    )


def test_repurposed_enforcer_empowers_for_each_creature():
    Scene("field: Repurposed, 2 Cadet | field: Beast").attack("Repurposed").shows(
        "field: Repurposed[tapped], 2 Cadet, Jace[loyalty=3]"
    )


def test_return_to_the_light_realms_returns_all_but_lands_and_spells():
    scene = Scene(
        "hand: Return to; mana: WWWWWWWWW; graveyard: Campus, Eye of Jace, Ajani Res, Island, Unsummon"
        " | graveyard: Graft"
    )
    scene.play("Return to").shows("field: Campus, Eye of Jace, Ajani Res[loyalty=2] | field:")


def test_return_to_the_light_realms_attaches_an_aura_or_leaves_it_behind():
    scene = Scene(
        "hand: Return to; mana: WWWWWWWWW; graveyard: Ferocity, Puppet Crafting | field: Cadet"
    ).play("Return to")
    scene.shows(
        "field: Ferocity[on=Cadet]; graveyard: Puppet Crafting, Return to | field: Cadet[3/2 deathtouch]"
    )


def test_shatterwing_pegasus_pumps_the_team():
    Scene("field: Shatterwing, Cadet; mana: WWWWW | field: Cadet").use("Shatterwing").shows(
        "field: Shatterwing[3/4], Cadet[3/3] | field: Cadet"
    )


def test_surgical_precision_destroys_a_tough_creature_or_draws():
    line = "hand: Surgical; mana: WW | field: Beast, Yargle Glutton"
    Scene(line).play("Surgical", 0).shows("life: 21 | field: Yargle Glutton")
    Scene(line).play("Surgical", 1).shows("life: 22; hand: Plains")


def test_unflinching_hortimancer_grows_once_for_each_gain_and_has_ward():
    Scene("hand: Surgical; mana: WW; field: Unflinching").play("Surgical").shows(
        "field: Unflinching[+1/+1=1]; life: 22"
    )
    Scene("hand: Unsummon; mana: U | field: Unflinching").play("Unsummon").shows("| field: Unflinching")
    Scene("hand: Unsummon; mana: UU | field: Unflinching").play("Unsummon", "yes").shows(
        "| hand: Unflinching"
    )


def test_your_fate_ends_here_destroys_what_costs_three_or_more():
    Scene("hand: Your Fate; mana: WWW | field: Campus, Shatterwing").play("Your Fate", "Plains").shows(
        "graveyard: Your Fate, Plains | field: Campus"
    )
