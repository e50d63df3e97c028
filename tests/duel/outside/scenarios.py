"""The card tests as scenarios: where each starts, each move, and the position that the move led to."""

import importlib
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from kg.duel.objects import PREPARED
from kg.duel.places import EXILE, GRAVEYARD, HAND, LIBRARY, NOBODY
from kg.duel.traits import IS_BASIC, IS_CREATURE, KEYWORD_NAMES, names_of
from kg.mana.colours import letters
from tests.duel.board import full_name
from tests.duel.sets.fra import scene

ZONES = (HAND, GRAVEYARD, EXILE, LIBRARY)


class Move(NamedTuple):
    """A verb of `Board` without its answers. `names` are cards, or for a block pairs of them."""

    verb: str
    names: tuple = ()
    seat: int = 0
    resolve: bool = True
    step: int = NOBODY
    at: str = ""


class Scenario(NamedTuple):
    """`games` holds the game before each move, and after the last. `card` is the test's parameter, if any."""

    test: str
    card: str
    line: str
    moves: list
    games: list


def permanent_words(name, size, marks):
    return " ".join([name, *(["{}/{}".format(*size)] if size else []), *sorted(marks)])


def position(seats, stack):
    """The facts that both engines must agree on, as a set of phrases.

    Each seat is its life, floating mana, tapped basic lands, permanents and other zones. Which basic lands
    paid and the order of a library are left out.
    """
    facts = Counter({f"{stack} on the stack": 1})
    for seat, (life, pool, tapped, permanents, zones) in enumerate(seats):
        facts.update([f"{seat}: life {life}", f"{seat}: pool {''.join(sorted(pool))}"])
        facts.update([f"{seat}: {tapped} basics tapped", *(f"{seat}: {words}" for words in permanents)])
        facts.update(
            f"{seat}: {name} in {zone}" for zone, names in zip(ZONES, zones, strict=True) for name in names
        )
    return frozenset(f"{fact} ×{count}" if count > 1 else fact for fact, count in facts.items())


def position_of(game):
    seats = [
        (
            player.life,
            [letters(mana.kinds) for mana in player.pool],
            sum(obj.tapped for obj in player.battlefield if obj.types & IS_BASIC),
            [_words(game, obj) for obj in player.battlefield],
            [[card.name for card in player.zone(zone)] for zone in ZONES],
        )
        for player in game.players
    ]
    return frozenset({"over"}) if game.over else position(seats, len(game.stack))


def _words(game, obj):
    marks = [f"{kind}={count}" for kind, count in obj.counters.items() if count]
    marks += ["tapped"] * (obj.tapped and not obj.types & IS_BASIC)
    marks += ["prepared"] * bool(obj.status & PREPARED) + [f"damage={obj.damage}"] * bool(obj.damage)
    marks += names_of(obj.keywords, KEYWORD_NAMES)
    if obj.attached != NOBODY:
        marks.append(f"on={game.live[obj.attached].name}")
    return permanent_words(obj.name, obj.types & IS_CREATURE and (obj.power, obj.toughness), marks)


def scenarios():
    """Run every card test, noting its scenes. A scenario ends at the first verb that isn't a `Move`."""
    found = []
    for path in sorted(Path(scene.__file__).parent.glob("test_*.py")):
        module = importlib.import_module(f"tests.duel.sets.fra.{path.stem}")
        for name, test in vars(module).items() if hasattr(module, "Scene") else ():
            if name.startswith("test_"):
                marks = getattr(test, "pytestmark", ())
                for arguments in [[value] for mark in marks for value in mark.args[1]] or [[]]:
                    with patch.object(module, "Scene", _recorder(name, "".join(arguments), found)):
                        test(*arguments)
    return found


def _recorder(test, card, found):
    class Recorder(scene.Scene):
        def __init__(self, line, **settings):
            super().__init__(line, **settings)
            self.scenario = Scenario(test, card, line, [], [self.game.copy()])
            found.append(self.scenario)

        def _noted(self, move, act):
            games = self.scenario.games
            unbroken = games[-1].history == self.game.history
            act()
            if unbroken:
                self.scenario.moves.append(move)
                games.append(self.game.copy())
            return self

        def _card_move(self, verb, name, answers, how):
            move = Move(verb, (full_name(name),), how.get("seat", 0), how.get("resolve", True))
            return self._noted(move, lambda: getattr(scene.Scene, verb)(self, name, *answers, **how))

        def play(self, name, *answers, **how):
            return self._card_move("play", name, answers, how)

        def use(self, name, *answers, **how):
            return self._card_move("use", name, answers, how)

        def to(self, step, *answers):
            return self._noted(Move("to", step=step), lambda: scene.Scene.to(self, step, *answers))

        def attack(self, *attackers, at=None, answers=()):
            move = Move("attack", tuple(map(full_name, attackers)), at=full_name(at) if at else "")
            return self._noted(move, lambda: scene.Scene.attack(self, *attackers, at=at, answers=answers))

        def block(self, *blocks, answers=()):
            move = Move("block", tuple(tuple(map(full_name, pair)) for pair in blocks))
            return self._noted(move, lambda: scene.Scene.block(self, *blocks, answers=answers))

    return Recorder
