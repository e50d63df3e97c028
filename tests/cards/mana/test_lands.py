"""Land families, as the odds and the simulator play them."""

import pytest

from kg.cards.card import Card, Face
from kg.cards.mana.lands import deck_lands
from kg.cards.reading.words import words_of
from kg.mana.board import Board, enters_tapped, play
from kg.mana.colours import B, G, R, U, W, letters
from kg.mana.cost import parse_cost
from tests.decklists import cards_of
from tests.mana.plain_board import pays


class Lands:
    """Some lands in a deck, each played as its first option."""

    def __init__(self, pool, board, deck="", **setting):
        self.cards = cards_of(pool, board)
        self.read = deck_lands([*self.cards, *(cards_of(pool, deck) if deck else ())], **setting)
        self.lands = tuple(self.read[card.name].options[0].land for card in self.cards)
        self.pool = pool

    def pay(self, cost):
        spell = None if cost.startswith("{") else self.pool.find(cost).front
        board = Board(self.lands)
        return pays(board, spell.cost, words_of(spell)) if spell else pays(board, parse_cost(cost))


def options(pool, name, deck="", **setting):
    """Each option as its letters, with "t" if it can enter tapped."""
    read = Lands(pool, name, deck, **setting).read[pool.find(name).name]
    return sorted(letters(option.land.kinds) + "t" * option.land.tapped for option in read.options)


@pytest.mark.parametrize(
    ("land", "beside", "tapped"),
    [
        ("Coastal Tower", "3 Island", True),
        ("Steam Vents", "Island", False),
        ("Spirebluff Canal", "2 Island", False),
        ("Spirebluff Canal", "3 Island", True),
        ("Stormcarved Coast", "Island", True),
        ("Stormcarved Coast", "2 Island", False),
        ("Sulfur Falls", "Steam Vents", False),
        ("Sulfur Falls", "Shivan Reef", True),
        ("Dragonskull Summit", "Urborg, Tomb of Yawgmoth", False),
        ("Prairie Stream", "Island; Steam Vents", True),
        ("Prairie Stream", "Island; Wastes", False),
        ("Mystic Sanctuary", "2 Island; Mountain", True),
        ("Mystic Sanctuary", "2 Island; Steam Vents", False),
        ("Hall of Storm Giants", "Island", False),
        ("Hall of Storm Giants", "2 Island", True),
        ("Raugrin Triome", "Island", True),
        ("Dryad Arbor", "Island", True),
    ],
)
def test_a_land_enters_tapped_by_the_lands_beside_it(pool, land, beside, tapped):
    both = Lands(pool, f"{land}; {beside}")
    played = both.read[land].options[0].land
    others = list(both.lands)
    others.remove(played)
    assert enters_tapped(played, others, (), 1) == tapped


def test_a_snarl_looks_at_the_hand_and_starting_town_at_the_turn(pool):
    read = Lands(pool, "Frostboil Snarl; Island; Forest; Starting Town").read
    snarl, town = (read[name].options[0].land for name in ("Frostboil Snarl", "Starting Town"))
    assert not enters_tapped(snarl, (), [read["Island"].traits], 1)
    assert enters_tapped(snarl, [read["Island"].options[0].land], [read["Forest"].traits], 1)
    assert [enters_tapped(town, (), (), turn) for turn in (3, 4)] == [False, True]


def test_a_bond_land_follows_the_number_of_opponents(pool):
    assert options(pool, "Sea of Clouds", opponents=1) == ["WUt"]
    assert options(pool, "Sea of Clouds", opponents=3) == ["WU"]


@pytest.mark.parametrize(
    ("board", "paid", "unpaid"),
    [
        ("Kor Haven", "{C}", "{W}"),
        ("Maze of Ith; Forest", "{1}", "{2}"),
        ("City of Brass", "{R}", "{C}"),
        ("Adarkar Wastes", "{C}", "{B}"),
        ("Ancient Tomb", "{C}{C}", "{3}"),
        ("Azorius Chancery", "{W}{U}", "{W}{W}"),
        ("Snow-Covered Forest; Island", "{S}{U}", "{S}{G}"),
        ("Blazemire Verge; Island", "{B}", "{R}"),
        ("Blazemire Verge; Swamp", "{B}{R}", "{R}{R}"),
        ("Tainted Isle; Swamp", "{U}{B}", "{U}{U}"),
        ("Temple of the False God; 3 Forest", "{3}", "{4}"),
        ("Temple of the False God; 4 Forest", "{6}", "{7}"),
        ("Urza's Mine; Urza's Tower", "{2}", "{3}"),
        ("Urza's Mine; Urza's Tower; Urza's Power Plant", "{7}", "{8}"),
        ("3 Cloudpost", "{9}", "{10}"),
        ("Cabal Coffers; 5 Swamp", "{8}", "{9}"),
        ("Cabal Coffers; Urborg, Tomb of Yawgmoth; 2 Forest", "{B}{B}{B}{B}{B}", "{6}"),
        ("Mystic Gate; Plains", "{U}{U}", "{3}"),
        ("Mystic Gate; Forest", "{C}{G}", "{U}"),
        ("2 Skycloud Expanse", "{0}", "{1}"),
        ("Skycloud Expanse; Forest", "{W}{U}", "{G}{U}"),
        ("Shimmering Grotto; Forest", "{R}", "{1}{R}"),
        ("Reflecting Pool; Forest", "{G}{G}", "{U}"),
        ("2 Reflecting Pool", "{0}", "{1}"),
        ("Ancient Ziggurat", "Llanowar Elves", "Giant Growth"),
        ("Eldrazi Temple; 2 Wastes", "Thought-Knot Seer", "Hedron Archive"),
    ],
)
def test_lands_pay_what_their_text_allows_and_no_more(pool, board, paid, unpaid):
    lands = Lands(pool, board)
    assert lands.pay(paid)
    assert not lands.pay(unpaid)


def test_cavern_of_souls_names_the_decks_commonest_type_and_says_so(pool):
    lands = Lands(
        pool, "Cavern of Souls", "4 Llanowar Elves; 2 Elvish Archdruid; Goblin Guide; Dwynen's Elite"
    )
    assert lands.pay("Llanowar Elves")
    assert not lands.pay("Goblin Guide")
    assert "Elf" in lands.read["Cavern of Souls"].caveat


def test_command_tower_makes_the_commanders_colours_and_nothing_without_one(pool):
    assert options(pool, "Command Tower", identity=W | B | G) == ["WBG"]
    assert options(pool, "Command Tower") == [""]


def test_a_pathway_and_a_thriving_land_are_a_choice(pool):
    assert options(pool, "Riverglide Pathway") == ["R", "U"]
    assert options(pool, "Thriving Isle", "Shock; Duress; Opt") == ["UBt", "URt"]


def test_a_fetchland_becomes_what_it_can_find_in_this_library(pool):
    deck = "Island; Forest; Raugrin Triome; Blood Crypt"
    assert options(pool, "Scalding Tarn", deck) == ["BR", "U", "WURt"]
    assert options(pool, "Evolving Wilds", deck) == ["Gt", "Ut"]
    assert options(pool, "Bad River", deck) == ["BRt", "Ut", "WURt"]
    assert options(pool, "Perilous Landscape", deck) == ["C", "Ut"]
    assert options(pool, "Scalding Tarn", deck, library=cards_of(pool, "Forest")) == [""]


def test_fabled_passage_untaps_its_land_as_the_fourth(pool):
    found = Lands(pool, "Fabled Passage", "Island").lands[0]
    assert [enters_tapped(found, [found] * others, (), 1) for others in (2, 3)] == [True, False]


def test_a_bounce_land_needs_a_land_to_return_and_that_land_still_pays_this_turn(pool):
    read = Lands(pool, "Gruul Turf; Forest").read
    turf, forest = (read[name].options[0].land for name in ("Gruul Turf", "Forest"))
    assert not list(play(turf, Board(), (), 1))
    [(board, returned)] = play(turf, Board((forest,)), (), 2)
    assert (returned, board.lands, turf.mana) == ((forest,), (turf,), (R, G))
    assert pays(board, parse_cost("{G}"))
    assert not pays(board, parse_cost("{R}"))


def test_lands_that_play_alike_are_equal_until_a_land_asks_for_types(pool):
    assert len(set(Lands(pool, "Volcanic Island; Steam Vents; Fiery Islet").lands)) == 1
    assert len(set(Lands(pool, "Volcanic Island; Steam Vents; Fiery Islet", "Sulfur Falls").lands)) == 2


def test_only_lands_with_one_fixed_mana_are_simple(pool):
    read = Lands(
        pool, "Steam Vents; Coastal Tower; Scalding Tarn; Sulfur Falls; Ancient Tomb; Mystic Gate"
    ).read
    assert {name for name, land in read.items() if land.is_simple} == {
        "Steam Vents",
        "Coastal Tower",
        "Scalding Tarn",
    }


@pytest.mark.parametrize(
    "text",
    [
        "Old Fort enters the battlefield tapped.\n{T}: Add {U} or {B} to your mana pool.",
        "Old Fort comes into play tapped.\n{T}: Add {U} or {B}.",
        "This land enters tapped.\n{T}: Add {B} or {U}. (Reminder text may say {T}: Add {G}.)",
    ],
)
def test_older_wordings_read_the_same(text):
    card = Card("Old Fort", (Face("Old Fort", type_line="Land", text=text),))
    [option] = deck_lands([card])["Old Fort"].options
    assert (option.land.mana, option.land.tapped) == ((U | B,), True)


def test_a_line_that_is_not_understood_is_quoted_and_makes_no_mana():
    card = Card("Moon", (Face("Moon", type_line="Land", text="{T}: Add {G} if the moon is full."),))
    land = deck_lands([card])["Moon"]
    assert (land.options[0].land.mana, land.caveat) == (
        (),
        "Not understood: “{T}: Add {G} if the moon is full.”",
    )


def test_what_the_form_cannot_hold_is_said(pool):
    read = Lands(
        pool, "Gaea's Cradle; Urza's Saga; Rivendell; Exotic Orchard; Forest; Terrain Generator"
    ).read
    assert [name for name, land in read.items() if not land.caveat] == ["Forest"]


def test_a_condition_that_nothing_in_the_deck_can_meet_is_no_simplification(pool):
    def caveat(deck):
        return deck_lands(cards_of(pool, f"Rivendell; {deck}"))["Rivendell"].caveat

    assert not caveat("Grizzly Bears")
    assert caveat("Isamaru, Hound of Konda") and caveat("Opt; Dark Depths") and caveat("Island")
