import pytest

from kg.bot.heuristic import choose
from kg.duel.state import USUAL
from tests.bot.games import heuristic_move
from tests.bot.heuristic.turns import CARDS, after_the_turn, board_of, names
from tests.duel.lowering.text_board import text_board


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("hand: Push; mana: B | field: Giant", "Pass"),
        ("hand: Push; mana: B | field: Giant, Bear", "(their Bear)"),
        ("hand: Ritual; mana: R", "Pass"),
        ("hand: Ritual, Ogre; mana: R", "Cast Ritual"),
        ("hand: Ride; mana: R; field: Bear[new] | life: 5", "Cast Ride"),
        ("hand: Ride; mana: R; field: Bear[new] | field: Wall", "Pass"),
        ("hand: Lotus Bloom", "Lotus Bloom"),
        ("hand: Nihil Spellbomb; mana: B", "Cast Nihil Spellbomb"),
        ("hand: Violent Outburst; mana: RRG", "Cast Violent Outburst"),
        ("hand: Maelstrom Pulse; mana: BBG | field: Giant, 3 Bear", "(their Bear)"),
        ("hand: Prismatic Ending; mana: WU | field: Giant, Bear", "Cast Prismatic Ending"),
        ("hand: Prismatic Ending; mana: WW | field: Giant, Bear", "Pass"),
        ("hand: Day's Undoing; mana: UUU | hand: 6 Forest", "Cast Day's Undoing"),
        ("hand: Day's Undoing, 4 Giant; mana: UUU | hand: Forest", "Pass"),
        ("hand: Stone Rain; mana: RRR | field: 3 Forest", "Cast Stone Rain"),
        ("hand: Abundant Growth; field: Forest", "Cast Abundant Growth"),
        ("hand: Burst Lightning; mana: R | field: Ogre", "Pass"),
        ("hand: Burst Lightning; mana: RRRRR | field: Ogre", "Cast Burst Lightning"),
        ("hand: Emergent Ultimatum; mana: BBGGGUU", "Cast Emergent Ultimatum"),
        ("hand: Control Magic; mana: UUUU; field: Giant | field: Bear", "(their Bear)"),
        ("hand: Act of Treason; mana: RRR | field: Giant; life: 5", "Cast Act of Treason"),
        ("hand: Act of Treason; mana: RRR | field: Bear, Wall", "Pass"),
        ("hand: Squirrel Nest; mana: GGG", "Cast Squirrel Nest"),
        ("hand: Agonizing Remorse; mana: BB | hand: Giant", "Cast Agonizing Remorse"),
        ("hand: Searing Blaze; mana: RR | field: Llanowar Elves; life: 8", "Cast Searing Blaze"),
        ("hand: Neoform; mana: GU; field: Bear", "Cast Neoform"),
        ("hand: Swords to Plowshares; mana: W; field: Giant | field: Giant", "(their Giant)"),
        ("hand: Rob; mana: B; graveyard: Bear | graveyard: Giant", "Giant"),
        ("hand: Rob; mana: B; graveyard: Giant | graveyard: Bear", "Giant"),
        ("hand: Root; mana: G; field: Ogre | field: Bear, Giant", "(their Giant)"),
        ("hand: Wraith; mana: BB", "Wraith"),
        ("hand: Wraith; mana: BBBB", "Pass"),
        ("hand: Healer; mana: BB", "Healer"),
        ("hand: Healer; mana: W", "Pass"),
        ("hand: Fling; mana: RR; field: Giant | life: 5", "Cast Fling"),
        ("hand: Fling; mana: RR; field: Giant | life: 20", "Pass"),
        ("hand: Toxic Deluge; mana: BBB; life: 8 | field: 2 Giant", "Pass"),
    ],
)
def test_it_reads_through_conditions_and_pronouns(line, move):
    assert move in heuristic_move(board_of(line).game)


def test_it_pays_an_optional_cost_for_what_follows():
    player = after_the_turn("hand: Rummage, Giant; mana: R").players[0]
    assert names(player.graveyard) == ["Giant", "Rummage"]


def test_it_pays_life_for_an_untapped_land_only_to_use_it():
    for theirs, life in (("", 20), ("| field: Bear", 18)):
        assert after_the_turn(f"hand: Watery Grave, Push {theirs}").players[0].life == life


def test_it_copies_a_spell_only_while_the_copy_does_something():
    game = after_the_turn("hand: Chain of Smog, 2 Giant; mana: BB | hand: 2 Giant")
    assert not game.players[0].hand
    assert len(game.history) < 20


@pytest.mark.parametrize(("maker", "life", "kept"), [("Ooze", 20, 0), ("Cook", 20, 1), ("Cook", 4, 0)])
def test_it_spends_a_token_when_that_helps(maker, life, kept):
    player = after_the_turn(f"hand: {maker}; mana: GGG; life: {life}").players[0]
    assert sum(obj.name in ("Food", "Mutagen") for obj in player.battlefield) == kept


def test_it_casts_a_copy_of_a_spell_with_kicker():
    game = after_the_turn("hand: Shiko Paragon of the Way; graveyard: Burst Lightning; mana: UUUUURRRWW")
    assert game.players[1].life < 20


def test_it_kicks_a_spell_that_needs_it():
    game = after_the_turn("hand: Bloodchief's Thirst; mana: BBBB | field: Giant")
    assert names(game.players[1].graveyard) == ["Giant"]


def test_a_sweeper_s_x_spares_its_own_best_creature():
    game = after_the_turn("hand: Purge; mana: BBBBBBB; field: Giant | field: 3 Bear")
    assert names(game.players[0].graveyard) == ["Purge"]
    assert names(game.players[1].graveyard) == ["Bear"] * 3


def test_a_fog_waits_for_the_attack_that_matters():
    for life, is_cast in ((20, False), (5, True)):
        game = after_the_turn(f"field: Giant | hand: Fog; mana: G; life: {life}")
        assert names(game.players[1].graveyard) == ["Fog"] * is_cast


@pytest.mark.parametrize(
    ("answer", "lands", "move"),
    [("Deny", 6, "Cast Deny"), ("Deny", 7, "Let Giant resolve"), ("Delay", 5, "Cast Delay")],
)
def test_it_answers_a_spell_when_that_works(answer, lands, move):
    board = board_of(f"hand: Giant; mana: {'G' * lands} | hand: {answer}; mana: UW")
    board.play("Giant", resolve=False)
    assert heuristic_move(board.game).startswith(move)


def test_it_pays_just_enough_life_for_x():
    game = after_the_turn("hand: Toxic Deluge; mana: BBB | field: 2 Giant")
    assert (names(game.players[1].graveyard), game.players[0].life) == (["Giant"] * 2, 15)


def test_it_saves_a_creature_with_protection_from_the_right_colour():
    game = after_the_turn("hand: Murder; mana: BBB | field: Giant; hand: Gods Willing; mana: W")
    assert names(game.players[0].graveyard) == ["Murder"]
    assert names(game.players[1].graveyard) == ["Gods Willing"]


@pytest.mark.parametrize(("lands", "graveyard"), [(5, ["Giant"]), (8, [])])
def test_it_counters_with_x_only_what_could_not_be_paid_for(lands, graveyard):
    game = after_the_turn(f"hand: Giant; mana: {'G' * lands} | hand: Clash of Wills; mana: UUU")
    assert names(game.players[0].graveyard) == graveyard
    assert len(game.players[1].graveyard) == len(graveyard)


@pytest.mark.parametrize(("lands", "power", "tapped"), [(3, 2, 1), (6, 4, 4), (12, 7, 10)])
def test_it_grows_a_creature_and_never_back_to_a_smaller_size(lands, power, tapped):
    field = after_the_turn(f"field: Figure of Fable, {lands} Forest |").players[0].battlefield
    assert field[0].power == power
    assert sum(land.tapped for land in field[1:]) == tapped


@pytest.mark.parametrize(
    ("evasion", "life"),
    [("Protection from green", 18), ("Fear", 18), ("Shadow", 18), ("Protection from red", 20)],
)
def test_it_attacks_past_a_creature_that_could_not_block(evasion, life):
    rogue = f"{{B}} Creature — Rogue 2/2: {evasion}"
    game = text_board("field: Rogue | field: Giant", stops=USUAL, Rogue=rogue, Giant=CARDS["Giant"]).game
    turn = game.turn
    while game.turn == turn:
        game.choose(choose(game))
    assert game.players[1].life == life


@pytest.mark.parametrize(
    ("line", "dead", "life"),
    [
        (
            "hand: Arc Lightning; mana: RRR | field: Bear, Llanowar Elves, Giant",
            ["Bear", "Llanowar Elves"],
            20,
        ),
        ("hand: Rolling Thunder; mana: RRRRRRR; field: Wall | field: 2 Bear, Wall", ["Bear", "Bear"], 19),
        ("hand: Arc Lightning; mana: RRR | field: Bear; life: 3", [], 0),
        ("hand: Arc Lightning; mana: RRR | field: Giant", [], 20),
    ],
)
def test_it_divides_damage_to_kill_the_most(line, dead, life):
    other = after_the_turn(line).players[1]
    assert (names(other.graveyard), other.life) == (dead, life)


@pytest.mark.parametrize(("own", "theirs", "field"), [("Giant", "Bear", True), ("Bear", "Giant", False)])
def test_it_has_each_player_return_a_creature_when_its_own_is_better(own, theirs, field):
    game = after_the_turn(f"hand: Exhume; mana: BB; graveyard: {own} | graveyard: {theirs}")
    assert (own in names(game.players[0].battlefield)) == field


def test_it_names_the_colour_that_saves_its_team():
    game = after_the_turn("hand: Murder; mana: BBB | field: Serra Angel; hand: Brave the Elements; mana: W")
    assert names(game.players[1].graveyard) == ["Brave the Elements"]


@pytest.mark.parametrize(("field", "is_cast"), [("3 Monastery Swiftspear", True), ("3 Bear", False)])
def test_a_weak_spell_is_worth_casting_for_prowess(field, is_cast):
    game = after_the_turn(f"hand: Academic Dispute; mana: R; field: {field} |")
    assert ("Academic Dispute" in names(game.players[0].graveyard)) == is_cast


@pytest.mark.parametrize(("hand", "life"), [("6 Giant", 0), ("Giant", 6)])
def test_it_reads_an_amount_with_the_target_in_mind(hand, life):
    assert after_the_turn(f"hand: Vise; mana: R | hand: {hand}; life: 6").players[1].life == life


@pytest.mark.parametrize(("field", "life", "kept"), [("2 Giant", 0, []), ("Forest", 20, ["Again"])])
def test_it_takes_another_combat_after_the_first(field, life, kept):
    own, other = after_the_turn(f"hand: Again; field: Mountain, {field} |").players
    assert (other.life, names(own.hand)) == (life, kept)


@pytest.mark.parametrize(("library", "milled"), [("8 Scour", 5), ("2 Scour, 6 Forest", 0)])
def test_it_mills_the_opponent_if_its_deck_can_finish_that(library, milled):
    game = after_the_turn(f"hand: Scour; mana: U; library: {library} | library: 40 Forest")
    assert len(game.players[1].graveyard) == milled


def test_it_copies_a_spell_worth_having():
    game = after_the_turn("hand: Study; mana: U | hand: Echo; field: Mountain")
    said = [line.text for line in game.lines(0)]
    assert {"Opponent copies Study.", "Opponent draws two cards."} <= {*said}


@pytest.mark.parametrize(("theirs", "hand"), [("2 Giant", ["Pup", "Trap"]), ("Forest", ["Trap"])])
def test_it_keeps_mana_to_sweep_attackers(theirs, hand):
    assert names(after_the_turn(f"hand: Trap, Pup; field: Plains | field: {theirs}").players[0].hand) == hand


@pytest.mark.parametrize(("card", "life"), [("Flare", 17), ("Spike", 17), ("Sip", 17), ("Zap", 20)])
def test_burn_is_saved_only_if_it_could_hit_a_creature(card, life):
    assert after_the_turn(f"hand: {card}; mana: R |").players[1].life == life
