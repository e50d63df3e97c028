"""Games that the first release played: with `Game.legacy` on, the engine asks and does just what it did."""

from functools import cache

import pytest

from kg.bot.match import match
from kg.bot.players import random_player
from kg.bot.positions import game_at, opening
from kg.draft.sealed import sealed_deck
from kg.duel.game import Game
from tests.duel.released.transcript import board, question, recorded_games

games = cache(recorded_games)


def first_difference(record):
    position, boards = record["position"], iter(record["boards"])
    game, turn = game_at(position | {"history": []}, log=True), -1

    def report(at, then, now):
        lately = "\n    ".join(line.text for line in game.lines(0)[-12:])
        return f"decision {at}, turn {game.turn}\n  then: {then}\n  now:  {now}\n  after:\n    {lately}"

    for at, index in enumerate([*position["history"], None]):
        if game.turn != turn or index is None:
            turn = game.turn
            for then, now in zip(next(boards), board(game), strict=True):
                if then != now:
                    return report(at, then, now)
        then = "the end" if index is None else record["questions"][at]
        now = question(game) if game.decision else "the end"
        if then != now:
            return report(at, then, now)
        if index is not None:
            game.choose(index)
    return None


@pytest.mark.parametrize("first", range(0, 300, 50))
def test_a_game_of_the_first_release_replays_with_the_same_options_and_boards(first):
    found = {number: first_difference(games()[number]) for number in range(first, first + 50)}
    if wrong := [f"Game {number}, {difference}" for number, difference in found.items() if difference]:
        pytest.fail(f"{len(wrong)} of 50 games differ.\n" + "\n".join(wrong[:3]), pytrace=False)


def test_another_shuffle_is_told_apart():
    position = games()[0]["position"]
    other = position | {"start": position["start"] | {"seed": 1}}
    assert first_difference(games()[0] | {"position": other}).startswith("decision 0, turn 0")


def test_only_a_position_of_the_first_release_has_its_options():
    position = games()[0]["position"] | {"history": []}
    decks = position["start"]["decks"]
    assert game_at(position).legacy
    assert game_at(position).copy().legacy
    assert not game_at(opening(decks, 1)).legacy
    assert not Game.new(decks, 1).legacy


def test_a_seed_gives_a_match_the_results_that_it_gave_in_the_first_release():
    scores = [0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1]
    assert list(match(random_player, random_player, sealed_deck, 12, 5)) == scores
