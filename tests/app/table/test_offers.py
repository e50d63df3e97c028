"""A card's effects, its true cost and an attack, as one tap each."""

from tests.app.table.seating import me, names, seated, tapped


def cast(player, name):
    return player.tap(name, "hand").tap(f"Cast {name}")


def opponent(player):
    return player.app.screen.view.others[0]


def test_a_spell_offers_its_tokens_once_and_undo_brings_the_offer_back(pool):
    player = cast(seated(pool, hand="Raise the Alarm", battlefield="2 Plains"), "Raise the Alarm")
    assert names(me(player.tap("Create 2 1/1 Soldiers")).battlefield).count("Soldier") == 2
    assert "Create 2" not in player.text.replace("Undone", "")
    assert "Create 2 1/1 Soldiers" in player.tap("Undo").text


def test_an_offer_can_be_skipped(pool):
    player = cast(seated(pool, hand="Divination", battlefield="3 Island"), "Divination")
    assert "Draw 2 cards" in player.text
    assert "Draw 2 cards" not in player.tap("Skip these effects").text
    assert not me(player).hand


def test_preordain_scries_and_then_draws(pool):
    player = seated(pool, hand="Preordain", battlefield="Island", library="5 Opt")
    player = cast(player, "Preordain").tap("Scry 2, draw a card")
    assert not me(player).hand
    after = me(player.tap("Opt").tap("Done"))
    assert (names(after.hand), [depth for depth, _ in after.known]) == (["Opt"], [3])


def test_brainstorm_draws_three_and_puts_two_back(pool):
    player = seated(pool, hand="Brainstorm; Swamp; Plains", battlefield="Island", library="5 Opt")
    cast(player, "Brainstorm").tap("Draw 3 cards, put 2 back").tap("Swamp").tap("Plains")
    assert names(me(player).hand) == ["Opt"] * 3
    assert names(piece for _, piece in me(player).known) == ["Plains", "Swamp"]


def test_landcycling_offers_each_land_that_it_can_find(pool):
    player = seated(pool, hand="Lórien Revealed", battlefield="Swamp", library="Island; Steam Vents; Forest")
    assert "find Forest" not in player.tap("Lórien Revealed", "hand").text
    after = me(player.tap("Cycle: find Steam Vents"))
    assert (names(after.hand), names(after.graveyard)) == (["Steam Vents"], ["Lórien Revealed"])
    assert tapped(player) == ["Swamp"]


def test_exploring_takes_a_land_or_grows_the_creature(pool):
    for top, hand, counters in (("Forest", ["Forest"], ()), ("Opt", [], (("+1/+1", 1),))):
        player = seated(pool, hand="Merfolk Branchwalker", battlefield="2 Forest", library=f"3 {top}")
        after = me(cast(player, "Merfolk Branchwalker").tap("Explore"))
        assert (names(after.hand), after.battlefield[-1].counters) == (hand, counters)


def test_a_trigger_and_its_spell_resolve_together(pool):
    player = seated(pool, hand="Lightning Bolt", battlefield="Mountain; Young Pyromancer")
    cast(player, "Lightning Bolt").tap("All")
    assert ("Elemental" in names(me(player).battlefield), opponent(player).life) == (True, 17)


def test_an_attack_totals_lords_and_leaves_new_creatures_and_walls_at_home(pool):
    creatures = "2 Grizzly Bears; Glorious Anthem; Wall of Omens; Boros Swiftblade; Serra Angel"
    player = seated(pool, hand="Savannah Lions", battlefield=f"Plains; {creatures}")
    cast(player, "Savannah Lions").tap("Attack for 15")
    assert opponent(player).life == 5
    assert tapped(player) == ["Boros Swiftblade", "Grizzly Bears", "Grizzly Bears", "Plains"]
    assert "Attack for" not in player.text
    assert "Attack for 18" in player.press("n").text


def test_prowess_lasts_for_the_turn_and_survives_a_reload(pool):
    player = seated(pool, hand="Lightning Bolt", battlefield="Mountain; Monastery Swiftspear")
    player = cast(player, "Lightning Bolt").tap("All").reloaded()
    assert "Attack for 2" in player.text
    assert "Attack for 1" in player.press("n").text


def test_a_commanders_attack_counts_as_commander_damage(pool):
    player = seated(pool, commander="Isamaru, Hound of Konda", battlefield="Plains")
    cast(player, "Isamaru").press("n").press("a")
    assert [so_far for *_, so_far in opponent(player).damage] == [2]


def test_an_attack_says_when_a_card_could_change_its_total(pool):
    player = seated(pool, battlefield="Grizzly Bears; Furnace of Rath").tap("Attack for 2")
    assert "leaves out the text of Furnace of Rath" in player.text
