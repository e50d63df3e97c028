"""Cards from real Arena games, and Reality Fracture's Special Guests."""

from kg.duel.places import END_STEP, EXILE, FIRST_MAIN, GRAVEYARD
from tests.duel.lowering.text_board import text_board

HEALER = "{0} Creature — Cleric 1/1: Whenever another creature enters, you gain 1 life."
FADER = "{0} Creature 5/5: Vanishing 1"


def next_turn(board):
    return board.to(END_STEP).to(FIRST_MAIN).to(END_STEP).to(FIRST_MAIN)


def test_total_power_and_toughness_counts_both_with_their_counters():
    line = "hand: Cut Down; mana: B | field: Wall[{}]"
    assert text_board(line.format("tapped"), Wall="Creature 1/4").play("Cut Down").has("Wall", GRAVEYARD)
    assert not text_board(line.format("+1/+1=1"), Wall="Creature 1/4").can("Cut Down")


def test_only_the_opponents_permanents_are_kept_from_triggering():
    hush = (
        "Creature 4/7: Permanents entering don't cause abilities of permanents your opponents control to "
        "trigger."
    )
    board = text_board("hand: Ornithopter; field: Hush, Healer | field: Healer", Hush=hush, Healer=HEALER)
    assert tuple(board.play("Ornithopter").life) == (21, 20)


def test_stashed_cards_of_the_opponents_can_be_played_with_any_mana():
    bones = (
        "Creature 1/3: During your turn, you may play cards you don't own with stash counters on them from "
        "exile, and mana of any type can be spent to cast those spells."
    )
    board = text_board(
        "hand: Mox Amber; field: Bones; mana: BB; exile: Ornithopter | exile: Grizzly Bears, Forest, Memnite",
        Bones=bones,
    )
    for name in ("Ornithopter", "Grizzly Bears", "Forest"):
        board.card(name, EXILE).counters = {"stash": 1}
    assert [bool(board.can(name)) for name in ("Ornithopter", "Memnite", "Forest")] == [False, False, True]
    assert board.play("Mox Amber").play("Grizzly Bears").card("Grizzly Bears").controller == 0


def test_a_price_grows_by_one_for_each():
    line = "hand: Ornithopter; mana: {} | hand: Spell Stutter; mana: UU; field: Sprite"
    for mana, answers, zone in (("GG", (), GRAVEYARD), ("GGG", ("yes",), "battlefield")):
        board = text_board(line.format(mana), Sprite="Creature — Faerie 1/1").play(
            "Ornithopter", resolve=False
        )
        assert board.play("Spell Stutter", *answers, seat=1).has("Ornithopter", zone)


def test_what_you_control_but_do_not_own_is_not_yours_to_exile():
    line = "hand: Card; field: Ornithopter, Memnite"
    board = text_board(line, Card="{0} Instant: Exile all creatures you own and control.")
    board.card("Memnite").owner = 1
    assert board.play("Card").names() == ["Memnite"]


def test_vanishing_ends_with_its_last_counter():
    board = text_board("hand: Card", Card="{0} Creature 5/5: Vanishing 2").play("Card")
    assert [next_turn(board).has("Card") for _ in range(2)] == [True, False]


def test_flesh_duplicate_vanishes_after_three_turns_or_as_its_model_does():
    line = "hand: Flesh Duplicate; mana: UU | field: Grizzly Bears, Fader[time=9]"
    board = text_board(line, Fader=FADER).play("Flesh Duplicate", "Grizzly Bears")
    assert ["Grizzly Bears" in next_turn(board).names() for _ in range(3)] == [True, True, False]
    board = text_board(line, Fader=FADER).play("Flesh Duplicate", "Fader")
    assert sorted(each.counters["time"] for each in board.cards("Fader")) == [1, 9]


def test_tishanas_tidebinder_silences_a_creature_for_as_long_as_it_stays():
    line = "hand: 2 Ornithopter, Memnite, Murder; field: Healer; mana: BBB"
    line += " | hand: Tishana's Tidebinder; mana: UUU"
    watcher = "Creature 1/1: Whenever you cast an artifact spell, you gain 1 life."
    board = text_board(line, Healer=watcher).play("Memnite", resolve=False)
    board.play("Tishana's Tidebinder", seat=1, resolve=False)
    while board.game.decision.kind == "priority":
        board.game.choose(0)
    board.game.choose(0)  # the ability, as the target
    assert board.resolve().play("Ornithopter").life[0] == 20
    assert board.play("Murder", "Tishana's Tidebinder").play("Ornithopter").life[0] == 21
