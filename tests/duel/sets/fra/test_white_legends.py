import pytest

from kg.duel.places import END_COMBAT, SECOND_MAIN
from kg.errors import RefusedError
from tests.duel.sets.fra.scene import Scene


def test_ajani_resolute_gains_loyalty_with_life_and_has_three_abilities():
    Scene("field: Ajani Res").use("Ajani Res").shows("field: Ajani Res[loyalty=3]; life: 21")
    scene = (
        Scene("field: Ajani Res[loyalty=4]; hand: Surgical; mana: WW")
        .use("Ajani Res", ability=1)
        .play("Surgical")
    )
    scene.shows("field: Ajani's Pride[+1/+1=1]; life: 22")
    Scene("field: Ajani Res[loyalty=10], Cadet | field: Cadet").use("Ajani Res", ability=2).shows(
        "field: Cadet[4/4] | field: Cadet"
    )


def test_danitha_sword_of_hope_draws_once_a_turn_for_equipment_or_a_trick():
    scene = Scene("field: Danitha Sword; hand: Hunter's Axe, Tethermage's; mana: GG").play("Tethermage's")
    scene.shows("hand: Hunter's Axe, Plains").play("Hunter's Axe").shows("hand: Plains")
    Scene("field: Danitha Sword; hand: Hunter's Axe; mana: G").play("Hunter's Axe").shows("hand: Plains")
    Scene("field: Danitha Sword; hand: Unsummon; mana: U | field: Cadet").play("Unsummon", "Cadet").shows(
        "hand:"
    )


def test_ghalta_the_immovable_is_cheap_beside_toughness_and_hits_with_it():
    scene = Scene("hand: Ghalta the Imm; mana: WWWWW; field: Living, Surveillance, Campus").play(
        "Ghalta the Imm"
    )
    scene.hit("Living", "Surveillance", "Campus").shows("| life: 10")
    assert not Scene("hand: Ghalta the Imm; mana: WWWW; field: Living").allows("Ghalta the Imm")


def test_gideons_memorial_helps_tokens_and_planeswalkers_or_shoots_in_combat():
    scene = Scene("field: Gideon's, Cadet, Campus; mana: U; hand: Ajani Res, Enlightened")
    assert (scene.allows("Ajani Res"), scene.allows("Enlightened")) == (True, False)
    scene.shows("field: Gideon's, Cadet[3/2 vigilance], Campus")
    Scene("hand: Gideon's; mana: WW | field: Beast, Cadet", active=1).attack("Beast").use("Gideon's").shows(
        "| field: Cadet"
    )


def test_koth_of_the_homestead_gains_for_lands_and_grows_for_plains():
    Scene("field: Koth of; hand: Island").play("Island").shows("field: Koth of; life: 21")
    Scene("field: Koth of; hand: Plains").play("Plains").shows("field: Koth of[+1/+1=1]; life: 21")


def test_liliana_the_faultless_gains_for_arrivals_and_protects_another():
    scene = (
        Scene("field: Liliana the Fault; hand: Mindseeker, Island; mana: UUUU")
        .play("Mindseeker")
        .use("Liliana the Fault", "Jace")
    )
    scene.shows("field: Liliana the Fault[tapped], Mindseeker, Jace[loyalty=4 hexproof]; life: 22; hand:")


def test_lyra_archangel_of_dawn_grows_angels():
    scene = Scene("field: Lyra Arch, Angel, Cadet, Ajani Res").use("Ajani Res")
    scene.shows("field: Lyra Arch[+1/+1=1], Angel[+1/+1=1], Cadet, Ajani Res[loyalty=3]; life: 21")


def test_rescue_girl_first_responder_works_on_your_turn():
    Scene("field: Rescue, Campus").use("Rescue").shows("hand: Campus")
    assert not Scene("field: Rescue, Campus", active=1).allows("Rescue")


def test_saheeli_consul_of_oversight_makes_one_thopter_a_turn():
    scene = (
        Scene("field: Saheeli Con, Surveillance, 8 Island")
        .use("Surveillance", "done")
        .use("Surveillance", "done")
    )
    scene.shows("field: Saheeli Con, Surveillance, Thopter")


def test_teyo_lightshield_expert_gives_hexproof_and_a_fitting_counter():
    line = "hand: Teyo Light; mana: WW; field: Jace[loyalty=1]"
    Scene(line).play("Teyo Light", "Teyo").shows("field: Teyo Light[+1/+1=1 hexproof], Jace[loyalty=1]")
    Scene(line).play("Teyo Light", "Jace").shows("field: Teyo Light, Jace[loyalty=2 hexproof]")


def test_thalia_the_survivor_taxes_their_noncreature_spells():
    scene = Scene("field: Thalia; hand: Unsummon; mana: U | hand: Unsummon, Yuriko Hope; mana: U")
    assert (
        scene.allows("Unsummon"),
        scene.allows("Unsummon", seat=1),
        scene.allows("Yuriko Hope", seat=1),
    ) == (True, False, True)


def test_tomik_orzhov_lawmage_shelters_planeswalkers_and_lifts_creatures_with_counters():
    Scene("field: Tomik Orz, Cadet[+1/+1=1], Beast").use("Tomik Orz").shows(
        "field: Tomik Orz[tapped], Cadet[+1/+1=1 flying], Beast"
    )
    line = "field: Cadet, Beast | field: Tomik Orz[tapped], Jace[loyalty=9]"
    Scene(line).attack("Beast", at="Jace").to(END_COMBAT).shows("| field: Tomik Orz[tapped], Jace[loyalty=5]")
    with pytest.raises(RefusedError):
        Scene(line).attack("Cadet", "Beast", at="Jace")


def test_way_of_the_healer_lets_jace_make_a_cadet():
    scene = (
        Scene("hand: Way of the Healer; mana: WWWW")
        .play("Way of the Healer")
        .use("Jace", "Plains", ability="Cadet")
    )
    scene.shows("field: Way of the Healer, Jace[loyalty=3], Cadet; graveyard: Plains")


def test_way_of_the_mentor_turns_life_into_loyalty():
    scene = (
        Scene("hand: Way of the Mentor; mana: WWW; field: Ajani Res")
        .play("Way of the Mentor")
        .use("Ajani Res")
    )
    scene.shows("field: Way of the Mentor, Jace[loyalty=6], Ajani Res[loyalty=4]; life: 21")


def test_yoshimaru_beloved_companion_adds_one_to_your_counters():
    Scene("field: Yoshimaru Bel, Cadet, 6 Plains").use("Yoshimaru Bel").shows(
        "field: Yoshimaru Bel[+1/+1=2], Cadet"
    )
    Scene("field: Yoshimaru Bel; hand: Graft; mana: WWW").play("Graft").shows(
        "field: Yoshimaru Bel, Graft[+1/+1=2]"
    )
    Scene("field: Yoshimaru Bel; hand: Guiding; mana: WW").play("Guiding", 0).shows("field: Yoshimaru Bel")
    Scene("hand: Graft; mana: WWW | field: Yoshimaru Bel").play("Graft").shows("field: Graft[+1/+1=1]")


def test_yuriko_blade_of_the_mighty_stills_combat_and_doubles_a_lone_attacker():
    scene = Scene("field: Yuriko Blade, Cadet | hand: Unsummon; mana: U").attack("Cadet")
    assert not scene.allows("Unsummon", seat=1)
    assert scene.to(SECOND_MAIN).shows("| life: 16").allows("Unsummon", seat=1)
    Scene("field: Yuriko Blade, Cadet").hit("Cadet", "Yuriko Blade").shows("| life: 16")
