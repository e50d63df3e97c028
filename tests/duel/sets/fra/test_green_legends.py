from kg.duel.places import END_STEP, UPKEEP
from tests.duel.sets.fra.scene import Scene


def test_edgar_moonlit_sovereign_grows_on_a_turn_with_no_spell():
    scene = Scene("field: Edgar Moon, Cadet[+1/+1=1], Beast; mana: GGGGG").to(END_STEP).use("Edgar Moon")
    scene.shows("field: Edgar Moon[+1/+1=3], Cadet[+1/+1=2], Beast")
    Scene("hand: Edgar Moon; mana: GGGGG").play("Edgar Moon").to(END_STEP).shows("field: Edgar Moon")


def test_fblthp_knows_the_way_finds_different_basics_and_counts_their_types():
    scene = Scene("hand: Fblthp Kno; mana: GGGWW; library: 2 Island, Swamp").play(
        "Fblthp Kno", 3, "Island", "Swamp"
    )
    scene.shows("field: Fblthp Kno[2/2]; hand: Island, Swamp").play("Island").shows("field: Fblthp Kno[3/2]")


def test_garruk_curse_breaker_draws_for_big_creatures_and_has_three_abilities():
    scene = Scene("field: Garruk Cur, Forest[tapped], Island[tapped]").use(
        "Garruk Cur", "Forest", "Island", ability=0
    )
    scene.shows("field: Garruk Cur[loyalty=7]; lands: Forest, Island")
    scene = Scene("field: Garruk Cur; hand: Campus; mana: WW").use("Garruk Cur", ability=1).play("Campus")
    scene.shows("field: Garruk Cur[loyalty=2], Beast, Campus; hand: Plains")
    scene = Scene("field: Garruk Cur, Cadet, Campus").use("Garruk Cur", ability=2).attack("Cadet")
    scene.shows("field: Garruk Cur[loyalty=1], Cadet[4/4 trample tapped], Campus")


def test_ghalta_the_unstoppable_is_cheap_beside_power_and_shares_trample():
    Scene("hand: Ghalta the Uns; mana: G; field: Yargle Glu").play("Ghalta the Uns").shows(
        "field: Ghalta the Uns, Yargle Glu[trample]"
    )
    assert not Scene("hand: Ghalta the Uns; mana: GGGG; field: Beast").allows("Ghalta the Uns")


def test_jiang_yanggu_never_alone_brings_mowu_and_untaps_tokens():
    scene = Scene("hand: Jiang Yanggu Nev; mana: GGGG; field: Cadet[tapped], Campus[tapped]").play(
        "Jiang Yanggu Nev"
    )
    scene.to(END_STEP).shows("field: Jiang Yanggu Nev, Mowu, Cadet, Campus[tapped]")


def test_loot_the_nexus_makes_one_colour_for_each_different_power():
    scene = Scene("field: Loot the Nex, Cadet, Beast; hand: Campus, Shatterwing, Solarium")
    assert [scene.allows(card) for card in ("Campus", "Shatterwing", "Solarium")] == [True, False, False]


def test_marwyn_the_preserver_guards_and_returns_lands():
    Scene("field: Marwyn the Pre; mana: GG; graveyard: Island").use("Marwyn the Pre").shows(
        "hand: Island; lands: 2 Forest[tapped hexproof]"
    )
    assert (
        not Scene("hand: Last Gasp; mana: BB | field: Forest Tentacle")
        .play("Last Gasp")
        .has("Forest Tentacle")
    )
    Scene("hand: Last Gasp; mana: BB | field: Marwyn the Pre, Forest Tentacle").play("Last Gasp").shows(
        "| field: Forest Tentacle"
    )


def test_pia_aether_ascetic_trades_a_card_for_an_enchantment():
    scene = Scene("hand: Pia Aet, Island; mana: GGG; library: Plains, Memory Trap").play(
        "Pia Aet", "yes", "Memory Trap"
    )
    scene.shows("hand: Memory Trap; graveyard: Island")


def test_ruric_thar_magecrusher_resolves_and_is_hexproof_until_they_hit():
    scene = Scene("hand: Ruric Thar Mage; field: 7 Forest | hand: Countersculpt; mana: UUU").play(
        "Ruric Thar Mage", resolve=False
    )
    scene.play("Countersculpt", seat=1).shows("field: Ruric Thar Mage[hexproof]")
    Scene("field: Ruric Thar Mage").hit("Ruric Thar Mage").to(UPKEEP).shows(
        "field: Ruric Thar Mage | life: 13"
    )
    scene = (
        Scene("field: Ruric Thar Mage | field: Yargle Gol")
        .attack("Ruric Thar Mage")
        .block(("Yargle Gol", "Ruric Thar Mage"))
    )
    scene.to(UPKEEP).shows("field: Ruric Thar Mage")


def test_titanbones_towering_heart_grows_with_life_and_gives_it_when_discarded():
    scene = Scene("field: Titanbones, Hallway; hand: Titanbones").use("Hallway")
    scene.shows("field: Titanbones[+1/+1=2], Hallway[tapped]; life: 23")
    Scene("hand: Rank Rat; mana: BB | hand: Titanbones").play("Rank Rat").shows("| life: 23")


def test_way_of_the_paradox_gives_life_and_a_land_for_each_loyalty_ability():
    scene = (
        Scene("hand: Way of the Par, 3 Island; mana: GGG")
        .play("Way of the Par")
        .play("Island")
        .use("Jace", "done")
        .play("Island")
    )
    assert not scene.shows("field: Way of the Par, Jace[loyalty=4]; life: 21").allows("Island")


def test_way_of_the_wildspeaker_lets_jace_make_a_beast():
    scene = Scene("hand: Way of the Wild; mana: GGGGG").play("Way of the Wild").use("Jace", ability="Beast")
    scene.shows("field: Way of the Wild, Jace[loyalty=3], Beast")


def test_yoshimaru_scrappy_stray_starts_a_fight_and_grows_nonlegends():
    scene = (
        Scene("hand: Yoshimaru Scr; field: 8 Forest, Beast | field: Cadet")
        .play("Yoshimaru Scr", "Cadet")
        .use("Yoshimaru Scr")
    )
    scene.shows("field: Yoshimaru Scr, Beast[+1/+1=1 damage=2] | field:")
