import pytest

from kg.bot.heuristic.choices import choose
from kg.duel.decision import PRIORITY
from kg.duel.places import EXILE, GRAVEYARD, HAND, SECOND_MAIN
from tests.duel.lowering.casting.test_spells import board_of

RITUAL = "{R} Instant — Arcane: You gain 1 life."
SPLICER = "{5} Instant — Arcane: Destroy target creature. | Splice onto Arcane {G}"


def test_only_the_next_spell_cant_be_countered():
    card = "Land: {T}: The next spell you cast this turn can't be countered."
    no = "{U} Instant: Counter target spell."
    board = board_of(card, "field: Card; hand: Bear, Bear; mana: GGGG | hand: No, No; mana: UU", No=no)
    board.use("Card")
    for _ in range(2):
        board.play("Bear", resolve=False).play("No", seat=1)
    assert len(board.cards("Bear")) == len(board.cards("Bear", GRAVEYARD)) == 1


def test_the_next_creature_spell_enters_with_a_counter():
    card = (
        "{R} Sorcery: When you next cast a creature spell this turn, that creature enters with an additional "
        "+1/+1 counter on it."
    )
    board = board_of(card, "hand: Card, Bear, Bear; mana: RGGGG").play("Card").play("Bear").play("Bear")
    assert sorted(bear.power for bear in board.cards("Bear")) == [2, 3]


def test_a_count_of_spells_and_cards_with_an_adventure():
    card = (
        "{3}{R} Creature 4/5: This spell costs {X} less to cast, where X is the number of cards in your "
        "graveyard that are instant cards, sorcery cards, and/or have an Adventure."
    )
    assert board_of(card, "hand: Card; mana: RR; graveyard: Zap, Zap, Bear").can("Card")
    assert not board_of(card, "hand: Card; mana: RR; graveyard: Zap, Bear, Bear").can("Card")


def test_only_one_colour_pays_for_x():
    card = "{B} Creature 1/9: {X}: You gain X life. Spend only black mana on X."
    board = board_of(card, "field: Card; mana: BBG")
    board.game.apply(board.can("Card")[0])
    assert len(board.offered) == 3


def test_any_mana_pays_for_spells():
    card = "{G} Enchantment: You can spend mana of any type to cast creature spells."
    board = board_of(card, "field: Card; hand: Bear, Zap; mana: UU")
    assert board.can("Bear") and not board.can("Zap")


def test_borrowed_abilities_and_any_mana_for_them():
    card = (
        "{2} Artifact: You may spend mana as though it were mana of any color to activate abilities of "
        "creatures you control. | Creatures you control have all activated abilities of all creature cards "
        "exiled with Card. | {T}: Exile target card from a graveyard."
    )
    monk = "{W} Creature 1/1: {W}: You gain 2 life."
    board = board_of(card, "field: Card, Bear; graveyard: Monk; mana: U", Monk=monk)
    assert not board.can("Bear")
    assert board.use("Card").use("Bear").life == (22, 20)


def test_leave_to_cast_some_kinds_from_among_exiled_cards():
    card = (
        "{R} Sorcery: Exile the top two cards of your library. You may cast instant and sorcery spells from "
        "among them this turn without paying their mana costs."
    )
    board = board_of(card, "hand: Card; mana: R; library: Zap, Bear").play("Card")
    assert board.can("Zap") and not board.can("Bear")


def test_leave_to_cast_only_after_attacking():
    card = (
        "{R} Sorcery: Exile the top card of your library. During any turn you attacked with a Bear, you may "
        "cast that card and you may spend mana as though it were mana of any color to cast that spell."
    )
    board = board_of(card, "hand: Card; field: Bear, Mountain, Mountain; library: Zap").play("Card")
    assert board.has("Zap", EXILE) and not board.can("Zap")
    assert board.attack("Bear").to(SECOND_MAIN).can("Zap")


@pytest.mark.parametrize(
    ("mana", "answers", "dies"), [("RG", ["yes"], True), ("RG", ["no"], False), ("R", [], False)]
)
def test_splice_adds_its_text_and_stays_in_the_hand(mana, answers, dies):
    board = board_of(RITUAL, f"hand: Card, Other; mana: {mana} | field: Bear", Other=SPLICER)
    board.play("Card", *answers)
    assert (board.life[0], board.has("Bear"), board.has("Other", HAND)) == (21, not dies, True)


def by_heuristic(board):
    board.game.apply(board.can("Card")[0])
    while board.game.decision.kind != PRIORITY:
        board.game.choose(choose(board.game))
    return board.resolve()


def test_the_heuristic_kicks_with_spare_mana():
    card = "{G} Sorcery: Kicker {2} | You gain 1 life. If this spell was kicked, you gain 3 life instead."
    assert by_heuristic(board_of(card, "hand: Card; mana: GGG")).life == (23, 20)


def test_the_heuristic_divides_damage_to_kill():
    card = "{R} Sorcery: Card deals 4 damage divided as you choose among one or two target creatures."
    assert not by_heuristic(board_of(card, "hand: Card; mana: R | field: Bear, Bear[tapped]")).has("Bear")


def test_a_spell_without_an_adventure_is_passed_over():
    card = "{G} Creature 1/1: Whenever you cast a creature spell that has an Adventure, you gain 1 life."
    assert board_of(card, "field: Card; hand: Bear; mana: GG").play("Bear").life == (20, 20)
