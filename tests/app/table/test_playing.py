from kg.codec import to_json
from kg.table.proposals.tokens import custom_token
from tests.app.table.seating import me, names, seated, tapped


def test_a_land_is_one_tap_and_a_shock_land_asks(pool):
    player = seated(pool, hand="Steam Vents; Island").tap("Island", "hand")
    assert names(me(player).battlefield) == ["Island"]
    player.tap("Steam Vents", "hand").tap("2 life")
    assert (me(player).life, tapped(player)) == (18, [])


def test_casting_previews_its_sources_and_keeps_the_colour_that_the_hand_wants(pool):
    player = seated(pool, hand="Grizzly Bears; Opt", battlefield="Forest; Island; Mountain")
    assert "Tap Mountain and Forest" in player.tap("Grizzly Bears", "hand").text
    assert tapped(player) == []
    assert tapped(player.tap("Cast Grizzly Bears")) == ["Forest", "Mountain"]


def test_a_spell_without_the_mana_can_be_played_free(pool):
    player = seated(pool, hand="Serra Angel").tap("Serra Angel", "hand")
    assert "Not enough mana" in player.text
    assert names(me(player.tap("Free")).battlefield) == ["Serra Angel"]


def test_mana_tapped_by_hand_can_be_lowered_by_touch_and_empties_with_the_turn(pool):
    player = seated(pool, battlefield="2 Forest")
    for piece in me(player).battlefield:
        player.act(lambda id=piece.id: player.app.screen.tap(id))
    assert me(player).pool == "GG"
    assert me(player.tap("Mana pool").tap("Less: green")).pool == "G"
    assert me(player.tap("Close").tap("Next turn")).pool == ""


def test_a_fetchland_offers_just_what_it_can_find(pool):
    player = seated(pool, battlefield="Scalding Tarn", library="Island; Forest; Opt").tap("Scalding Tarn")
    assert "Fetch Island" in player.text
    assert "Fetch Forest" not in player.text
    assert names(me(player.tap("Fetch Island")).battlefield) == ["Island"]


def test_a_chip_follows_a_card_seen_on_top_until_a_shuffle(pool):
    player = seated(pool, hand="Lightning Bolt", library="Mountain; 9 Opt", turn=1)
    player.press("v").tap("Top").tap("Mountain").tap("Done")
    assert "T2 100%" in player.text
    chance = player.press("s").app.screen.chips.of("Lightning Bolt", False).chance
    assert 0.07 < chance < 0.13


def test_a_chip_explains_its_misses(pool):
    player = seated(pool, hand="Lightning Bolt; Island", library="5 Mountain; 15 Opt", turn=1)
    assert "short of red" in player.tap("Odds for Lightning Bolt").text


def test_a_chip_counts_a_rock_until_the_switch_makes_it_lands_only(pool):
    player = seated(pool, hand="Serra Angel", battlefield="3 Plains; Sol Ring", library="20 Opt")
    chips = player.app.screen.chips
    assert chips.of("Serra Angel", False).now
    assert "Lands only: 0% by turn 5" in player.tap("Odds for Serra Angel").text
    assert "With your spells: castable now" in player.fill("Lands only", True).text
    assert chips.of("Serra Angel", False)[3:6] == (False, 5, 0)


def test_a_chip_counts_ramp_still_in_hand(pool):
    player = seated(pool, hand="Serra Angel; Cultivate", battlefield="3 Forest", library="2 Plains; 20 Opt")
    assert "T5 100%" in player.text


def test_a_hidden_hand_shows_only_its_size_even_after_a_draw(pool):
    player = seated(pool, hand="Serra Angel", library="5 Opt").press("h").press("d")
    assert "Show the hand (2)" in player.text
    assert "Serra" not in player.html
    assert "Opt" not in player.html


def test_commander_tax_moves_the_chip_to_a_later_turn(pool):
    player = seated(pool, commander="Tatyova, Benthic Druid", library="10 Island; 10 Forest")
    assert player.app.screen.chips.of("Tatyova, Benthic Druid", True).turn == 5
    player.tap("Tatyova", "hand").tap("Free").hold("Tatyova", "side-0").tap("To command zone")
    assert player.app.screen.chips.of("Tatyova, Benthic Druid", True).turn == 7


def test_the_library_panel_gives_exact_odds_for_the_next_draws(pool):
    player = seated(pool, library="2 Island; 8 Opt").tap("Library").tap("More: How many")
    assert "Land 2 37.8% 0.40" in player.text


def test_a_scry_puts_the_tapped_card_on_the_bottom(pool):
    player = seated(pool, library="5 Island").tap("Library").tap("Scry 1").tap("Island").tap("Done")
    assert [depth for depth, _ in me(player).known] == [4]
    assert (me(player.tap("Undo")).known, player.app.sheet) == ((), None)
    assert [depth for depth, _ in me(player.tap("Redo")).known] == [4]


def test_a_reload_in_the_middle_of_a_search_comes_back_to_it(pool):
    assert "Search the library" in seated(pool).press("v").reloaded().text


def test_tokens_stack_and_some_of_a_stack_can_be_tapped(pool):
    player = seated(pool, hand="Raise the Alarm").press("t").fill("How many", "3").tap("Soldier")
    assert "×3" in player.text
    player.hold("Soldier", "side-0").tap("More: how many").tap("Tap")
    assert tapped(player) == ["Soldier", "Soldier"]


def test_a_token_named_like_markup_stays_text(pool):
    name = "<img src=x onerror=alert(1)>"
    player = seated(pool).press("t").submit("Create", name=name, power="2", toughness="2", colour="", text="")
    assert name in player.text
    assert "<img src=x" not in player.html


def test_counters_show_in_a_creatures_size(pool):
    player = seated(pool, battlefield="Grizzly Bears").hold("Grizzly Bears")
    player.tap("More: +1/+1").tap("More: +1/+1").tap("More: -1/-1").tap("Close")
    assert "3/3" in player.text


def test_an_aura_goes_to_the_graveyard_with_its_creature(pool):
    player = seated(pool, battlefield="Grizzly Bears; Pacifism")
    player.hold("Pacifism").tap("Attach to").tap("Grizzly Bears").hold("Grizzly Bears").tap("Exile")
    assert (names(me(player).graveyard), names(me(player).exile)) == (["Pacifism"], ["Grizzly Bears"])


def test_any_card_comes_in_by_name(pool):
    player = seated(pool).tap("Menu").tap("Card from outside").submit("Any card", card="sol rin")
    assert names(me(player).hand) == ["Sol Ring"]


def test_a_log_line_takes_the_game_back_and_redo_goes_on(pool):
    player = seated(pool).press("+").press("d").press("+").press("l").tap("gained")
    assert (me(player).life, me(player).hand_size) == (21, 0)
    assert me(player.press("ctrl+shift+z")).hand_size == 1


def test_dice_show_their_result_and_commander_damage_costs_life(pool):
    player = seated(pool, commander="Tatyova, Benthic Druid").tap("Menu").tap("Dice").tap("d20")
    assert "rolled a d20" in player.text
    player.tap("Close").tap("Opponent").tap("More: Tatyova")
    assert player.app.screen.view.others[0].life == 39


def test_casting_a_land_search_leads_straight_to_what_it_finds(pool):
    player = seated(pool, hand="Cultivate", battlefield="3 Forest", library="Island; Swamp; Steam Vents")
    assert "Steam Vents" not in player.tap("Cultivate", "hand").tap("Cast Cultivate").text
    after = me(player.tap("Fetch Island tapped and Swamp to hand"))
    assert (names(after.battlefield).count("Island"), names(after.hand)) == (1, ["Swamp"])


def test_a_creature_that_searches_as_it_enters_does_too_but_one_that_is_sacrificed_waits(pool):
    player = seated(pool, hand="Wood Elves; Sakura-Tribe Elder", library="Forest; Island")
    assert "Fetch" not in player.tap("Sakura-Tribe Elder", "hand").tap("Free").text
    assert "Forest" in names(me(player.tap("Wood Elves", "hand").tap("Free").tap("Fetch Forest")).battlefield)


def test_the_attach_sheet_shows_sizes_as_they_are_and_an_equipped_token_apart_from_its_twin(pool):
    player = seated(pool, battlefield="Bonesplitter; Skullclamp")
    table, soldier = player.app.screen, to_json(custom_token("Soldier", "1", "1"))
    splitter, clamp = (piece.id for piece in me(player).battlefield)
    player.act(lambda: table.act({"do": "token", "card": soldier, "count": 2}))
    equipped = me(player).battlefield[-1].id
    player.act(lambda: table.act({"do": "attach", "id": splitter, "host": equipped}))

    def sheet():
        return player.act(lambda: table.open_sheet("Attach", clamp)).text.partition("Attach Skullclamp")[2]

    assert (sheet().count("Soldier 1/1"), sheet().count("1/1 with Bonesplitter")) == (2, 1)
    player.act(lambda: table.act({"do": "counter", "ids": [equipped], "kind": "+1/+1", "by": 2}))
    assert "Soldier 3/3" in sheet()


def test_redo_takes_away_the_toast_of_the_undo(pool):
    player = seated(pool, hand="Opt").tap("Draw").tap("Undo")
    assert "Undone" in player.text
    assert "Undone" not in player.tap("Redo").text
