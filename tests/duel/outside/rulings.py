"""Each test in which phase-python 0.103 differs from our engine, settled from the card's text and the rules.

In every one of them, our engine does as the ruling says.
"""

_BITE = "The first target deals the damage and the second takes it; phase-python has it the other way round."
_LOYALTY_BITE = "The planeswalker deals damage equal to its loyalty; phase-python deals none."
_NO_FIGHT = "“Up to one target” may be none (115.6); phase-python always fights."
_GREATEST = "The target opponent sacrifices their dearest; phase-python sacrifices nothing of theirs."
_BORROWED = "Only a permanent of mana value 3 or less returns; phase-python returns any."
_TORCH = "The card is cast as the ability resolves (608.2g); phase-python leaves it in exile."
_THEIR_TREASURE = "“They” is the opponent; phase-python gives you the Treasure."
_SACRIFICED_FOR_MANA = "The token can pay (601.2g); phase-python offers no spell until it is used by hand."

RULINGS = {
    "ajani_unrelenting_makes": "Your tokens are spared; phase-python kills them.",
    "bloombrute_draws": "One lifelink hit is one gain of life (119.9); phase-python triggers Ajani twice.",
    "break_under_pressure_takes": _GREATEST,
    "chandra_torch_of_defiance_has": _TORCH,
    "clash_of_elements_charges": "On top, its owner takes 2; phase-python leaves the permanent where it is.",
    "codie_ravenous_codex": "It prepares each creature and copies only prepared spells; phase-python "
    "may prepare none, and copies any spell.",
    "compel_brutality_bites": _LOYALTY_BITE,
    "danitha_spear_of_agony": "Targeting your own creature isn't enough; phase-python grows her for it.",
    "danitha_sword_of_hope": "A spell that targets your creature draws; phase-python draws nothing.",
    "dark_matter_manipulator": "It gets +2/+0 for each whole seven cards; phase-python gives +2/+0 always.",
    "enlightened_confidant": "“That card” is the one surveilled; phase-python returns the Confidant.",
    "eye_of_jace_drains": "The surveilled card counts toward seven (608.2c); phase-python doesn't drain.",
    "flourishing_grapple": _BITE,
    "garruk_veiled_butcher": "You draw one card for the opponent, or none; phase-python draws two.",
    "hexhaven_dueling_arena": "The target becomes prepared (722); in phase-python it doesn't.",
    "ingris_stingerquill": "The attacker deals it, with its lifelink (702.15b); not in phase-python.",
    "kwia_vigorbloom": _SACRIFICED_FOR_MANA,
    "liliana_the_repentant": "Liliana gets a counter; phase-python gives her none.",
    "living_library": "The target is shuffled away; phase-python shuffles the Library itself.",
    "mabel_bitter_recluse": "“Up to three” may be fewer; phase-python always removes three.",
    "mind_meanderer": _NO_FIGHT,
    "prophesied_end": "An attacker's controller doesn't draw (608.2h); in phase-python they do.",
    "ruric_thar_biomagus": "Each prowess triggers (702.108b); phase-python has one.",
    "seasoned_cryomancer": "Discarding nonland cards stuns that many (603.12); phase-python stuns none.",
    "theorists_proxy": "The next spell can't be countered; phase-python counters it.",
    "theorists_sanctum": "A Jace card in hand can be beheld (701.4); phase-python has it enter tapped.",
    "vindictive_triumph": _BORROWED,
    "vraska_soul_of_stone": _SACRIFICED_FOR_MANA,
    "vraska_the_cutting_glare": _THEIR_TREASURE,
    "warriors_blades": "The discount comes after the target (601.2f); phase-python wants all three mana.",
    "way_of_the_cryomancer_lets": "The copy may take a new target (707.10c); phase-python bounces only one.",
    "yoshimaru_scrappy_stray": _NO_FIGHT,
    "yuriko_blade_of_the_mighty": "Two attackers aren't alone (506.5); in phase-python they are.",
    "a_borrowed_creature": _BORROWED,
    "a_copy_of_an_artifact_creature": "A copy is a token that is created (111.1), so it is replaced; "
    "phase-python makes the copy.",
    "a_planeswalker_with_deathtouch": _LOYALTY_BITE,
    "a_spell_cast_from_exile": _TORCH,
    "a_tarmogoyf_with_no": "Only the * of 1+* is 0 (208.2a), so it lives; in phase-python it dies.",
    "a_token_copy_of_a_card": _GREATEST,
    "an_equipment_that_becomes": "A creature can't equip (301.5c); phase-python keeps the +2/+0.",
    "counters_that_a_creature_enters_with": "Entering with counters is one event (122.6), so one more is "
    "added; phase-python adds two.",
    "extra_noncombat_damage": _NO_FIGHT,
    "losing_abilities_does_not_lift": _BITE,
    "permanents_that_return_together": "Each newcomer sees all the others (603.6a); phase-python misses one.",
    "their_treasure_becomes": _THEIR_TREASURE,
}
