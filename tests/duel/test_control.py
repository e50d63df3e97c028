"""What a person can take into their own hands."""

import json

import pytest

from kg.bot.recording import Recording
from kg.duel import control
from kg.duel.by_hand.tapping import mana_options
from kg.duel.control import BY_HAND, FOR_MANA, USUAL_CONTROL, stop_bit, taking_control
from kg.duel.decision import ATTACK, DIVIDE_DAMAGE, ORDER, PRIORITY
from kg.duel.places import ATTACKERS, UPKEEP
from kg.duel.state import USUAL
from kg.duel.stored.answers import checksum, follow
from kg.duel.stored.state import freeze, thaw
from tests.duel.board import COMPILED, Board
from tests.duel.lowering.text_board import compiled, text_board


def say(game, *words):
    """Take the option whose label starts with each of these."""
    for word in words:
        labels = [option.label(game.decision.seat) for option in game.decision.options]
        index = word if isinstance(word, int) else [label.startswith(word) for label in labels].index(True)
        game.choose(index)
    return game


def game_of(line, bits=0, **position):
    game = Board(line, stops=USUAL, **position).game
    return say(game, taking_control(USUAL_CONTROL | bits))


def names(cards):
    return sorted(card.name for card in cards)


def test_a_player_who_holds_priority_may_answer_their_own_spell():
    line = "hand: 2 Last Gasp; mana: BBBB | field: Beast"
    assert not say(game_of(line), "Cast").stack
    assert len(say(game_of(line, control.HOLDS), "Cast", "Cast").players[0].graveyard) == 2
    assert len(say(game_of(line, control.HOLDS), "Cast").stack) == 1


def test_a_stop_in_the_opponents_upkeep_needs_a_play_unless_the_player_stops_regardless():
    def stops_in(line, bits):
        game = say(game_of(line, stop_bit(UPKEEP, False) | bits))
        while game.active == 0:
            game.choose(0)
        return game.step == UPKEEP

    assert stops_in("hand: Unsummon; mana: U | field: Cadet", 0)
    assert not stops_in("hand: Island | field: Cadet", 0)
    assert stops_in("hand: Island | field: Cadet", control.IDLES)


def test_only_a_player_who_asks_orders_their_triggers():
    def asked(bits):
        own = {"Greeter": "{W} Creature 1/1: Whenever a land enters, you gain 1 life."}
        game = text_board("hand: Plains; field: 2 Greeter", stops=USUAL, **own).game
        return say(game, taking_control(USUAL_CONTROL | bits), "Play").decision.kind

    assert (asked(control.ORDERS), asked(0)) == (ORDER, ATTACK)


def test_a_player_who_asks_splits_combat_damage():
    line = "hand: Unsummon; mana: U; field: Beast | field: 2 Cadet"
    game = say(game_of(line, control.ORDERS), "Pass", "Opponent")
    assert game.step > ATTACKERS
    assert say(game, "Beast", "Beast", "Pass").decision.kind == DIVIDE_DAMAGE


def test_mana_tapped_by_hand_floats_and_is_spent_first():
    game = game_of("hand: Unsummon; field: Island, Island, Swamp | field: Cadet")
    second = game.players[0].battlefield[1].id
    say(game, FOR_MANA, [option.object for option in mana_options(game, 0)].index(second))
    assert game.view(0).players[0].pool == ("U",)
    say(game, "Cast")
    assert [land.tapped for land in game.players[0].battlefield] == [False, True, False]


def test_a_player_who_asks_chooses_what_convokes():
    own = {"Rally": "{2}{W} Sorcery: Convoke | You gain 3 life.", "Monk": "{W} Creature 1/1"}
    game = text_board("hand: Rally; field: Monk, Beast, 3 Swamp", stops=USUAL, **own).game
    say(game, taking_control(USUAL_CONTROL | control.CONVOKES), "Cast", "Beast")
    assert names(obj for obj in game.players[0].battlefield if obj.tapped) == ["Beast", "Monk", "Swamp"]
    assert game.players[0].life == 23


def test_an_unread_spell_resolves_says_so_and_leaves_its_caster_a_stop():
    COMPILED["Riddle"] = compiled("{U} Instant: Ask the table a riddle.", "Riddle").definition
    game = say(game_of("hand: Riddle; mana: U | hand: Plains", control.UNREAD), "Cast")
    assert game.lines(0)[-1].text == "Riddle has text that wasn't read: “Ask the table a riddle.”"
    assert (game.active, game.decision.seat, len(game.decision.options)) == (0, 0, 1)


LINE = "hand: Swamp; field: Cadet; library: 5 Plains, Rank Rat | field: Beast; hand: Unsummon"


@pytest.mark.parametrize(
    ("answers", "logged", "holds"),
    [
        (("Draw", "You", "2"), "two cards for you", lambda me, _: len(me.hand) == 3),
        (("Life", "Opp", "Lose", "3"), "−3 life for the opponent", lambda _, foe: foe.life == 17),
        (("Mana", "{G}", "2"), "{G}{G} added", lambda me, _: len(me.pool) == 2),
        (("Tap", "Beast", "Done"), "Beast tapped", lambda _, foe: foe.battlefield[0].tapped),
        (("Player", "Opp", "poison", "2"), "two poison", lambda _, foe: foe.counters == {"poison": 2}),
        (("Counters", "Beast", "Done", "-1", "9"), "nine -1/-1", lambda _, foe: not foe.battlefield),
        (
            ("Tokens", "Another", "3", "4", "Red", "2", "You"),
            "two",
            lambda me, _: me.battlefield[2].toughness == 4,
        ),
        (("Move", "Battle", "Beast", "Done", "Exile"), "Beast to exile", lambda _, foe: not foe.battlefield),
        (("Move", "A hand", "Opp", "Unsummon", "Grave"), "a look", lambda _, foe: not foe.hand),
        (
            ("Move", "Search", "You", "Plains", "Done", "Battlefield, tapped"),
            "a library is searched",
            lambda me, _: me.battlefield[1].tapped,
        ),
        (
            ("Move", "Search", "You", "Rank", "Done", "Top"),
            "a library is searched",
            lambda me, _: me.library[-1].name == "Rank Rat",
        ),
    ],
)
def test_what_is_done_by_hand_is_logged_stored_and_replayed(answers, logged, holds):
    game = game_of(LINE)
    recording = Recording(game.copy(log=True))
    before = len(game.history)
    recording.replay(say(game, BY_HAND, *answers).history[before:])
    assert holds(*game.players)
    assert any(line.text.startswith(f"You act by hand: {logged}") for line in game.lines(0))
    assert (game.decision.seat, game.decision.kind) == (0, PRIORITY)
    again = game_of(LINE)
    follow(again, json.loads(json.dumps(recording.answers)))
    assert checksum(again) == checksum(game) == checksum(thaw(json.loads(json.dumps(freeze(game)))))


@pytest.mark.parametrize(
    ("text", "is_drawback"),
    [
        ("As an additional cost to cast this spell, sing a song.", True),
        ("At the beginning of your upkeep, sacrifice this creature unless you sing.", True),
        ("This creature can't attack unless you have sung.", True),
        ("When this creature enters, you may sacrifice a song.", False),
        ("{T}, Sacrifice this creature: Sing a song.", False),
        ("Whenever this creature attacks, sing a song.", False),
    ],
)
def test_an_unread_line_may_be_a_cost_or_a_drawback(text, is_drawback):
    card = compiled(f"{{G}} Creature 5/5: {text}").definition
    assert (card.unread, card.may_hide_drawback) == ((text,), is_drawback)
