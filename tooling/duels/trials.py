"""Trying compiled cards in random games, on a board that has something for most of them to act on."""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter
from random import Random
from traceback import extract_tb
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.duel.decision import CAST, PLAY, PRIORITY
from kg.duel.definition import Definition
from kg.duel.game import Game
from kg.duel.lowering.compiler import compile_card
from kg.duel.objects import ALTERED
from kg.duel.places import BATTLEFIELD, GRAVEYARD, HAND, LIBRARY
from kg.duel.position import Position
from kg.duel.rules.layers import refresh
from kg.duel.state import USUAL
from kg.duel.traits import IS_TOKEN
from kg.mana.colours import BASIC_TYPE
from tooling.duels.random_play import eager_choice

TURNS = 5
_MOST_DECISIONS = 3000
_TRAITS = attrgetter("types", "subtypes", "colours", "keywords", "power", "toughness", "controller")
_EXTRAS = (
    Face("Squire", "{W}{U}", "Legendary Creature — Human Soldier Wizard Merfolk", "Flying", "1", "3"),
    Face("Brute", "{2}{B}{R}{G}", "Creature — Goblin Zombie Elf Dragon", "", "4", "4"),
    Face("Golem", "{3}", "Artifact Creature — Golem Wall", "", "2", "2"),
    Face("Blade", "{1}", "Artifact — Equipment Food", "{1}: You gain 1 life."),
    Face("Charm", "{1}{W}", "Enchantment"),
    Face("Walker", "{3}", "Legendary Planeswalker — Jace", loyalty="4"),
    Face("Spark", "{R}", "Instant", "~ deals 1 damage to any target."),
    Face("Study", "{U}", "Sorcery", "Draw a card."),
)


class Trial(NamedTuple):
    """`fault` is empty unless the game went wrong, and `suspects` are then the cards that were in use."""

    played: frozenset[str]
    fault: str = ""
    suspects: tuple[str, ...] = ()


@cache
def _extras() -> list[Definition]:
    return [compile_card(Card(face.name, (face,))).definition for face in _EXTRAS]


@cache
def _lands() -> list[Definition]:
    faces = [Face(name, type_line=f"Basic Snow Land — {name}") for name in BASIC_TYPE] * 3
    faces += [Face("Waste", type_line="Land — Desert Gate", text="{T}: Add {C}.")] * 3
    return [compile_card(Card(face.name, (face,))).definition for face in faces]


def board_for(cards: Sequence[Definition], seed: int) -> Position:
    rng, position = Random(seed), Position(life=(40, 40), seed=seed)
    for seat in (0, 1):
        for card in _lands() + _extras()[:6]:
            position.permanent(seat, card)
        for card in _extras() + _lands()[:2]:
            position.add(seat, GRAVEYARD, card)
        for card in [*cards[seat::2], *rng.sample(_extras(), 2), rng.choice(_lands())]:
            position.add(seat, HAND, card)
        for card in rng.choices(_extras() + _lands()[:5], k=30):
            position.add(seat, LIBRARY, card)
    return position


def owned_cards(game: Game) -> list[tuple[int, str]]:
    """Every card in the game, once each. One that is in no zone, or in two, fails."""
    for one, obj in game.live.items():
        if obj.zone in (HAND, LIBRARY, GRAVEYARD):
            assert game.players[obj.owner].zone(obj.zone).count(obj) == 1, f"{obj} isn't in its zone"
        assert obj.id == one
    return sorted(
        (obj.owner, obj.card.name)
        for obj in (*game.live.values(), *(each.permanent for each in game.phased))
        if obj.card.types and not obj.types & IS_TOKEN
    )


def _check(game: Game, rng: Random) -> None:
    decision = game.decision
    assert decision and len(decision.options) > 1, "a question with one answer"
    assert decision.prompt and all(option.label(decision.seat) for option in decision.options)
    if decision.kind == PRIORITY and rng.random() < 0.3:
        fresh = game.copy()
        for obj in fresh.permanents:
            obj.status |= ALTERED
        refresh(fresh)
        assert list(map(_TRAITS, fresh.permanents)) == list(map(_TRAITS, game.permanents)), (
            "a stale characteristic"
        )
    elif rng.random() < 0.1:
        game.view(decision.seat)


def try_cards(cards: Sequence[Definition], seed: int) -> Trial:
    """Play a few turns at random, each seat holding half of the cards and playing them when it can."""
    position, rng, played = board_for(cards, seed), Random(seed), set[str]()
    game, names = position.game, {card.name for card in cards}
    try:
        game = position.start(stops=USUAL)
        before, last_turn = owned_cards(game), game.turn + TURNS
        for _ in range(_MOST_DECISIONS):
            decision = game.decision
            if decision is None or game.turn >= last_turn:
                assert owned_cards(game) == before, "a card was lost or made"
                assert all("@" not in line.text for line in game.lines(0)), "a raw log line"
                return Trial(frozenset(played))
            _check(game, rng)
            wanted = [
                (place, name)
                for place, option in enumerate(decision.options)
                if option.kind in (CAST, PLAY) and (name := game.live[option.object].card.name) in names
            ]
            place = eager_choice(rng, decision)
            if fresh := [each for each in wanted if each[1] not in played]:
                place = rng.choice(fresh)[0]
            played.update(name for index, name in wanted if index == place)
            game.choose(place)
        raise AssertionError("the turn doesn't end")
    except Exception as error:  # noqa: BLE001 - any exception is the finding
        frame = extract_tb(error.__traceback__)[-1]
        where = f"{frame.filename.rpartition('/')[2]}:{frame.lineno}"
        on_table = [obj.card.name for obj in game.live.values() if obj.zone == BATTLEFIELD]
        suspects = [item.card.name for item in reversed(game.stack)] + on_table + sorted(played)
        return Trial(
            frozenset(played),
            f"{where} {error!r:.120}",
            tuple(dict.fromkeys(n for n in suspects if n in names)),
        )
