import pytest

from kg.duel.places import BLOCKERS, END_STEP, EXILE, FIRST_MAIN, GRAVEYARD, HAND, LIBRARY, UPKEEP
from tests.duel.lowering.casting.test_costs import GAIN, board_of, cast, ways


def creature(keyword, zones="", **more):
    card = f"{{5}} Creature — Elemental 3/3: When this creature enters, you gain 1 life. | {keyword}"
    return board_of(card, f"hand: Card; mana: GG; {zones}", **more)


def test_an_evoked_creature_is_sacrificed():
    board = creature("Evoke {G}").play("Card")
    assert board.life[0] == 21 and board.has("Card", GRAVEYARD)


def test_a_warped_creature_is_exiled_and_cast_on_a_later_turn():
    board = creature("Warp {G}", "field: 4 Plains").play(
        "Card", way=creature("Warp {G}").can("Card")[0].index
    )
    assert board.to(END_STEP).has("Card", EXILE) and not board.can("Card")
    board.to(FIRST_MAIN).to(FIRST_MAIN)
    assert ways(board) == ["Cast Card"]
    assert board.play("Card").to(END_STEP).has("Card")


def test_dash_and_blitz_give_haste_for_a_turn():
    assert creature("Dash {G}").play("Card").attack("Card").to(END_STEP).has("Card", HAND)
    board = creature("Blitz {G}").play("Card").attack("Card").to(END_STEP)
    assert (board.names(GRAVEYARD), board.names(HAND), board.life) == (["Card"], ["Plains"], (21, 17))


def test_a_plotted_card_is_free_on_a_later_turn_as_a_sorcery():
    board = board_of(f"{{5}} Instant: {GAIN} | Plot {{G}}", "hand: Card; mana: G").use("Card")
    assert not board.can("Card") and not board.to(FIRST_MAIN).to(UPKEEP).can("Card")
    assert board.to(FIRST_MAIN).play("Card").life[0] == 21


def test_a_foretold_card_is_hidden_until_it_is_cast():
    board = board_of(f"{{5}} Instant: {GAIN} | Foretell {{G}}", "hand: Card; mana: GGG").use("Card")
    assert not board.can("Card") and board.game.seen(1) == ["Forest"] * 3
    assert board.game.redeal(1, 0, ["Island"] * 21).players[0].exile[0].name == "Island"
    assert board.to(UPKEEP).play("Card").life[0] == 21


def test_a_suspended_creature_comes_after_its_time_with_haste():
    board = creature("Suspend 2—{G}").use("Card").to(FIRST_MAIN).to(FIRST_MAIN).to(FIRST_MAIN)
    assert board.card("Card", EXILE).counters == {"time": 1}
    assert not board.to(FIRST_MAIN, "yes").card("Card").is_sick and not board.game.delayed


def test_madness_and_mayhem_cast_what_is_discarded():
    outlet = {"Outlet": "{B} Enchantment: Discard a card: You gain 2 life."}
    assert creature("Madness {G}", "field: Outlet", **outlet).use("Outlet", "yes").has("Card")
    assert creature("Madness {G}", "field: Outlet", **outlet).use("Outlet", "no").has("Card", GRAVEYARD)
    assert creature("Mayhem {G}", "field: Outlet", **outlet).use("Outlet").play("Card").has("Card")
    assert not board_of("{5} Creature — Elf 1/1: Mayhem {G}", "graveyard: Card; mana: G").can("Card")


@pytest.mark.parametrize("keyword", ["Sneak {G}", "Ninjutsu {G}"])
def test_an_unblocked_attacker_is_swapped_for_another(keyword):
    board = creature(keyword, "field: Bear")
    assert not board.attack("Bear").can("Card")
    board.to(BLOCKERS)
    (board.play if "Sneak" in keyword else board.use)("Card")
    assert board.to(END_STEP).life == (21, 17) and board.has("Bear", HAND)


@pytest.mark.parametrize("keyword", ["Spectacle {G}", "Prowl {G}", "Freerunning {G}"])
def test_some_costs_need_combat_damage_first(keyword):
    board = creature(keyword, "field: Killer", Killer="{B} Creature — Elemental Assassin 1/1")
    assert not board.can("Card")
    assert board.attack("Killer").to(10).play("Card").has("Card")


def test_surge_needs_an_earlier_spell():
    board = board_of(f"{{5}} Instant: Surge {{G}} | {GAIN}", "hand: Card, Bear; mana: GGG")
    assert not board.can("Card") and board.play("Bear").can("Card")


def test_an_impending_creature_is_none_until_its_time_is_up():
    board = creature("Impending 1—{G}").play("Card")
    assert board.game.view(0).players[0].battlefield[-1].power is None
    assert board.to(END_STEP).game.view(0).players[0].battlefield[-1].power == 3


def test_overload_and_cleave_change_the_text():
    card = "{R} Sorcery: Destroy target creature you don't control. | Overload {1}{R}"
    assert (
        cast(board_of(card, "hand: Card; mana: RR; field: Bear | field: 2 Bear"), "overload").names(seat=1)
        == []
    )
    card = "{R} Sorcery: Cleave {1}{R} | Destroy target [tapped] creature."
    assert ways(board_of(card, "hand: Card; mana: RR | field: Bear")) == ["Cast Card with cleave"]


def test_a_bestowed_aura_becomes_a_creature_when_its_host_is_gone():
    card = "{5} Enchantment Creature — Satyr 1/1: Bestow {G} | Enchanted creature gets +1/+1."
    board = board_of(card, "hand: Card, Murder; mana: GBBB; field: Bear").play("Card")
    assert board.size("Bear") == (3, 3)
    assert (
        board.play("Murder").game.view(0).players[0].battlefield[-1].type_line
        == "Enchantment Creature — Satyr"
    )
    board = board_of(card, "hand: Card, Murder; mana: GBBB; field: Bear").play("Card", resolve=False)
    assert board.play("Murder").size("Card") == (1, 1)


def test_a_prototype_is_smaller():
    board = board_of("{7} Artifact Creature — Golem 7/7: Prototype {G} — 1/2", "hand: Card; mana: G").play(
        "Card"
    )
    assert (board.size("Card"), board.card("Card").mana_value) == ((1, 2), 1)


def test_buyback_rebound_and_paradigm_come_again():
    assert (
        board_of(f"{{G}} Instant: Buyback {{1}} | {GAIN}", "hand: Card; mana: GG")
        .play("Card", 1)
        .has("Card", HAND)
    )
    for keyword, life, zone in (("Rebound", 22, GRAVEYARD), ("Paradigm", 22, EXILE)):
        board = (
            board_of(f"{{G}} Sorcery: {GAIN} | {keyword}", "hand: Card; mana: G").play("Card").to(FIRST_MAIN)
        )
        assert board.to(FIRST_MAIN, "yes").life[0] == life and board.has("Card", zone)


@pytest.mark.parametrize(
    ("keyword", "answers", "life"),
    [("Storm", (), 22), ("Replicate {1}", (2,), 23), ("Casualty 2", (1,), 22), ("Conspire", (1,), 22)],
)
def test_keywords_that_copy_their_spell(keyword, answers, life):
    board = board_of(f"{{G}} Sorcery: {keyword} | {GAIN}", "hand: Card, Bear; mana: GGGGG; field: Bear").play(
        "Bear"
    )
    answers += ("Bear",) * keyword.startswith("Casualty")
    assert board.play("Card", *answers).life[0] == life


def test_squad_makes_a_copy_for_each_payment():
    assert (
        len(
            board_of("{G} Creature — Elf 1/1: Squad {1}", "hand: Card; mana: GGG")
            .play("Card", 2)
            .cards("Card")
        )
        == 3
    )


def test_cascade_and_discover_cast_the_first_cheaper_card():
    zones = "hand: Card; mana: GGG; library: Forest, Rock, Bear, Plains"
    board = board_of(f"{{3}} Sorcery: Cascade | {GAIN}", zones).play("Card", "yes")
    assert board.has("Bear") and board.names(LIBRARY)[0] == "Plains" and len(board.names(LIBRARY)) == 3
    assert board_of("{3} Sorcery: Discover 3.", zones).play("Card", "no").names(HAND) == ["Rock"]


def test_cycling_draws_or_searches_and_triggers():
    card = "{5} Sorcery: Cycling {1} | When you cycle this card, you gain 2 life."
    watcher = "{W} Enchantment: Whenever you cycle or discard a card, you gain 1 life."
    board = board_of(card, "hand: Card; mana: G; field: Watcher", Watcher=watcher).use("Card")
    assert (board.life[0], board.names(HAND)) == (23, ["Plains"])
    for keyword, found in (("Forestcycling {1}", "Forest"), ("Transmute {1}", "Rock")):
        board = board_of(f"{{3}} Artifact: {keyword}", "hand: Card; mana: G; library: Plains, Forest, Rock")
        assert board.use("Card", found).names(HAND) == [found]


def test_an_unearthed_creature_has_haste_and_ends_in_exile():
    card = "{5} Creature — Zombie 3/3: Unearth {B}"
    assert (
        board_of(card, "graveyard: Card; mana: B").use("Card").attack("Card").to(END_STEP).has("Card", EXILE)
    )
    assert (
        board_of(card, "graveyard: Card; hand: Murder; mana: BBBB")
        .use("Card")
        .play("Murder")
        .has("Card", EXILE)
    )


def test_compleated_and_sunburst_count_how_it_was_paid_for():
    walker = "{G}{G/P} Planeswalker — Nissa 5: Compleated"
    assert board_of(walker, "hand: Card; mana: G").play("Card").card("Card").loyalty == 3
    assert board_of("{2} Artifact: Sunburst", "hand: Card; mana: GGR").play("Card").card("Card").counters == {
        "charge": 2
    }


def test_a_commander_costs_two_more_each_time():
    board = board_of("{G} Legendary Creature — Elf 1/1", "emblems: Card; hand: Murder; mana: GGGGBBB")
    board.game.players[0].commanders = (board.game.players[0].command[0].card,)
    board.play("Card").play("Murder", "yes").play("Card")
    assert all(obj.tapped for obj in board.cards("Forest"))
