import pytest

from kg.duel.abilities import DeckRule
from kg.duel.places import BLOCKERS, END_COMBAT, END_STEP, EXILE, FIRST_MAIN, GRAVEYARD, HAND, SECOND_MAIN
from kg.duel.traits import FLYING, IS_CREATURE
from kg.mana.colours import mask_of
from tests.duel.lowering.text_board import compiled, text_board

CARDS = {
    "Bear": "{1}{G} Creature — Bear 2/2",
    "Ox": "{W} Creature — Ox 1/4",
    "Giant": "{0} Creature — Giant Spirit 4/4",
    "Kill": "{0} Instant: Destroy target creature.",
}


def board_of(text, line="field: Card", kind="Creature — Elf 2/2", **more):
    return text_board(line, Card=f"{{0}} {kind}: {text}", **CARDS, **more)


def made(board):
    return [obj for obj in board.game.permanents if obj.name != "Card" and obj.card.is_token]


@pytest.mark.parametrize(
    ("keyword", "life", "size"),
    [
        ("Exalted", 17, (3, 3)),
        ("Frenzy 2", 16, (4, 2)),
        ("Dethrone", 17, (3, 3)),
        ("Melee", 17, (3, 3)),
        ("Renown 2", 18, (4, 4)),
        ("Mobilize 1", 17, (2, 2)),
        ("Mobilize 2", 16, (2, 2)),
        ("Mobilize X, where X is ~'s power.", 16, (2, 2)),
        ("Training", 18, (2, 2)),
    ],
)
def test_a_lone_attacker_that_isnt_blocked(keyword, life, size):
    board = board_of(keyword).attack("Card").to(END_COMBAT)
    assert board.life[1] == life and board.size("Card") == size
    assert not made(board.to(END_STEP))


@pytest.mark.parametrize(
    ("keyword", "life", "size", "blocker"),
    [
        ("Bushido 2", 20, (4, 4), (1, 4)),
        ("Afflict 3", 17, (2, 2), (1, 4)),
        ("Flanking", 20, (2, 2), (0, 3)),
        ("Rampage 3", 20, (5, 5), (1, 4)),
    ],
)
def test_an_attacker_that_is_blocked_by_two(keyword, life, size, blocker):
    board = board_of(keyword, "field: Card | field: Ox, Giant").attack("Card")
    board.block(("Ox", "Card"), ("Giant", "Card"))
    assert (board.life[1], board.size("Card"), board.size("Ox")) == (life, size, blocker)


@pytest.mark.parametrize(
    ("keyword", "sizes"),
    [("Battle cry", [2, 2, 5]), ("Mentor", [2, 2, 4]), ("Training", [3, 1, 4])],
)
def test_attacking_together(keyword, sizes):
    board = board_of(keyword, "field: Card, Ox, Giant").attack("Card", "Ox", "Giant")
    assert [board.card(name).power for name in ("Card", "Ox", "Giant")] == sizes


def test_annihilator_ingest_and_poisonous_hurt_the_defending_player():
    board = (
        board_of("Annihilator 1 | Ingest | Poisonous 2", "field: Card | field: Ox")
        .attack("Card")
        .to(END_COMBAT)
    )
    assert not board.has("Ox") and board.names(EXILE, 1) == ["Plains"]
    assert board.game.players[1].counters == {"poison": 2}


def test_a_provoked_creature_untaps_and_blocks():
    board = board_of("Provoke", "field: Card | field: Ox[tapped]").attack("Card", answers=["yes"])
    assert board.to(BLOCKERS).card("Ox").blocking == board.card("Card").id


def test_a_decayed_creature_attacks_once():
    assert not board_of("Decayed").attack("Card").to(SECOND_MAIN).has("Card")


@pytest.mark.parametrize(("keyword", "size"), [("Persist", (1, 1)), ("Undying", (3, 3))])
def test_a_creature_comes_back_once(keyword, size):
    board = board_of(keyword, "hand: 2 Kill; field: Card")
    assert board.play("Kill").size("Card") == size
    assert not board.play("Kill").has("Card")


def test_afterlife_and_soulshift_trigger_on_dying():
    board = board_of("Afterlife 2 | Soulshift 1", "hand: Kill; field: Card; graveyard: Giant").play(
        "Kill", "yes"
    )
    assert len(made(board)) == 2 and board.has("Giant", HAND)


def test_a_card_is_recovered_or_exiled_when_a_creature_dies():
    line = "hand: Kill; field: Ox; graveyard: Card; mana: G"
    assert board_of("Recover {1}", line).play("Kill", "yes").has("Card", HAND)
    assert board_of("Recover {1}", line).play("Kill", "no").has("Card", EXILE)


def test_evolving_needs_a_bigger_creature_and_increment_more_mana():
    board = board_of("Evolve", "hand: Ox, Bear; mana: WGG; field: Card")
    assert board.play("Bear").size("Card") == (2, 2) and board.play("Ox").size("Card") == (3, 3)
    board = board_of("Increment", "hand: Ox, Bear; mana: WGG; field: Card", "Creature 1/3")
    assert board.play("Ox").size("Card") == (1, 3) and board.play("Bear").size("Card") == (2, 4)


def test_extorting_drains():
    assert board_of("Extort", "hand: Giant; mana: W; field: Card").play("Giant", "yes").life == (21, 19)


def test_fabricating_gives_counters_or_servos():
    assert board_of("Fabricate 2", "hand: Card").play("Card", "yes").size("Card") == (4, 4)
    assert len(made(board_of("Fabricate 2", "hand: Card").play("Card", "no"))) == 2


def test_a_creature_can_exploit_itself():
    text = "Exploit | When ~ exploits a creature, you gain 3 life."
    assert board_of(text, "hand: Card").play("Card", "Card").life == (23, 20)
    assert board_of(text, "hand: Card").play("Card", "done").life == (20, 20)


@pytest.mark.parametrize("keyword", ["Living weapon", "For Mirrodin!", "Job select"])
def test_an_equipment_brings_its_own_bearer(keyword):
    board = board_of(f"{keyword} | Equipped creature gets +1/+1.", "hand: Card", "Artifact — Equipment").play(
        "Card"
    )
    assert [board.card("Card").attached] == [obj.id for obj in made(board)]


def test_a_reconfigured_equipment_isnt_a_creature_while_it_is_attached():
    board = board_of("Reconfigure {0}", "field: Card, Ox", "Artifact Creature — Equipment 2/2").use("Card")
    assert board.card("Card").attached == board.card("Ox").id and not board.card("Card").types & IS_CREATURE
    assert board.use("Card", ability=1).card("Card").types & IS_CREATURE


def test_echo_is_paid_once():
    board = board_of("Echo {1}", "hand: Card; mana: G").play("Card").to(FIRST_MAIN).to(FIRST_MAIN, "yes")
    assert board.to(FIRST_MAIN).to(FIRST_MAIN).has("Card")
    assert not board_of("Echo {1}", "hand: Card").play("Card").to(FIRST_MAIN).to(FIRST_MAIN).has("Card")


def test_outlasting_taps_for_a_counter():
    board = board_of("Outlast {W}", "field: Card; mana: W").use("Card")
    assert board.size("Card") == (3, 3) and board.card("Card").tapped


@pytest.mark.parametrize(("keyword", "power", "colour"), [("Embalm", 2, "W"), ("Eternalize", 4, "B")])
def test_a_card_returns_as_a_zombie_token(keyword, power, colour):
    board = board_of(f"Flying | {keyword} {{W}}", "graveyard: Card; mana: W").use("Card")
    token = board.card("Card")
    assert (token.power, token.colours, token.keywords) == (power, mask_of(colour), FLYING)
    assert token.has_subtype("Zombie") and board.has("Card", EXILE)


def test_an_encore_attacks_each_opponent_and_is_sacrificed():
    board = board_of("Encore {0}", "graveyard: Card | | ").use("Card").to(END_STEP)
    assert board.life == (20, 18, 18) and not board.has("Card")


def test_myriad_sends_a_copy_at_each_other_opponent():
    board = board_of("Myriad", "field: Card | | ").attack("Card", answers=["third"]).to(SECOND_MAIN)
    assert board.life == (20, 18, 18) and len(board.cards("Card")) == 1


def test_backup_lends_the_abilities_below_it():
    board = board_of("Haste | Backup 1 | Flying", "hand: Card; field: Ox").play("Card", "Ox")
    assert board.size("Ox") == (2, 5) and board.card("Ox").keywords == FLYING


def test_a_pair_shares_an_ability_until_one_leaves():
    text = "Soulbond | As long as ~ is paired with another creature, both creatures have flying."
    board = board_of(text, "hand: Card, Kill; field: Ox").play("Card", "Ox")
    assert board.card("Ox").keywords == board.card("Card").keywords == FLYING
    assert not board.play("Kill", "Ox").card("Card").keywords


def test_firebent_mana_lasts_until_the_end_of_combat():
    board = board_of("Firebending 2").attack("Card").to(END_COMBAT)
    assert len(board.game.players[0].pool) == 2
    assert not board.to(SECOND_MAIN).game.players[0].pool


def test_an_exerted_creature_misses_its_next_untap():
    board = board_of("You may exert ~ as it attacks. When you do, it gets +3/+0 until end of turn.")
    assert board.attack("Card", answers=["yes"]).to(END_COMBAT).life == (20, 15)
    assert board.to(FIRST_MAIN).to(FIRST_MAIN).card("Card").tapped


def test_enlisting_adds_the_tapped_creatures_power():
    board = board_of("Enlist", "field: Card, Giant").attack("Card", answers=["Giant"])
    assert board.size("Card") == (6, 2) and board.card("Giant").tapped


def test_speed_rises_once_in_each_of_your_turns_up_to_four():
    board = board_of("Start your engines! | {0}: Each opponent loses 1 life. | Max speed — ~ gets +1/+1.")
    seen = []
    for _ in range(4):
        seen.append(
            (board.use("Card").use("Card").game.players[0].designations["speed"], board.size("Card")[0])
        )
        board.to(FIRST_MAIN).to(FIRST_MAIN)
    assert seen == [(2, 2), (3, 2), (4, 3), (4, 3)]


def test_partner_with_fetches_the_partner():
    board = board_of("Partner with Ox", "hand: Card; library: Plains, Ox").play("Card", "you", "yes", "Ox")
    assert board.has("Ox", HAND) and not board.has("Ox", GRAVEYARD)


@pytest.mark.parametrize(
    "line",
    [
        "Partner",
        "Choose a Background",
        "~ can be your commander.",
        "A deck can have any number of cards named ~.",
    ],
)
def test_a_line_about_decks_does_nothing_in_a_game(line):
    assert [type(each) for each in compiled(f"Creature 1/1: {line}").definition.abilities] == [DeckRule]


def test_cumulative_upkeep_costs_more_each_turn():
    board = board_of("Cumulative upkeep—Pay 2 life.")
    for _ in range(2):
        board.to(FIRST_MAIN).to(FIRST_MAIN, "yes")
    assert board.life == (14, 20) and not board.to(FIRST_MAIN).to(FIRST_MAIN, "no").has("Card")


@pytest.mark.parametrize(("keyword", "zone"), [("Scavenge {0}", "graveyard"), ("Reinforce 2—{0}", "hand")])
def test_a_card_is_spent_for_counters(keyword, zone):
    assert board_of(keyword, f"{zone}: Card; field: Ox").use("Card").size("Ox") == (3, 6)


@pytest.mark.parametrize(
    "keyword",
    [
        *("Cascade", "Decayed", "Exalted", "Flanking", "Soulbond", "Toxic 1", "Suspend 2—{1}"),
        *(f"{name} {{1}}" for name in ("Cycling", "Echo", "Embalm", "Eternalize", "Flashback", "Foretell")),
        *(f"{name} {{1}}" for name in ("Kicker", "Madness", "Morph", "Unearth")),
    ],
)
def test_a_card_is_known_by_its_keyword(keyword):
    count = (
        f"{{0}} Sorcery: You gain 1 life for each card with {keyword.split()[0].lower()} in your graveyard."
    )
    assert board_of(keyword, "hand: Count; graveyard: Card, Ox", Count=count).play("Count").life == (21, 20)


def test_an_encoded_spell_is_cast_again_when_its_creature_connects():
    board = board_of("You gain 2 life. | Cipher", "hand: Card; field: Bear", "Sorcery").play("Card", "Bear")
    assert board.has("Card", EXILE) and board.attack("Bear").to(END_COMBAT, "Card").life == (24, 18)


def test_instructions_are_followed_as_a_creature_is_turned_face_up():
    board = board_of(
        "Morph {0} | As ~ is turned face up, put two +1/+1 counters on it.", "hand: Card; mana: GGG"
    )
    game = board.game
    game.apply(game.decision.options[-1])
    board.resolve()
    game.apply(game.decision.options[-1])
    assert board.size("Card") == (4, 4)
