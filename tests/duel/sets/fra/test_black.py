from kg.duel.places import BEGIN_COMBAT, END_STEP
from tests.duel.sets.fra.scene import Scene


def test_apex_witchstalker_gains_life_coming_and_going_or_cycles():
    scene = Scene("hand: Apex, Multiply; mana: BBBBBBBB").play("Apex").shows("life: 22")
    scene.play("Multiply").shows("field:; life: 24")
    Scene("hand: Apex; mana: UU").use("Apex", "Plains").shows("hand: Plains")


def test_bloodline_recollector_is_prepared_by_three_deaths():
    line = "hand: Fulminous; mana: RBBB; field: Bloodline | field: {} Illusion"
    Scene(line.format(2)).play("Fulminous", 0).to(END_STEP).shows("field: Bloodline")
    scene = Scene(line.format(3)).play("Fulminous", 0).to(END_STEP).shows("field: Bloodline[prepared]")
    scene.play("Ancestral", "opponent").shows("| hand: 3 Plains; life: 17")


def test_break_under_pressure_takes_the_dearest():
    Scene("hand: Break; mana: BBB; field: Emrakul | field: Campus, The Theorist, Dragon, Omnipresence").play(
        "Break"
    ).shows("life: 22 | graveyard: The Theorist")
    Scene("hand: Break; mana: BBB | field: Campus, Rank Rat").play("Break", "Rank Rat").shows(
        "life: 22 | field: Campus"
    )


def test_cast_away_doubt_draws_two_and_hurts_both():
    Scene("hand: Cast Away; mana: BBB").play("Cast Away").shows("hand: 2 Plains; life: 18 | life: 18")


def test_dark_matter_manipulator_grows_by_sevens():
    for cards, size in ((3, ""), (4, "3/2"), (11, "5/2")):
        Scene(f"hand: Dark Matter; mana: B; graveyard: {cards} Island").play("Dark Matter").shows(
            f"field: Dark Matter[{size}]"
        )


def test_darklight_phoenix_returns_after_two_deaths():
    line = "hand: Fulminous; mana: RRR; graveyard: Darklight | field: {} Illusion"
    Scene(line.format(1)).play("Fulminous", 0).to(BEGIN_COMBAT).shows("field:")
    Scene(line.format(2)).play("Fulminous", 0).hit("Darklight").shows("| life: 17")


def test_extended_absence_exiles_and_drains():
    Scene("hand: Extended; mana: BBBB | field: Ajani Res").play("Extended").shows(
        "life: 21 | exile: Ajani Res; life: 19"
    )


def test_extrapolate_the_impossible_lets_the_opponent_pick_from_the_sideboard():
    scene = Scene("hand: Extrapolate; mana: BB; sideboard: Unsummon, Campus, Rank Rat")
    scene.play("Extrapolate", "yes", "Unsummon", "Rank Rat", "Rank Rat").shows("hand: Rank Rat")
    Scene("hand: Extrapolate; mana: BB; sideboard: 2 Unsummon").play("Extrapolate").shows("hand:")


def test_last_gasp_shrinks_by_three():
    Scene("hand: Last Gasp; mana: BB | field: Beast").play("Last Gasp").shows("| field: Beast[1/1]")


def test_lichs_relic_destroys_for_two_more_and_equips():
    scene = (
        Scene("hand: Lich; mana: BBBBB; field: Cadet | field: Beast").play("Lich", "yes", "Beast").use("Lich")
    )
    scene.shows("field: Cadet[4/3], Lich[on=Cadet] | field:")
    Scene("hand: Lich; mana: BB | field: Beast").play("Lich").shows("| field: Beast")


def test_multiply_by_zero_leaves_only_counters():
    Scene("hand: Multiply; mana: BB | field: Dragon").play("Multiply").shows("| field:")
    Scene("hand: Multiply; mana: BB | field: Dragon[+1/+1=1]").play("Multiply").shows(
        "| field: Dragon[1/1 +1/+1=1]"
    )


def test_overwrite_the_multiverse_counts_tokens_too():
    Scene("hand: Overwrite; mana: BBBBBB; field: Cadet | field: Campus, Beast").play("Overwrite").shows(
        "field: Jace[loyalty=3] | field:; exile: Campus"
    )


def test_rampart_hunter_pumps_as_it_enters():
    Scene("hand: Rampart; mana: BBBB; field: Cadet").play("Rampart", "Cadet").shows(
        "field: Rampart, Cadet[4/4 deathtouch]"
    )


def test_rank_rat_makes_the_opponent_discard():
    Scene("hand: Rank Rat, Swamp; mana: BB | hand: Island, Forest").play("Rank Rat", "Forest").shows(
        "hand: Swamp | hand: Island"
    )


def test_rewrite_regrets_returns_what_costs_six_or_less():
    Scene("hand: Rewrite; mana: BBBB; graveyard: Ajani Unr, Verdant").play("Rewrite").shows(
        "field: Ajani Unr[loyalty=5], Jace[loyalty=2]"
    )


def test_rise_of_the_deathbringer_draws_by_power_or_shrinks_all():
    line = "hand: Rise; mana: BBBBB; field: Beast, Cadet | field: Dragon"
    Scene(line).play("Rise", 0).shows("hand: 4 Plains; life: 16")
    Scene(line).play("Rise", 1).shows("field: Beast[1/1] | field: Dragon[2/2]")
    Scene("hand: Rise; mana: BBBBB; field: Loot the Anomaly").play("Rise", 0).shows("hand:")


def test_sanctum_lurker_keeps_an_empty_jace_and_lets_him_drain():
    Scene("hand: Sanctum; mana: BBB").play("Sanctum").use("Jace", "done", ability="Surveil").shows(
        "field: Sanctum, Jace"
    )
    Scene("field: Sanctum, Jace[loyalty=1]").use("Jace", ability="+2").shows(
        "field: Sanctum, Jace[loyalty=3]; life: 21 | life: 19"
    )
    Scene("field: Sanctum, Jace; hand: Unsummon; mana: U").play("Unsummon").shows("field:")


def test_screeching_soulbreaker_drains_as_it_attacks():
    Scene("field: Screeching").attack("Screeching").shows("life: 21 | life: 19")


def test_silence_the_echo_costs_a_sacrifice_or_three_more():
    Scene("hand: Silence; mana: BB; field: Jace[loyalty=1] | field: Beast").play("Silence", "Beast").shows(
        "field: | field:"
    )
    Scene("hand: Silence; mana: BBBBB | field: Beast").play("Silence").shows("| field:")
    assert not Scene("hand: Silence; mana: BBBB | field: Beast").allows("Silence")


def test_solve_for_disappointment_takes_a_nonland_permanent_card():
    Scene("hand: Solve; mana: BB | hand: Island, Unsummon, Campus").play("Solve").shows(
        "field: Jace[loyalty=1] | graveyard: Campus"
    )


def test_terminal_criticism_destroys_what_is_blue_or_red():
    Scene("hand: Terminal; mana: BB | field: Dragon, Beast").play("Terminal").shows("life: 21 | field: Beast")
    Scene("hand: Terminal; mana: BB | field: Jace[loyalty=2], Beast").play("Terminal").shows(
        "life: 21 | field: Beast"
    )


def test_theoretical_necromancer_returns_another_creature():
    Scene("graveyard: Theoretical, Campus; mana: BBBB").use("Theoretical").shows(
        "hand: Campus; exile: Theoretical"
    )
    assert not Scene("graveyard: Theoretical; mana: BBBB").allows("Theoretical")


def test_void_extrapolator_mills_to_its_threshold():
    scene = Scene("hand: Void; mana: BBB; graveyard: 4 Island").play("Void").shows("field: Void[prepared]")
    scene.play("Omit").shows("field: Void[3/3]; graveyard: 4 Island, 3 Plains")


def test_vraskas_final_mercy_costs_two_life_either_way():
    line = "hand: Vraska's Final; mana: BB | field: Beast"
    Scene(line).play("Vraska's Final", 0).shows("life: 18 | field:")
    Scene(line).play("Vraska's Final", 1).shows("life: 18; field: Jace[loyalty=6]")
