"""Invariants over seeded random games. `python -m bench.duel_soak` plays many more."""

import random
from collections import Counter
from operator import attrgetter

import pytest

from kg.duel.decision import PRIORITY
from kg.duel.game import Game
from kg.duel.objects import ALTERED
from kg.duel.rules.checks import check_state
from kg.duel.rules.layers import refresh
from kg.duel.state import ALWAYS, FULL_CONTROL, USUAL
from tests.duel.random_games import cards_of, eager_choice, play_out, random_deck


def new_game(seed, **settings):
    rng = random.Random(seed)
    decks = [random_deck(rng), random_deck(rng)]
    return Game.new(decks, seed, sideboards=[random_deck(rng)[:3], []], **settings), decks, rng


def moment(seed, decisions, **settings):
    """A game after so many decisions, or as it was before the one that ended it."""
    game, decks, rng = new_game(seed, **settings)
    for _ in range(decisions):
        after = game.copy(log=True)
        after.choose(eager_choice(rng, game.decision))
        if after.over:
            break
        game = after
    return game, decks, rng


def whole(game):
    """All that can be told of a game, secrets included."""
    libraries = [[card.name for card in player.library] for player in game.players]
    options = game.decision and [option.key for option in game.decision.options]
    return game.view(0), game.view(1), libraries, options, game.rng.state


def assert_decision_is_sound(game):
    decision = game.decision
    assert len(decision.options) > 1
    assert len({option.key for option in decision.options}) == len(decision.options)
    assert decision.prompt and "~" not in decision.prompt
    assert all(option.label(decision.seat) for option in decision.options)


def assert_no_shortcut_was_wrong(game):
    """Working everything out again from scratch finds nothing new."""
    fresh = game.copy()
    for obj in fresh.permanents:
        obj.status |= ALTERED
    refresh(fresh)
    traits = attrgetter(
        "face", "types", "subtypes", "colours", "keywords", "power", "toughness", "ability_set.abilities"
    )
    assert list(map(traits, fresh.permanents)) == list(map(traits, game.permanents))
    assert (fresh.rules, fresh.standing) == (game.rules, game.standing)
    assert list(map(list, fresh.actives)) == list(map(list, game.actives))
    listeners = [{event: Counter(each) for event, each in one.listeners.items()} for one in (fresh, game)]
    assert listeners[0] == listeners[1]
    if game.decision.kind == PRIORITY:
        assert not check_state(fresh)


@pytest.mark.parametrize(("stops", "seeds"), [(USUAL, range(40)), (FULL_CONTROL, range(40, 46))])
def test_random_games_end_with_no_card_lost_and_every_decision_sound(stops, seeds):
    def watch(game):
        assert_decision_is_sound(game)
        assert_no_shortcut_was_wrong(game)

    for seed in seeds:
        game, _, rng = new_game(seed, stops=stops)
        assert play_out(game, rng, watch).winner in (0, 1)
        assert all(line.text.endswith(".") and "@" not in line.text for line in game.lines(0))


@pytest.mark.parametrize("seed", range(6))
def test_the_usual_stops_are_the_decisions_that_are_not_routine(seed):
    game, _, rng = new_game(seed)
    slow, _, _ = new_game(seed, stops=ALWAYS)
    while game.decision:
        while slow.decision.routine:
            slow.choose(0)
        assert slow.decision.options == game.decision.options
        index = eager_choice(rng, game.decision)
        game.choose(index)
        slow.choose(index)


@pytest.mark.parametrize("seed", range(5))
def test_a_seed_and_the_history_replay_a_game_with_or_without_a_log(seed):
    game, _, rng = new_game(seed)
    play_out(game, rng)
    assert whole(new_game(seed, log=False)[0].replay(game.history)) == whole(game)
    assert new_game(seed)[0].replay(game.history).lines(1) == game.lines(1)


@pytest.mark.parametrize("seed", range(10))
def test_a_copy_goes_on_as_the_game_would_and_leaves_it_alone(seed):
    game, _, rng = moment(seed, 40 + 7 * seed)
    before = whole(game)
    copy = play_out(game.copy(), rng)
    assert whole(game) == before
    assert whole(game.replay(copy.history[len(game.history) :])) == whole(copy)


@pytest.mark.parametrize("seed", range(12))
def test_a_redeal_looks_the_same_and_owes_nothing_to_the_hidden_cards(seed):
    game, decks, rng = moment(seed, 5 + 9 * seed)
    seat, guess = game.decision.seat, random_deck(rng)
    other_world = game.redeal(seat, 1, decks[seat])
    assert other_world.view(seat) == game.view(seat)
    assert other_world.decision.options == game.decision.options
    assert cards_of(other_world, seat) == cards_of(game, seat)

    one, other = game.redeal(seat, 2, guess), other_world.redeal(seat, 2, guess)
    while one.decision:
        assert [(o.kind, o.name) for o in one.decision.options] == [
            (o.kind, o.name) for o in other.decision.options
        ]
        index = eager_choice(rng, one.decision)
        one.choose(index)
        other.choose(index)
    assert (one.winner, one.turn) == (other.winner, other.turn)


@pytest.mark.parametrize("seed", range(3))
def test_either_seat_can_redeal_at_any_decision_and_play_on(seed):
    game, decks, rng = new_game(100 + seed)

    def watch(game):
        seat = len(game.history) % 2
        world = game.redeal(seat, seed, decks[1 - seat])
        for _ in range(4):
            if world.decision:
                world.choose(eager_choice(rng, world.decision))

    assert play_out(game, rng, watch).over
