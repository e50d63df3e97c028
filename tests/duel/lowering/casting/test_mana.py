import random
from itertools import permutations, product

import pytest

from kg.duel.places import GRAVEYARD, HAND
from kg.duel.rules.mana import AvailableMana
from kg.duel.rules.mana_plans import Planner
from kg.duel.rules.mana_sources import sources_of
from kg.mana.cost import parse_cost
from tests.duel.lowering.text_board import text_board, unread

SOURCES = {
    "Reef": "Land: {T}: Add {C}. | {T}: Add {U} or {R}. This land deals 1 damage to you.",
    "Signet": "{2} Artifact: {1}, {T}: Add {W}{U}.",
    "Gate": "Land: {T}: Add {C}. | {W/U}, {T}: Add {W}{W}, {W}{U}, or {U}{U}.",
    "Turf": "Land: {T}: Add {R}{G}.",
    "Prism": "{2} Artifact: {1}, {T}: Add one mana of any color.",
    "Caller": "{G} Creature — Snake 1/1: {G}: Add one mana of any color.",
    "Verge": "Land: {T}: Add {R}. | {T}: Add {U}. Activate only if you control an Island or a Swamp.",
    "Drum": "{1} Artifact: {T}, Tap an untapped creature you control: Add one mana of any color.",
    "Petal": "{0} Artifact: {T}, Sacrifice this artifact: Add one mana of any color.",
    "Guide": "{2}{R} Creature — Ape 2/2: Exile this card from your hand: Add {R}.",
    "Spawn": "Creature — Eldrazi 0/1: Sacrifice this creature: Add {C}.",
    "Islet": "Land: {T}, Pay 1 life: Add {U} or {R}.",
    "Mine": "Land — Urza's Mine: {T}: Add {C}. If you control an Urza's Tower, add {C}{C} instead.",
    "Tower": "Land — Urza's Tower: {T}: Add {C}.",
    "Cub": "{G} Creature — Badger 2/2: Whenever you tap a creature for mana, add an additional {G}.",
    "Elf": "{G} Creature — Elf 1/1: {T}: Add {G}.",
    "Priest": "{G} Creature — Elf 1/1: {T}: Add {G} for each Elf on the battlefield.",
    "Growth": (
        "{G} Enchantment — Aura: Enchant land | Whenever enchanted land is tapped for mana, its "
        "controller "
        "adds an additional {G}."
    ),
    "Flare": (
        "{R} Enchantment: Whenever a player taps a land for mana, that player adds one mana of any "
        "type that "
        "land produced."
    ),
    "Wall": (
        "{G} Creature — Wall 0/5: Put a -0/-1 counter on this creature: Add {G}. Activate only once "
        "each turn."
    ),
    "Orchard": "Land: {T}: Add one mana of any color that a land an opponent controls could produce.",
    "Amber": "{0} Artifact: {T}: Add one mana of any color among creatures you control.",
    "Shrine": (
        "Land: {2}, {T}: Choose a color. Add an amount of mana of that color equal to your devotion "
        "to that "
        "color."
    ),
    "Drift": "Snow Land: {T}: Add {R}.",
    "Bear": "{G}{G}{G} Creature — Bear 2/2",
}


def board_with(cost, zones, text="Draw a card.", line="Instant", **more):
    return text_board(
        zones.replace("hand: ", "hand: Card, ") if "hand:" in zones else f"hand: Card; {zones}",
        Card=f"{cost} {line}: {text}",
        **SOURCES,
        **more,
    )


def test_a_filter_is_never_planned_to_pay_for_itself():
    game, cost = board_with("{U}", "field: Caller, Forest").game, parse_cost("{U}")
    plans = Planner(game, 0, *sources_of(game, 0, cost, None, (), ())).plans(cost, 0, False)
    assert [len(plan.uses) for plan in plans] == [2]


def untapped(board):
    return sorted(obj.name for obj in board.game.players[0].battlefield if not obj.tapped)


@pytest.mark.parametrize(
    ("zones", "pays", "too_much"),
    [
        ("field: Reef", "{U}", "{G}"),
        ("field: Signet, Swamp", "{W}{U}", "{B}{U}"),
        ("field: 2 Signet, Swamp", "{W}{W}{U}", "{4}"),
        ("field: Gate, Plains", "{U}{U}", "{3}"),
        ("field: Gate, Swamp", "{1}{B}", "{U}"),
        ("field: Turf", "{R}{G}", "{R}{R}"),
        ("field: Prism, Swamp", "{G}", "{2}"),
        ("field: Caller, 2 Forest", "{U}{B}", "{2}{U}"),
        ("field: Verge, Swamp", "{U}{B}", "{U}{R}"),
        ("field: Verge, Plains", "{R}", "{U}"),
        ("field: Drum, Bear[new]", "{B}", "{2}"),
        ("field: Drum, Elf", "{B}", "{B}{G}"),
        ("field: Petal, Spawn[tapped]", "{C}{B}", "{3}"),
        ("hand: Guide", "{R}", "{2}"),
        ("field: Islet; life: 2", "{U}", "{2}"),
        ("field: 2 Islet; life: 2", "{U}", "{U}{U}"),
        ("field: Mine, Tower", "{3}", "{4}"),
        ("field: Mine, Forest", "{2}", "{3}"),
        ("field: Cub, Elf, Forest", "{G}{G}{G}", "{4}"),
        ("field: Priest, Elf[new]", "{G}{G}", "{3}"),
        ("field: Swamp, Growth[on=Swamp]", "{B}{G}", "{3}"),
        ("field: Reef, Flare", "{U}{U}", "{U}{R}"),
        ("field: Wall[new]", "{G}", "{2}"),
        ("field: Orchard | field: Turf", "{G}", "{U}"),
        ("field: Amber, Bear", "{G}", "{U}"),
        ("field: Shrine, Bear, 2 Swamp", "{G}{G}{G}", "{4}"),
        ("field: Drift, Mountain", "{S}{R}", "{S}{S}"),
        ("mana: R; life: 3", "{1}{U/P}", "{1}{U/P}{U/P}"),
    ],
)
def test_sources_pay_what_they_can_make_and_no_more(zones, pays, too_much):
    assert not board_with(too_much, zones).can("Card")
    assert "Plains" in board_with(pays, zones).play("Card").names(HAND)


def _brute_force(sources, pool, pips):
    """Each source is a list of (pips needed, mana made). Tries every order and every mana for every pip."""

    def payments(pool, pips):
        for used in set(permutations(range(len(pool)), len(pips))):
            if all(pip == "1" or pool[at] in pip for at, pip in zip(used, pips, strict=True)):
                yield [mana for at, mana in enumerate(pool) if at not in used]

    if next(payments(pool, pips), None) is not None:
        return True
    return any(
        _brute_force(sources[:at] + sources[at + 1 :], [*left, *made], pips)
        for at, ways in enumerate(sources)
        for needs, made in ways
        for left in {tuple(sorted(each)) for each in payments(pool, needs)}
    )


def test_sources_that_need_mana_pay_just_what_some_order_of_them_could():
    ways = {
        "Signet": [(["1"], "WU")],
        "Gate": [([], "C"), *product([["WU"]], ["WW", "WU", "UU"])],
        "Prism": [*product([["1"]], "WUBR")],
        "Turf": [([], "RG")],
        "Swamp": [([], "B")],
        "Plains": [([], "W")],
    }
    rng, outcomes = random.Random(1), set()
    for _ in range(60):
        names = rng.choices(list(ways), k=rng.randint(2, 4))
        game = text_board("field: " + ", ".join(names), **SOURCES).game
        for _ in range(4):
            pips = rng.choices("11WUBR", k=rng.randint(1, 4))
            pays = AvailableMana(game, 0).can_pay(parse_cost("".join(f"{{{pip}}}" for pip in pips)))
            assert pays == _brute_force([ways[name] for name in names], [], pips), (names, pips)
            outcomes.add(pays)
    assert outcomes == {True, False}


def test_pain_is_taken_only_when_nothing_else_will_do():
    assert board_with("{1}{U}", "field: Reef, Island").play("Card").life == (20, 20)
    assert board_with("{U}{U}", "field: Reef, Island, Petal").play("Card").life == (19, 20)
    assert board_with("{U}", "field: Islet").play("Card").life == (19, 20)


def test_a_signet_is_used_while_there_is_a_land_to_pay_for_it():
    assert untapped(board_with("{2}", "field: Signet, 2 Swamp").play("Card")) == ["Swamp"]


def test_what_a_mana_ability_costs_is_paid():
    assert untapped(board_with("{B}", "field: Drum, Bear").play("Card")) == []
    assert board_with("{R}", "hand: Guide").play("Card").has("Guide", "exile")
    assert board_with("{G}", "field: Wall").play("Card").size("Wall") == (0, 4)
    assert board_with("{R}", "field: Turf").play("Card").game.view(0).players[0].pool == ("G",)


def test_phyrexian_mana_is_the_players_choice():
    assert board_with("{U/P}", "mana: U").play("Card", "Pay 2 life").life == (18, 20)
    assert untapped(board_with("{U/P}", "mana: U").play("Card", "Pay mana")) == []


def test_a_mana_ability_with_a_choice_is_activated_by_hand_and_uses_no_stack():
    altar = "{3} Artifact: Sacrifice a creature: Add {C}{C}."
    board = board_with("{2}", "field: Altar, Bear", Altar=altar)
    assert not board.can("Card")
    assert not board.use("Altar", resolve=False).game.stack
    assert board.has("Bear", GRAVEYARD) and board.can("Card")


def test_a_ritual_fills_the_pool():
    board = board_with("{R}", "mana: R", "Add two mana in any combination of colors.").play("Card", "{U}{B}")
    assert board.game.view(0).players[0].pool == ("U", "B")
    assert (
        board_with("{R}", "mana: R", "Add {R}{R}{R}.").play("Card").game.view(0).players[0].pool == ("R",) * 3
    )


def test_restricted_mana_pays_only_for_its_spells_and_can_make_them_uncounterable():
    cave = (
        "Land: {T}: Add one mana of any color. Spend this mana only to cast a creature spell, and that spell "
        "can't be countered."
    )
    assert not board_with("{G}", "field: Cave", Cave=cave).can("Card")
    board = text_board("hand: Elf; field: Cave | hand: Counterspell; mana: UU", Cave=cave, Elf=SOURCES["Elf"])
    assert board.play("Elf", resolve=False).play("Counterspell", seat=1).has("Elf")


def test_mana_can_give_a_creature_haste():
    arena = "Land: {T}: Add {G}. If that mana is spent on a creature spell, it gains haste until end of turn."
    assert not text_board("hand: Elf; field: Arena", Arena=arena, **SOURCES).play("Elf").card("Elf").is_sick


def test_converge_spends_as_many_colours_as_it_can():
    text = "You gain 1 life for each color of mana spent to cast this spell."
    assert board_with("{2}{W}", "mana: WWWUB", text).play("Card").life == (23, 20)


def test_the_player_chooses_between_colours_that_a_spell_asks_for():
    text = (
        "When this creature enters, if {U}{U} was spent to cast it, you gain 1 life. | "
        "When this creature enters, if {B}{B} was spent to cast it, you gain 2 life."
    )
    line = "Creature — Elemental 1/1"
    assert board_with("{U/B}{U/B}", "mana: UUBB", text, line).play("Card", "{B}{B}").life == (22, 20)
    assert board_with("{2}{U/B}{U/B}", "mana: UUBBR", text, line).play("Card").life == (23, 20)


def test_the_mana_spent_is_not_the_mana_value():
    text = "Convoke | You gain life equal to the amount of mana spent to cast this spell."
    assert board_with("{2}{G}", "field: Bear; mana: RR", text).play("Card").life == (22, 20)


def test_mana_that_is_not_understood_is_unread():
    assert unread("Land: {T}: Add {G}. Spend this mana only on hats.")
