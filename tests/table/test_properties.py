"""Invariants over seeded random actions, alone and with two players."""

import json
import random
from collections import Counter
from functools import cache

import pytest

from kg.cards.card import Card, Face
from kg.decks.deck import Deck, section
from kg.decks.formats import FORMATS
from kg.odds.from_table import position
from kg.table.actions.apply import ACTIONS, perform
from kg.table.game import Game
from kg.table.pieces import ZONES
from kg.table.setup import Setup
from kg.table.view import view
from tests.table.random_play import BIRD, play_randomly

SEEDS = range(12)
TYPES = ("Land", "Creature", "Instant", "Enchantment — Aura", "Artifact — Equipment")


def deck(owner):
    """Every card is different, so that each can be followed."""

    def cards(kind, count):
        for n in range(count):
            name = f"{owner} {kind} {n}"
            faces = (Face(name, "{1}", TYPES[n % 5]), Face(f"Back of {name}", "", "Creature"))
            yield Card(name, faces, "transform") if n % 3 else Card(name, faces[:1])

    parts = (cards("main", 50), cards("side", 3), cards("commander", 2), cards("companion", 1))
    return Deck(owner, FORMATS["commander"], *map(section, parts))


@cache
def played(seed):
    """A game, and each step of it as (state before, action, state after)."""
    two = Setup((deck("Ann"), deck("Bo")), seed, ("Ann", "Bo"), first=seed % 2)
    game = Game(two if seed % 3 else Setup((deck("Ann"),), seed))
    return game, [(before, action, game.state) for before, action in play_randomly(game, seed, 400)]


def placed(state):
    return [
        (p, seat, zone) for seat, side in enumerate(state.seats) for zone in ZONES for p in side.zone(zone)
    ]


def through_json(data):
    return json.loads(json.dumps(data))


def test_random_play_takes_every_kind_of_action():
    taken = {action["do"] for seed in SEEDS for _, action, _ in played(seed)[1]}
    assert taken == set(ACTIONS) - {"concede"}


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_lost_or_duplicated_and_nothing_is_out_of_place(seed):
    def cards(state):
        return Counter((piece.card.name, piece.owner) for piece, _, _ in placed(state) if not piece.token)

    for before, action, after in played(seed)[1]:
        added = {(BIRD.name, before.holder): action.get("count", 1)} if action["do"] == "add" else {}
        assert cards(after) == cards(before) + Counter(added), action
        ids = [piece.id for piece, _, _ in placed(after) if piece.id]
        hosts = {0} | {piece.id for piece, _, zone in placed(after) if zone == "battlefield"}
        assert len(set(ids)) == len(ids)
        for piece, seat, zone in placed(after):
            assert piece.host in hosts
            assert zone == "battlefield" or not (piece.token or piece.tapped or piece.face or piece.host)
            assert zone == "battlefield" or piece.owner == seat


@pytest.mark.parametrize("seed", SEEDS)
def test_undo_restores_each_state_exactly_even_after_a_reload(seed):
    played_game, steps = played(seed)
    replayed = Game.replay(played_game.export())
    game = Game.resume(through_json(replayed.constant()), through_json(replayed.progress()))
    for before, _, _ in reversed(steps):
        game.undo()
        assert game.state == before
    for _, _, after in steps:
        game.redo()
        assert game.state == after


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_save_and_load_is_the_identity_whatever_was_undone(seed):
    game, rng = Game(played(seed)[0].setup), random.Random(seed)
    constant = through_json(game.constant())
    for _ in play_randomly(game, seed, 500):
        if rng.random() < 0.03:
            game.progress()
            game.go_to(rng.randint(max(game.floor, game.cursor - 70), game.cursor))
        progress = game.progress()
        if rng.random() < 0.1:
            loaded = Game.resume(constant, through_json(progress))
            assert (loaded.state, loaded.log(), loaded.can_undo) == (game.state, game.log(), game.can_undo)
            assert (loaded.actions, loaded.progress()) == (game.actions, progress)


def secret_from(state, viewer):
    """The cards that a seat must not be able to place, by the plain rules of each zone."""
    looking = state.look.ids if state.look and state.holder == viewer else ()
    return {
        piece.card
        for piece, seat, zone in placed(state)
        if (zone == "library" or piece.face_down or (zone in ("hand", "sideboard") and seat != viewer))
        and not (piece.token or piece.known >> viewer & 1 or piece.id in looking or piece.card == BIRD)
    }


def shown_in_passing(before, action, after):
    """The cards that an action shows although it may leave them hidden."""
    shown = {piece.card for piece, _, zone in placed(before) if zone == "battlefield" and not piece.token}
    shown -= {piece.card for piece, _, zone in placed(after) if zone == "battlefield" and not piece.token}
    ids = []
    if action["do"] == "reveal" or action.get("reveal"):
        ids = [id for part in action.values() if isinstance(part, list) for id in part]
    elif action["do"] == "play" and not action.get("face_down"):
        ids = [action["id"]]
    elif action["do"] == "explore":
        ids = [piece.id for piece in before.seats[before.holder].library[-1:]]
    fetched = [find["name"] for find in action.get("found", ())]
    return shown | {
        piece.card for piece, _, _ in placed(before) if piece.id in ids or piece.card.name in fetched
    }


def swapped(state, cards, rng):
    """The state with these cards dealt again among their own places."""
    swap = {}
    for owner in (0, 1):
        pieces = [p for p, _, _ in placed(state) if p.card in cards and p.owner == owner and not p.token]
        swap |= dict(zip((piece.card for piece in pieces), rng.sample(pieces, len(pieces)), strict=True))

    def dealt(piece):
        other = piece if piece.token else swap.get(piece.card, piece)
        return piece._replace(card=other.card, commander=other.commander)

    seats = (
        side._replace(**{zone: tuple(map(dealt, side.zone(zone))) for zone in ZONES}) for side in state.seats
    )
    return state._replace(seats=tuple(seats))


@pytest.mark.parametrize("seed", [seed for seed in SEEDS if seed % 3])
def test_no_view_log_or_odds_changes_when_hidden_cards_are_swapped(seed):
    rng, different = random.Random(seed), 0
    for before, action, after in played(seed)[1]:
        viewer = rng.randrange(2)
        hidden = secret_from(before, viewer) & secret_from(after, viewer)
        if action["do"] == "play":  # its owner can see what faces and types it has
            hidden -= {piece.card for piece, _, _ in placed(before) if piece.id == action["id"]}
        other = swapped(before, hidden - shown_in_passing(before, action, after), rng)
        different += other != before
        other_after, other_line = perform(other, action)
        line = perform(before, action)[1]
        assert (other_line.text(viewer), other_line.public) == (line.text(viewer), line.public), action
        assert view(other, viewer) == view(before, viewer), action
        assert view(other_after, viewer) == view(after, viewer), action
        assert position(view(other_after, viewer)) == position(view(after, viewer))
    assert different > 100
