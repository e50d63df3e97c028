import json

import pytest

from kg.codec import from_json, to_json
from kg.errors import RefusedError
from kg.odds.from_table import position
from kg.sim.live.chips import live_odds
from kg.sim.live.position import Position
from kg.table.encoding import state_from_json, state_to_json
from kg.table.marks import Mark
from kg.table.proposals.abilities import ways_to_fetch, ways_to_make_mana
from kg.table.proposals.playing import ways_to_play
from kg.table.proposals.tokens import custom_token, deck_tokens
from tests.decklists import deck_of, sample_deck
from tests.table.tables import id_of, library, names, piece, table


def ways(game, name, propose=ways_to_play, **options):
    return {way.label: way for way in propose(game.view(), id_of(game, name), **options)}


def only_way(game, name, **options):
    (way,) = ways(game, name, **options).values()
    return way


def untapped(game):
    return names(piece for piece in game.view().me.battlefield if not piece.tapped)


def test_casting_previews_what_would_tap_and_then_taps_it(pool):
    game = table(pool, hand="Counterspell", battlefield="2 Island; Forest")
    way = only_way(game, "Counterspell")
    assert (way.cost, way.preview) == ("{U}{U}", "Tap 2 × Island")
    assert game.apply(way.action) == "You cast Counterspell; tapped 2 × Island."
    assert set(way.uses) == {piece.id for piece in game.view().me.battlefield if piece.tapped}
    assert names(game.view().me.graveyard) == ["Counterspell"]


def now(game):
    chips = live_odds(from_json(Position, to_json(position(game.view())))).chips
    return {chip.face for chip in chips if chip.now}


def test_the_pool_remembers_snow_mana_and_spends_it_last(pool):
    game = table(pool, hand="Icehide Golem; Llanowar Elves", battlefield="Snow-Covered Forest")
    game.do("mana", add="G")
    game.apply(only_way(game, "Snow-Covered Forest", propose=ways_to_make_mana).action)
    game.apply(only_way(game, "Llanowar Elves").action)
    assert now(game) == {"Icehide Golem"}
    game.apply(only_way(game, "Icehide Golem").action)
    assert (game.view().me.pool, game.view().me.marks) == ("", ())


def test_restricted_mana_in_the_pool_pays_only_for_its_spells_after_a_save_too(pool):
    game = table(pool, hand="Giant Growth; Llanowar Elves", battlefield="Ancient Ziggurat")
    game.apply(ways(game, "Ancient Ziggurat", ways_to_make_mana)["Add {G}"].action)
    assert state_from_json(json.loads(json.dumps(state_to_json(game.state))), game.setup) == game.state
    assert (only_way(game, "Giant Growth").action, now(game)) == (None, {"Llanowar Elves"})
    assert only_way(game, "Llanowar Elves").preview == "Spend {G}"
    game.do("mana", spend="G")
    assert game.view().me.marks == ()


def test_restricted_mana_that_auto_tap_leaves_floating_stays_restricted(pool):
    game = table(pool, hand="Sol Ring; Grizzly Bears", battlefield="Mishra's Workshop; Forest")
    game.do("tap", ids=[id_of(game, "Forest")])
    game.apply(only_way(game, "Sol Ring").action)
    assert game.view().me.marks == (Mark("C", False, (("artifact",),)),) * 2


@pytest.mark.parametrize("marks", [[["G", True, []]] * 2, [["S", True, []]], [["G", 1, []]], "G", [["G"]]])
def test_marks_that_fit_no_mana_are_refused(pool, marks):
    with pytest.raises(RefusedError):
        table(pool).do("mana", add="G", add_as=marks)


def test_a_spell_that_cannot_be_paid_for_can_still_be_played_free(pool):
    game = table(pool, hand="Endbringer", battlefield="6 Forest")
    way = only_way(game, "Endbringer")
    assert way.action is None
    game.apply(way.free)
    assert len(untapped(game)) == 7


def test_auto_tap_keeps_the_colour_that_the_rest_of_the_hand_wants(pool):
    game = table(pool, hand="Sol Ring; Opt", battlefield="Island; Forest")
    assert only_way(game, "Sol Ring").preview == "Tap Forest"


def test_ancient_tomb_costs_life_and_leaves_nothing_floating(pool):
    game = table(pool, hand="Thragtusk", battlefield="Ancient Tomb; 4 Forest")
    game.apply(only_way(game, "Thragtusk").action)
    assert (untapped(game), game.view().me.pool, game.view().me.life) == (["Forest", "Thragtusk"], "", 18)


def test_the_pool_is_spent_first_and_spare_mana_floats(pool):
    game = table(pool, hand="Grizzly Bears", battlefield="Sol Ring")
    game.do("mana", add="G")
    game.apply(only_way(game, "Grizzly Bears").action)
    assert game.view().me.pool == "C"


def test_a_mana_creature_helps_only_once_its_controllers_turn_has_begun(pool):
    game = table(pool, hand="Llanowar Elves; Giant Growth")
    game.do("play", id=id_of(game, "Llanowar Elves"))
    assert only_way(game, "Giant Growth").action is None
    game.do("next_turn")
    assert only_way(game, "Giant Growth").preview == "Tap Llanowar Elves"


def test_a_treasure_is_sacrificed_only_when_the_lands_fall_short(pool):
    game = table(pool, hand="Opt; Lightning Bolt; Prosperous Innkeeper", battlefield="Island")
    (treasure,) = deck_tokens(game.setup.decks[0])
    game.do("token", card=to_json(treasure))
    assert only_way(game, "Opt").preview == "Tap Island"
    game.apply(only_way(game, "Lightning Bolt").action)
    assert (untapped(game), names(game.view().me.graveyard)) == (["Island"], ["Lightning Bolt"])


def test_a_shock_land_asks_and_cannot_take_life_that_is_not_there(pool):
    game = table(pool, hand="Steam Vents")
    offered = ways(game, "Steam Vents")
    assert list(offered) == ["Play Steam Vents untapped, paying 2 life", "Play Steam Vents tapped"]
    game.apply(offered["Play Steam Vents untapped, paying 2 life"].action)
    assert (untapped(game), game.view().me.life, game.view().me.lands_played) == (["Steam Vents"], 18, 1)
    game.undo()
    game.do("life", by=-19)
    assert list(ways(game, "Steam Vents")) == ["Play Steam Vents tapped"]


@pytest.mark.parametrize(
    ("land", "battlefield", "tapped"),
    [
        ("Sulfur Falls", "Forest", True),
        ("Sulfur Falls", "Island", False),
        ("Spirebluff Canal", "3 Forest", True),
        ("Stormcarved Coast", "2 Forest", False),
        ("Sea of Clouds", "Forest", True),
    ],
)
def test_a_land_enters_as_its_text_says(pool, land, battlefield, tapped):
    game = table(pool, hand=land, battlefield=battlefield)
    game.apply(only_way(game, land).action)
    assert piece(game, land).tapped == tapped


def test_a_bond_land_enters_untapped_against_three_opponents(pool):
    game = table(pool, hand="Sea of Clouds", opponents=3)
    assert only_way(game, "Sea of Clouds").label == "Play Sea of Clouds"


def test_a_bounce_land_offers_each_kind_of_land_and_itself(pool):
    game = table(pool, hand="Izzet Boilerworks", battlefield="2 Island")
    offered = ways(game, "Izzet Boilerworks")
    assert [label.partition(", ")[2] for label in offered] == ["returning Island", "returning itself"]
    for way, hand in zip(offered.values(), ("Island", "Izzet Boilerworks"), strict=True):
        game.apply(way.action)
        assert (names(game.view().me.hand), len(game.view().me.battlefield)) == ([hand], 2)
        game.undo()


def test_a_thriving_land_then_taps_for_the_chosen_colour(pool):
    game = table(pool, hand="Thriving Isle")
    game.apply(ways(game, "Thriving Isle")["Play Thriving Isle tapped, choosing {R}"].action)
    game.do("next_turn", draw=False)
    assert set(ways(game, "Thriving Isle", ways_to_make_mana)) == {"Add {U}", "Add {R}"}


def test_a_pathway_is_fixed_to_the_face_that_was_played(oracle):
    game = table(oracle, hand="Riverglide Pathway; Opt; Lightning Bolt")
    game.apply(ways(game, "Riverglide Pathway")["Play Lavaglide Pathway"].action)
    assert only_way(game, "Lightning Bolt").action
    assert not only_way(game, "Opt").action


def test_an_adventure_waits_in_exile_and_its_creature_is_cast_from_there(oracle):
    game = table(oracle, hand="Bonecrusher Giant", battlefield="5 Mountain")
    game.apply(ways(game, "Bonecrusher Giant")["Cast Stomp"].action)
    assert piece(game, "Bonecrusher Giant", "exile")
    game.apply(ways(game, "Bonecrusher Giant")["Cast Bonecrusher Giant"].action)
    assert untapped(game) == ["Bonecrusher Giant // Stomp"]


def test_x_goes_as_high_as_the_mana(pool):
    game = table(pool, hand="Blaze", battlefield="4 Mountain")
    assert only_way(game, "Blaze").most_x == 3
    assert only_way(game, "Blaze", x=4).action is None
    assert (
        game.apply(only_way(game, "Blaze", x=2).action) == "You cast Blaze with X = 2; tapped 3 × Mountain."
    )


def test_a_commander_costs_two_more_each_time(pool):
    game = table(pool, commander="Isamaru, Hound of Konda", battlefield="3 Plains")
    game.apply(only_way(game, "Isamaru, Hound of Konda").action)
    game.do("move", ids=[id_of(game, "Isamaru, Hound of Konda")], to="command")
    way = only_way(game, "Isamaru, Hound of Konda")
    assert (way.cost, way.action) == ("{2}{W}", None)
    game.do("untap_all")
    assert only_way(game, "Isamaru, Hound of Konda").preview == "Tap 3 × Plains"


def test_a_signature_spell_returns_to_the_command_zone_with_its_own_tax(pool):
    game = table(pool, commander="Jace Beleren; Opt", battlefield="Island", format="oathbreaker")
    way = only_way(game, "Opt")
    assert "A signature spell needs its Oathbreaker on the battlefield." in way.notes
    game.apply(way.action)
    assert piece(game, "Opt", "command")
    assert [commander.tax for commander in game.view().me.commanders] == [0, 2]


def test_a_morph_is_cast_face_down_for_three(pool):
    game = table(pool, hand="Zoetic Cavern", battlefield="3 Forest")
    game.apply(ways(game, "Zoetic Cavern")["Cast face down"].action)
    assert (piece(game, "Zoetic Cavern").size, game.view().me.lands_played) == (("2", "2"), 0)
    assert not ways(game, "Zoetic Cavern", ways_to_make_mana)


def test_a_fetchland_offers_just_what_it_can_find(pool):
    game = table(pool, battlefield="Scalding Tarn", library="2 Island; Forest; Steam Vents; Opt")
    offered = ways(game, "Scalding Tarn", ways_to_fetch)
    shock = "Fetch Steam Vents untapped, paying 2 life"
    assert list(offered) == ["Fetch Island", shock, "Fetch Steam Vents tapped", "Find nothing"]
    game.apply(offered[shock].action)
    me = game.view().me
    assert (untapped(game), names(me.graveyard), me.life) == (["Steam Vents"], ["Scalding Tarn"], 17)
    assert (me.lands_played, sorted(library(game))) == (0, ["Forest", "Island", "Island", "Opt"])


def test_evolving_wilds_finds_a_basic_tapped(pool):
    game = table(pool, battlefield="Evolving Wilds", library="Island; Steam Vents")
    assert list(ways(game, "Evolving Wilds", ways_to_fetch)) == ["Fetch Island tapped", "Find nothing"]


def test_a_search_for_two_lands_costs_its_mana_and_finds_only_copies_that_are_there(pool):
    game = table(pool, battlefield="Blighted Woodland; 4 Forest", library="2 Island; Swamp")
    offered = ways(game, "Blighted Woodland", ways_to_fetch)
    assert "Fetch Swamp tapped and Swamp tapped" not in offered
    game.apply(offered["Fetch Island tapped and Island tapped"].action)
    assert (untapped(game), library(game), len(game.view().me.battlefield)) == ([], ["Swamp"], 6)


def test_tapping_for_mana_pays_pain_feeds_signets_and_removes_counters(pool):
    game = table(pool, hand="Gemstone Mine", battlefield="Shivan Reef; Azorius Signet")
    game.apply(ways(game, "Shivan Reef", ways_to_make_mana)["Add {R}"].action)
    game.apply(ways(game, "Azorius Signet", ways_to_make_mana)["Add {W}{U}"].action)
    game.apply(only_way(game, "Gemstone Mine").action)
    game.apply(ways(game, "Gemstone Mine", ways_to_make_mana)["Add {G}"].action)
    assert (game.view().me.pool, game.view().me.life) == ("WUG", 19)
    assert piece(game, "Gemstone Mine").counters == (("mining", 2),)


def test_a_player_can_describe_a_token_that_no_card_makes(pool):
    game = table(pool)
    assert deck_tokens(deck_of(pool, "20 Island")) == []
    line = game.do("token", card=to_json(custom_token("Bird", "2", "2")), count=3, tapped=True)
    assert line == "You created 3 tapped 2/2 Bird tokens."
    assert [(token.size, token.tapped) for token in game.view().me.battlefield] == [(("2", "2"), True)] * 3


@pytest.mark.parametrize("parts", [("",), ("Bird", "2", ""), ("Bird", "two", "2"), ("Bird", "1", "1", "Z")])
def test_a_token_that_makes_no_sense_is_refused(parts):
    with pytest.raises(RefusedError):
        custom_token(*parts)


def test_an_aura_that_adds_mana_counts_once_it_is_attached(pool):
    game = table(pool, hand="Grizzly Bears", battlefield="Forest; Wild Growth")
    assert only_way(game, "Grizzly Bears").action is None
    game.do("attach", id=id_of(game, "Wild Growth"), host=id_of(game, "Forest"))
    assert only_way(game, "Grizzly Bears").preview == "Tap Forest"


def test_lotus_field_takes_two_lands_or_says_that_it_is_owed_them(pool):
    game = table(pool, hand="Lotus Field", battlefield="2 Forest")
    game.apply(only_way(game, "Lotus Field").action)
    assert names(game.view().me.graveyard) == ["Forest", "Forest"]
    assert "by hand" in only_way(table(pool, hand="Lotus Field"), "Lotus Field").notes[-1]


def test_every_proposal_for_every_sample_card_can_be_carried_out(pool):
    taken = 0
    for card in sorted({card for key in ("tatyova", "kaalia") for card in sample_deck(pool, key).cards}):
        lands = "Island; Forest; Swamp; Sacred Foundry"
        game = table(pool, hand=f"1 {card.name}", battlefield=f"{lands}; Sol Ring", library=lands)
        for way in ways(game, card.name).values():
            game.apply(way.action or way.free)
            game.do("untap_all")
            arrived = (game.view().me.graveyard or game.view().me.battlefield)[-1].id
            for ability in ways_to_make_mana(game.view(), arrived) + ways_to_fetch(game.view(), arrived):
                game.apply(ability.action or ability.free)
                game.undo()
                taken += 1
            game.go_to(0)
    assert taken > 100


def test_myriad_landscape_finds_only_pairs_that_share_a_type(pool):
    game = table(
        pool, battlefield="Myriad Landscape; 2 Forest", library="Island; Snow-Covered Island; Swamp; 2 Wastes"
    )
    pairs = [label for label in ways(game, "Myriad Landscape", ways_to_fetch) if " and " in label]
    assert pairs == ["Fetch Island tapped and Snow-Covered Island tapped"]


def test_playing_a_land_taps_and_sacrifices_city_of_traitors(pool):
    game = table(pool, hand="Island", battlefield="City of Traitors")
    game.apply(only_way(game, "Island").action)
    me = game.view().me
    assert (names(me.battlefield), names(me.graveyard), me.pool) == (["Island"], ["City of Traitors"], "CC")


def test_crumbling_vestige_enters_tapped_and_adds_a_colour(pool):
    game = table(pool, hand="Crumbling Vestige")
    game.apply(ways(game, "Crumbling Vestige")["Play Crumbling Vestige tapped, adding {R}"].action)
    assert (untapped(game), game.view().me.pool) == ([], "R")
