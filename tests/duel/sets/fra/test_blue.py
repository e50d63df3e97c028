from kg.duel.places import DRAW, UPKEEP
from tests.duel.sets.fra.scene import Scene


def test_countersculpt_costs_one_more_without_a_jace_to_behold():
    theirs = " | hand: Campus; mana: WW"
    scene = Scene("hand: Countersculpt; mana: UU; field: Jace[loyalty=1]" + theirs, active=1).play(
        "Campus", seat=1, resolve=False
    )
    scene.play("Countersculpt").shows("field: Jace[loyalty=2] | graveyard: Campus")
    for hand, mana, allowed in (("", "UU", False), ("", "UUU", True), (", The Theorist", "UU", True)):
        scene = Scene(f"hand: Countersculpt{hand}; mana: {mana}" + theirs, active=1).play(
            "Campus", seat=1, resolve=False
        )
        assert scene.allows("Countersculpt") == allowed


def test_cruel_calculations_counts_cards_milled_and_surveilled():
    scene = (
        Scene("hand: Cruel, Dark Matter; mana: BUUU; field: Jace[loyalty=2]")
        .play("Dark Matter")
        .use("Jace", "Plains")
    )
    scene.play("Cruel", "you").shows("hand: 4 Plains")


def test_cryotheory_adept_has_prowess_and_stuns_from_the_graveyard():
    Scene("hand: Eye of Jace; mana: U; field: Cryotheory").play("Eye of Jace").shows(
        "field: Cryotheory[3/2], Eye of Jace"
    )
    scene = Scene("graveyard: Cryotheory; mana: UUUU | field: Cadet").use("Cryotheory")
    scene.shows("exile: Cryotheory | field: Cadet[tapped stun=1]").to(UPKEEP).shows("| field: Cadet[tapped]")
    assert not Scene("graveyard: Cryotheory; mana: UUUU | field: Cadet", active=1).allows("Cryotheory")


def test_diviner_of_victory_bounces_a_cheap_creature_and_grows_by_the_surveil():
    scene = (
        Scene("hand: Diviner; mana: UUU | field: Campus, Flickering").play("Diviner").play("Unwind", "done")
    )
    scene.shows("field: Diviner[2/2] | hand: Campus")


def test_divining_duelist_taps_untaps_or_loots():
    line = "hand: Divining; mana: UUU | field: Cadet, Beast[tapped]"
    Scene(line).play("Divining", 0, "Cadet").shows("| field: Cadet[tapped], Beast[tapped]")
    Scene(line).play("Divining", 1, "Beast").shows("| field: Cadet, Beast")
    Scene(line).play("Divining", 2).shows("hand:; graveyard: Plains")


def test_icy_reception_taxes_a_creature_or_legend_or_shrinks():
    Scene("hand: Icy; mana: UU | field: Dragon").play("Icy").shows("| field: Dragon[0/5]")
    scene = Scene("hand: Icy; mana: UU | hand: Way of the Mentor; mana: WWWWW", active=1).play(
        "Way of the Mentor", seat=1, resolve=False
    )
    scene.play("Icy").shows("| graveyard: Way of the Mentor")
    scene = Scene("hand: Icy; mana: UU | hand: Campus; mana: WWWWW", active=1).play(
        "Campus", seat=1, resolve=False
    )
    scene.play("Icy", "yes").shows("| field: Campus; lands: 5 Plains[tapped]")


def test_infinite_coursework_taps_unprepares_and_blanks_for_good():
    scene = Scene("hand: Infinite; mana: UUU | field: Blossom[prepared]").play("Infinite").to(UPKEEP)
    scene.shows("field: Infinite[on=Blossom-Blessed] | field: Blossom[tapped -flying -vigilance]")


def test_jaces_machinations_lets_jace_work_on_their_turn():
    scene = (
        Scene("hand: Jace's Mach; mana: UUU; field: Ajani Res", active=1)
        .play("Jace's Mach")
        .use("Jace", ability="Draw")
    )
    scene.shows("field: Jace[loyalty=5], Ajani Res[loyalty=2]; hand: Plains")
    assert not scene.allows("Jace")
    assert not scene.allows("Ajani Res")


def test_mindseeker_oculus_makes_a_token_beside_a_real_jace():
    Scene("hand: Mindseeker; mana: UUU; field: The Theorist").play("Mindseeker").shows(
        "field: Mindseeker, Jace[loyalty=4], The Theorist[loyalty=3]"
    )


def test_perfected_theory_sets_the_size_under_counters():
    line = "hand: Perfected; mana: U; field: Cadet[+1/+1=2]"
    Scene(line).play("Perfected", 0).shows("field: Cadet[3/3 +1/+1=2]")
    Scene(line).play("Perfected", 1).shows("field: Cadet[6/7 +1/+1=2]")


def test_plan_for_all_outcomes_tucks_and_rewards_the_first_noncreature_spell():
    Scene("hand: Plan for; mana: UUUU | field: Campus").play("Plan for", "Campus", "top").shows(
        "field: Plan for | top: Campus"
    )
    scene = Scene("hand: 2 Eye of Jace; mana: UU; field: Plan for").play("Eye of Jace").play("Eye of Jace")
    scene.shows("field: Plan for, 2 Eye of Jace, Jace[loyalty=1]")


def test_precise_redaction_counters_only_white_or_black():
    scene = Scene("hand: Precise; mana: UU | hand: Campus; mana: WW", active=1).play(
        "Campus", seat=1, resolve=False
    )
    scene.play("Precise").shows("| graveyard: Campus")
    scene = Scene("hand: Precise; mana: UU | hand: Sureshot; mana: GG", active=1).play(
        "Sureshot", seat=1, resolve=False
    )
    assert not scene.allows("Precise")


def test_proteges_awakening_empowers_and_draws():
    Scene("hand: Protege; mana: UUUU").play("Protege").shows("field: Jace[loyalty=6]; hand: Plains")


def test_seasoned_cryomancer_stuns_for_each_nonland_card_discarded():
    line = "hand: Seasoned; mana: UUU; library: Unsummon, {}, Plains | field: Cadet, Beast"
    Scene(line.format("Plains")).play("Seasoned", "Beast").shows("hand: | field: Cadet, Beast[tapped stun=1]")
    Scene(line.format("Icy")).play("Seasoned", "Beast", "Cadet").shows(
        "| field: Cadet[tapped stun=1], Beast[tapped stun=1]"
    )
    Scene("graveyard: Seasoned; mana: UUUUU").use("Seasoned").shows("hand: 2 Plains; exile: Seasoned")


def test_semester_foreseer_surveils_and_brings_a_peer_review():
    scene = Scene("hand: Semester; mana: UUUUUUU").play("Semester", "Plains").play("Peer Review", "Plains")
    scene.shows("field: Semester, Cadet; graveyard: 2 Plains")


def test_sphinx_of_false_conclusions_loots_and_comes_back_once():
    Scene("field: Sphinx of").attack("Sphinx of").shows("hand:; graveyard: Plains")
    scene = (
        Scene("hand: 2 Last Gasp; mana: BBBB | field: Sphinx of")
        .play("Last Gasp")
        .shows("| field: Sphinx of; graveyard: Sphinx of")
    )
    scene.play("Last Gasp").shows("| field:")


def test_sphinxs_approach_finds_a_sphinx_for_five_of_itself():
    line = "hand: Sphinx's App; mana: UUU; graveyard: {} Sphinx's App; library: 3 Plains, Denzilore"
    Scene(line.format(3)).play("Sphinx's App").shows("hand: 2 Plains; graveyard: 4 Sphinx's App")
    Scene(line.format(4)).play("Sphinx's App", "yes", "Denzilore").shows(
        "field: Denzilore; exile: 5 Sphinx's App; graveyard:"
    )


def test_surveillance_phantasm_attacks_only_after_a_surveil():
    assert not Scene("field: Surveillance").may_attack()
    Scene("field: Surveillance; mana: UUUU").use("Surveillance", "done").hit("Surveillance").shows(
        "field: Surveillance | life: 18"
    )


def test_the_theorist_jace_beleren_draws_on_their_turn_and_has_three_abilities():
    Scene("field: The Theorist").use("The Theorist", ability=0).to(DRAW).shows(
        "field: The Theorist[loyalty=4], Illusion; hand: Plains | hand: Plains"
    )
    Scene("field: The Theorist | field: Murmuring").use("The Theorist", "Murmuring", ability=1).shows(
        "field: The Theorist[loyalty=1] | hand: Murmuring"
    )
    Scene("field: The Theorist[loyalty=6], Cadet; hand: Island").use("The Theorist", ability=2).shows(
        "field: Cadet[+1/+1=4]"
    )


def test_theorists_proxy_empowers_and_shields_the_next_spell():
    scene = (
        Scene("hand: Theorist's Proxy, Cryotheory; mana: UUUUU | hand: Countersculpt; mana: UUU")
        .play("Theorist's Proxy")
        .use("Theorist's Proxy")
    )
    scene.play("Cryotheory", resolve=False).play("Countersculpt", seat=1).shows(
        "field: Cryotheory, Jace[loyalty=3] | field: Jace[loyalty=1]"
    )


def test_undulating_witness_trades_toughness_for_power_or_cycles():
    Scene("field: Undulating; mana: UUUU").use("Undulating").use("Undulating").shows("field: Undulating[5/3]")
    Scene("hand: Undulating; mana: UU").use("Undulating", "Plains").shows("hand: Plains")


def test_unsummon_returns_a_card_and_ends_a_token():
    Scene("hand: 2 Unsummon; mana: UU | field: Campus, Cadet").play("Unsummon", "Campus").play(
        "Unsummon"
    ).shows("| field:; hand: Campus")


def test_variable_chaser_offers_each_player_a_new_hand():
    scene = (
        Scene("hand: Variable, Island; mana: UUUUUU | hand: Swamp")
        .play("Variable")
        .play("Arc of", "yes", "no")
    )
    scene.shows("field: Variable[3/4]; hand: 7 Plains; graveyard: Island | hand: Swamp")
