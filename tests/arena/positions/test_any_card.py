"""Games whose cards are compiled from their text."""

import pytest

from kg.arena.cards.database import read_names
from kg.arena.cards.defined import defined_cards
from kg.arena.cards.names import Catalogue, card_ids
from kg.arena.log.reader import LogReader
from kg.arena.positions.agreement import agreement
from kg.arena.positions.moves import moves_of
from kg.arena.status import no_review
from kg.cli.pool import open_pool


@pytest.fixture(scope="module")
def standard(shared):
    """A real Standard game, with its cards' labels."""
    reader = LogReader()
    reader.feed((shared / "arena/logs/standard-event-bo1.log.gz").read_bytes())
    reader.close()
    (game,) = reader.take_games()
    names = read_names(shared / "arena/cards/all_grpid_names.json")
    return game, Catalogue(names, open_pool("snapshot"), defined_cards()).labels(card_ids(game), game.looks)


def test_a_real_standard_game_is_judged_in_full_and_agrees_with_arena(standard):
    moves, found = moves_of(*standard), agreement(*standard)
    assert (no_review(*standard), moves.skipped, moves.caveat, found.differences) == (None, {}, "", [])
    assert len(moves.moves) > 15 and found.decisions > 15


def test_an_unread_line_costs_only_the_decisions_that_it_touches(standard):
    game, labels = standard
    key, label = next(each for each in labels.items() if each[1].name == "Warleader's Call")
    face = label.card.front._replace(text=label.card.front.text + "\nCreatures you control are splendid.")
    moves = moves_of(game, labels | {key: label._replace(card=label.card._replace(faces=(face,)))})
    judged = {game.decisions[move.decision].board.turn for move in moves.moves}
    assert {0, 2, 4} <= judged and 10 not in judged
    assert moves.caveat.endswith("aren't judged. We can't read all of Warleader's Call yet.")
