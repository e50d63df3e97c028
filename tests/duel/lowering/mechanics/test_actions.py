import pytest

from kg.cards.card import Card, Face
from kg.duel.places import END_COMBAT, GRAVEYARD, HAND, LIBRARY
from kg.duel.traits import CANT_BLOCK, IS_CREATURE, IS_LEGENDARY, MENACE
from tests.duel.lowering.text_board import text_board

CARDS = {
    "Bear": "{1}{G} Creature — Bear 2/2",
    "Ox": "{W} Creature — Ox 1/4",
    "Kill": "{0} Instant: Destroy target creature.",
}


def cast(text, *answers, field="Bear", more="", **cards):
    line = f"hand: Card, Kill; mana: G; field: {field}; {more}"
    return text_board(line, Card=f"{{G}} Sorcery: {text}", **CARDS, **cards).play("Card", *answers)


def made(board):
    return [(obj.name, obj.power, obj.toughness) for obj in board.game.permanents if obj.card.is_token]


def test_exploring_takes_a_land_or_grows_and_may_bin_another_card():
    board = cast(
        "Target creature explores, then it explores again.",
        "yes",
        field="Bear, Scout",
        more="library: Island, Ox, Plains",
        Scout="Enchantment: Whenever a creature you control explores a land card, you gain 2 life.",
    )
    assert board.size("Bear") == (3, 3) and board.has("Island", HAND) and board.has("Ox", GRAVEYARD)
    assert board.life == (22, 20)


@pytest.mark.parametrize(("discarded", "size"), [("Kill", 3), ("Plains", 2)])
def test_conniving_grows_a_creature_for_a_nonland_card(discarded, size):
    assert cast("Target creature connives.", discarded).size("Bear") == (size, size)


def test_enduring_gives_counters_or_a_spirit():
    assert cast("Target creature endures 2.", "counters").size("Bear") == (4, 4)
    assert made(cast("Target creature endures 2.", "Spirit")) == [("Spirit", 2, 2)]


def test_amassing_again_grows_the_same_army_and_adds_a_type():
    board = cast("Amass Orcs 1. Amass Zombies 2. You gain life equal to the amassed Army's power.")
    assert made(board) == [("Orc Army", 3, 3)] and board.life == (23, 20)
    assert board.game.permanents[-1].has_subtype("Zombie")


def test_an_earthbent_land_comes_back_tapped_and_a_mere_land():
    board = cast("Earthbend 2.")
    assert board.size("Forest") == (2, 2)
    board.play("Kill", "Forest")
    assert board.card("Forest").tapped and not board.card("Forest").types & IS_CREATURE


def test_a_player_with_no_creature_cant_choose_to_blight():
    text = "You may blight 1. If you do, you gain 2 life."
    assert cast(text, field="Plains").life == (20, 20)
    board = cast(text, "yes")
    assert board.life == (22, 20) and board.size("Bear") == (1, 1)


@pytest.mark.parametrize("action", ["Adapt 2", "Monstrosity 2"])
def test_a_creature_adapts_or_becomes_monstrous_only_once(action):
    board = text_board(
        "field: Card", Card=f"Creature 1/1: {{0}}: {action}. | When ~ becomes monstrous, you gain 1 life."
    )
    assert board.use("Card").use("Card").size("Card") == (3, 3)
    assert board.life[0] == 20 + action.startswith("Monstrosity")


def test_bolstering_helps_the_least_tough_creature():
    assert cast("Bolster 2.", field="Ox, Bear").size("Bear") == (4, 4)


def test_supporting_puts_a_counter_on_each_target():
    board = cast("Support 2.", "Ox", "Bear", field="Ox, Bear")
    assert board.size("Bear") == (3, 3) and board.size("Ox") == (2, 5)


def test_populating_copies_a_creature_token():
    assert made(cast("Create a 3/3 green Centaur creature token, then populate.")) == [("Centaur", 3, 3)] * 2


def test_an_incubator_transforms_into_a_creature_with_its_counters():
    board = cast("Incubate 3.", field="2 Forest")
    board.game.apply(next(each for each in board.game.decision.options if each.name == "Incubator"))
    assert made(board.resolve()) == [("Phyrexian Token", 3, 3)]


def test_a_suspected_creature_has_menace_and_cant_block_until_it_is_cleared():
    assert cast("Suspect target creature.").card("Bear").keywords == MENACE | CANT_BLOCK
    assert (
        not cast("Suspect target creature. All suspected creatures are no longer suspected.")
        .card("Bear")
        .keywords
    )


def test_the_ring_gives_more_with_each_temptation():
    board = cast("The Ring tempts you. " * 4, more="| field: Ox")
    assert board.card("Bear").types & IS_LEGENDARY
    assert board.attack("Bear", answers=["Plains"]).block().to(END_COMBAT).life == (20, 15)


def test_what_blocks_the_ring_bearer_is_sacrificed():
    board = cast("The Ring tempts you. " * 3, more="| field: Ox")
    board.attack("Bear", answers=["Plains"]).block(("Ox", "Bear")).to(END_COMBAT)
    assert board.has("Bear") and not board.has("Ox")


def test_a_coin_flip_is_either_won_or_lost():
    text = "Flip a coin. If you win the flip, you gain 1 life. If you lose the flip, you gain 100 life. "
    won, lost = reversed(divmod(cast(text * 9).life[0] - 20, 100))
    assert won + lost == 9 and won and lost


def test_a_die_picks_one_row_of_its_table():
    rows = "\n1—9 | You gain life equal to the result."
    rows += "\n10—19 | You lose 1 life. Draw a card.\n20 | You lose 2 life."
    board = text_board("field: Die; life: 100", Die=die_card(f"{{0}}: Roll a d20.{rows}"))
    changes = set()
    for _ in range(15):
        before = board.life[0]
        changes.add(board.use("Die").life[0] - before)
    assert -1 in changes and len(changes) > 2 and changes <= {-2, -1, *range(1, 10)}


def die_card(text):
    return Card("Die", (Face("Die", "{0}", "Artifact", text),))


def test_a_clash_is_won_by_the_higher_mana_value():
    board = cast(
        "Clash with an opponent. If you win, you gain 3 life.", "bottom", "top", more="library: Ox, Plains"
    )
    assert board.life == (23, 20) and board.names(LIBRARY) == ["Plains", "Ox"]


def test_a_monsters_x_is_kept_for_its_trigger():
    board = text_board(
        "field: Card; mana: GG",
        Card="Creature 1/1: {X}: Monstrosity X. | When ~ becomes monstrous, you gain X life.",
    )
    assert board.use("Card", 2).life == (22, 20)


def test_coins_come_up_heads():
    assert (
        20
        < cast("Flip twenty coins. You gain life equal to the number of coins that came up heads.").life[0]
        < 40
    )


@pytest.mark.parametrize(("votes", "life"), [(("Rest", "Rest"), (23, 20)), (("Rest", "Ruin"), (21, 15))])
def test_votes_are_counted(votes, life):
    text = (
        "Starting with you, each player votes for rest or ruin. If rest gets more votes, you gain 1 "
        "life. If ruin gets more votes or the vote is tied, each opponent loses 5 life. You gain 1 "
        "life for each rest vote."
    )
    assert cast(text, *votes).life == life


def test_whatever_is_tied_for_most_votes_is_exiled():
    text = (
        "Starting with you, each player votes for a creature. Exile each permanent with the most "
        "votes or tied for most votes."
    )
    assert cast(text, "Ox", "Ox", field="Bear, Ox").names() == ["Bear", "Forest"]
    assert cast(text, "Ox", "Bear", field="Bear, Ox").names() == ["Forest"]


def test_a_villainous_choice_may_be_one_that_cant_be_done():
    text = "Each opponent faces a villainous choice — They sacrifice a creature, or you gain 5 life."
    assert cast(text, "sacrifice").life == (20, 20) and cast(text, "gain").life == (25, 20)


@pytest.mark.parametrize(("answers", "life"), [(("no", "yes"), (21, 20, 17)), (("no", "no"), (20, 20, 20))])
def test_any_opponent_may_take_an_offer(answers, life):
    text = "Any opponent may pay 3 life. If a player does, you gain 1 life."
    assert cast(text, *answers, more="| |").life == life
