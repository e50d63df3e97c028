import pytest

from kg.duel.places import END_STEP, HAND
from tests.duel.lowering.text_board import text_board

BEARS = "Grizzly Bears"


def life_gained(text, line):
    mine, _, theirs = line.partition("|")
    mine = mine.replace("hand:", "hand: Card,") if "hand:" in mine else f"hand: Card; {mine}"
    board = text_board(f"{mine} | {theirs}", Card=f"{{0}} Instant: {text}")
    before = board.life[0]
    return board.play("Card").life[0] - before


@pytest.mark.parametrize(
    ("condition", "holds_on", "fails_on"),
    [
        ("you control a Bear and a Giant", f"field: {BEARS}, Hill Giant", f"field: {BEARS}"),
        ("you control no creatures", f"| field: {BEARS}", f"field: {BEARS}"),
        ("you control two or fewer lands", "mana: GG", "mana: GGG"),
        ("you control exactly one land", "mana: G", "mana: GG"),
        ("you control fewer than two lands", "mana: G", "mana: GG"),
        ("you control a nonblack creature with power 3 or greater", "field: Hill Giant", f"field: {BEARS}"),
        ("you control a red or green creature", f"field: {BEARS}", "field: Savannah Lions"),
        ("you control a creature that's both red and green", "field: Rhox Brute", f"field: {BEARS}"),
        ("you control a multicolored permanent", "field: Rhox Brute", "mana: G"),
        ("you control a creature with flying", "field: Wind Drake", f"field: {BEARS}"),
        ("you control a creature without flying", f"field: {BEARS}", "field: Wind Drake"),
        ("you control a modified creature", f"field: {BEARS}[+1/+1=1]", f"field: {BEARS}"),
        ("you control an untapped creature", f"field: {BEARS}", f"field: {BEARS}[tapped]"),
        ("you control a historic permanent", "field: Ornithopter", f"field: {BEARS}"),
        ("you control a creature with an odd mana value", "field: Wind Drake", f"field: {BEARS}"),
        (
            "you control a creature with toughness greater than its power",
            "field: Ornithopter",
            f"field: {BEARS}",
        ),
        ("you control a creature named Hill Giant", "field: Hill Giant", f"field: {BEARS}"),
        ("an opponent controls more lands than you", "| mana: G", "mana: G | mana: G"),
        ("no opponent controls a creature", f"field: {BEARS}", f"| field: {BEARS}"),
        ("you have no cards in hand", "", "hand: Forest"),
        ("you have 5 or less life", "life: 5", "life: 6"),
        ("you have at least 7 life more than your starting life total", "life: 27", "life: 26"),
        ("you have the most life or are tied for most life", "", "life: 19"),
        ("your library has no cards in it", "library: ", ""),
        (
            "there are two or more card types among cards in your graveyard",
            "graveyard: Ornithopter",
            f"graveyard: 2 {BEARS}",
        ),
        ("the top card of your library is a creature card", f"library: {BEARS}", ""),
        ("creatures you control have total power 4 or greater", f"field: 2 {BEARS}", "field: Hill Giant"),
        (
            "you control the creature with the greatest power or tied for the greatest power",
            f"field: {BEARS}",
            f"field: {BEARS} | field: Hill Giant",
        ),
        ("the number of lands you control is even", "mana: GG", "mana: G"),
    ],
)
def test_a_condition_holds_just_when_it_should(condition, holds_on, fails_on):
    text = f"If {condition}, you gain 1 life."
    assert (life_gained(text, holds_on), life_gained(text, fails_on)) == (1, 0)


@pytest.mark.parametrize(
    ("amount", "line", "value"),
    [
        ("twice the number of lands you control", "mana: GG | mana: G", 4),
        (
            "1 plus the number of creature cards in all graveyards",
            f"graveyard: {BEARS} | graveyard: {BEARS}, Forest",
            3,
        ),
        ("the greatest power among creatures you control", f"field: {BEARS}, Hill Giant", 3),
        ("the total toughness of creatures you control", f"field: {BEARS}, Hill Giant", 5),
        ("the number of basic land types among lands you control", "mana: GGU", 2),
        ("the number of colors among permanents you control", f"field: Rhox Brute, {BEARS}", 2),
        ("your devotion to green", f"field: Rhox Brute, {BEARS}", 2),
        (
            "the number of red mana symbols in the mana costs of permanents you control",
            f"field: Rhox Brute, {BEARS}",
            1,
        ),
        ("half your life total, rounded up", "life: 5", 3),
        ("the number of +1/+1 counters on creatures you control", f"field: 2 {BEARS}[+1/+1=2]", 4),
        ("the number of creatures in your party", "field: 2 Fugitive Wizard, Woodland Changeling", 2),
        ("the number of opponents you have", "", 1),
    ],
)
def test_an_amount_is_read_from_the_game(amount, line, value):
    assert life_gained(f"You gain life equal to {amount}.", line) == value


def test_half_is_rounded_as_the_sentence_ends():
    assert (
        life_gained(
            "You gain half X life, rounded down, where X is the number of lands you control.", "mana: GGG"
        )
        == 1
    )


def test_two_players_act_in_turn():
    board = text_board("hand: Card", Card="{0} Instant: You and target opponent each draw a card.").play(
        "Card"
    )
    assert board.names(HAND) == board.names(HAND, 1) == ["Plains"]


def test_what_is_done_only_once_each_turn_can_be_declined_first():
    board = text_board(
        "field: Card; hand: 3 Ornithopter",
        Card="{0} Enchantment: Whenever you cast a spell, you may gain 1 life. Do this only once each turn.",
    )
    assert board.play("Ornithopter", "no").play("Ornithopter", "yes").play("Ornithopter").life[0] == 21


def test_the_next_spell_this_turn_is_only_the_next():
    board = text_board(
        "hand: Card, 2 Ornithopter",
        Card="{0} Instant: When you next cast a creature spell this turn, you gain 1 life.",
    )
    assert board.play("Card").play("Ornithopter").play("Ornithopter").to(END_STEP).life[0] == 21
