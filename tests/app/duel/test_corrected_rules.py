"""What was stored before a card's rules were corrected."""

import pytest

from kg.app.review import chance
from kg.app.review.store import Reviews
from kg.bot import heuristic
from kg.duel.abilities import Spell
from kg.duel.decision import CAST, TARGET
from kg.duel.targets import Target
from kg.duel.vocabulary.boosts import pump
from kg.duel.vocabulary.filters import CREATURE
from kg.review.record import Verdict
from tests.app.duel.sparring import dealt, seated
from tests.duel.corrections import correct  # noqa: F401

REMOVAL = ["Swamp"] * 17 + ["Last Gasp"] * 23
CREATURES = ["Mountain"] * 17 + ["Eardrum Rattler"] * 23
WEAKER = "Last Gasp", "{1}{B}", "Instant", Spell(pump(Target(CREATURE), -1, -1))
DEARER = "Last Gasp", "{9}{B}", "Instant", Spell(pump(Target(CREATURE), -3, -3))


def play_until(player, is_there, choose=heuristic.choose):
    screen = player.app.screen
    while not is_there(screen.duel.game):
        player.act(lambda: screen._move([choose(screen.duel.game)]))
    return player


def after_two_kills():
    player = dealt(seated(), (REMOVAL, CREATURES))
    return play_until(player, lambda game: len(game.players[1].graveyard) >= 2 and not game.stack)


def choosing_a_target(**settings):
    """The player holds back until there are two creatures to choose from."""

    def choose(game):
        index = heuristic.choose(game)
        casts = [at for at, option in enumerate(game.decision.options) if option.kind == CAST]
        if casts and sum(bool(obj.power) for obj in game.permanents) > 1:
            return casts[0]
        return 0 if index in casts else index

    player = dealt(seated(**settings), (REMOVAL, CREATURES))
    return play_until(player, lambda game: game.decision.kind == TARGET, choose)


@pytest.mark.parametrize("rules", [WEAKER, DEARER])
def test_a_game_goes_on_from_where_it_stood_under_the_new_rules(correct, rules):  # noqa: F811
    player = after_two_kills()
    view, lines = player.app.screen.view, player.app.screen.lines
    correct(*rules)
    player = player.reloaded()
    assert "The rules have been corrected" in player.text
    screen = player.app.screen
    assert (screen.view.players[1], screen.view.turn, screen.lines) == (view.players[1], view.turn, lines)
    player = play_until(player, lambda game: game.turn > view.turn + 3 or game.over)
    assert len(player.app.screen.view.players[1].graveyard) == 2 or rules is WEAKER
    again = player.reloaded()
    assert (again.app.screen.view, again.app.screen.lines) == (screen.view, screen.lines)
    assert "The rules have been corrected" not in again.text


def test_a_correction_that_changes_nothing_so_far_goes_unmentioned(correct):  # noqa: F811
    player = after_two_kills()
    correct("Last Gasp", "{1}{B}", "Instant", Spell(pump(Target(CREATURE), -4, -4)))
    again = player.reloaded()
    assert again.app.screen.duel.position == player.app.screen.duel.position
    assert "corrected" not in again.text


def test_a_spell_that_can_no_longer_be_cast_goes_back_to_the_hand(correct):  # noqa: F811
    player = choosing_a_target()
    hand = [card.name for card in player.app.screen.view.players[0].hand]
    correct(*DEARER)
    screen = player.reloaded().app.screen
    assert (screen.question.kind, [card.name for card in screen.view.players[0].hand]) == ("priority", hand)


def test_a_reload_while_choosing_a_target_leaves_the_spell_to_be_cancelled(monkeypatch):
    monkeypatch.setattr(chance, "SIMULATIONS", 8)
    player = choosing_a_target()
    player.app.set_setting("win_chance", True)
    again = player.reloaded()
    assert "waiting for your first decision" not in again.text
    assert again.tap("Take back").app.screen.view == player.tap("Take back").app.screen.view
    assert again.app.screen.question.kind == "priority"


@pytest.mark.parametrize("rules", [WEAKER, DEARER])
def test_every_board_of_a_review_opens_as_it_was(correct, monkeypatch, rules):  # noqa: F811
    monkeypatch.setattr(Reviews, "resume", lambda _: None)
    player = after_two_kills().tap("Menu").tap("Concede")
    reviews = player.app.service(Reviews)
    player.act(lambda: reviews.record("game1"))
    kept = reviews.get("game1")
    verdicts = (Verdict(1, "upkeep", "priority", "Pass", "Pass", True, 0.5, 0, 0),) * kept.decisions
    reviews._put(kept._replace(review=kept.review._replace(verdicts=verdicts)))

    def boards():
        for at in range(1, kept.decisions + 1):
            screen = player.open(f"#review?game=game1&at={at}").app.screen
            yield screen.view.turn, screen.view.players[1], len(screen.view.players[0].hand), screen.lines

    before = list(boards())
    correct(*rules)
    assert list(boards()) == before
    assert player.tap("Play on from here").app.screen.view.players[1] == before[-1][1]
