"""A game's whole state as JSON, at a moment when a player has priority or the game is over.

It is written by walking whatever fields there are, so a new field needs nothing here. A field is left out
while it has its first value, and one that no longer exists is passed over. Cards are stored by name and their
parts by key, so they come back with their present rules. Any other term is stored by its class and fields.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from types import FunctionType, MethodType, SimpleNamespace
from typing import Any

from kg.duel.ability_set import AbilitySet
from kg.duel.definition import Definition
from kg.duel.game import Game
from kg.duel.language import Term
from kg.duel.log import LogEntry
from kg.duel.objects import ALTERED, GameObject, Item, Player
from kg.duel.rules.layers import refresh
from kg.duel.rules.priority import advance
from kg.duel.sets.registry import definition_of, find_definition
from kg.duel.state import ALWAYS, USUAL
from kg.duel.stored.keys import Part, find_part, key_of, parts_of

Json = dict[str, Any]

# What is empty at such a moment, or is worked out again from the rest. Any other index is stored to no harm.
_NOT_STORED = {"decision", "work", "answers", "cursor", "history", "log", "calm", "dirty", "layered"}
_NOT_STORED |= {"watched", "watchful", "listeners", "rules", "standing", "contested", "actives"}
# The fields that make each of these, with every other field at its first value.
_MADE_FROM: dict[type, tuple[str, ...]] = {
    GameObject: ("id", "card", "owner", "zone"),
    Item: ("controller", "source", "card"),
    Player: (),
    Definition: ("name", "mana_cost", "line"),
    AbilitySet: ("abilities",),
}
_COLLECTIONS: dict[str, type] = {"list": list, "set": set, "frozenset": frozenset}
_PACKAGES = ("kg.duel.", "kg.mana.", "kg.rng")
_PLAIN = (int, str, bool, float, type(None))
_UNSET = object()


class _GoneError(LookupError):
    """An ability or a kind of term no longer exists. Whatever held it is dropped from its list."""


def freeze(game: Game) -> Json:
    return _Writer(game).fields(game, Game(0, USUAL, log=False))


def thaw(frozen: Json, log: bool = False) -> Game:
    """The game, waiting on whoever had priority even if they can only pass. `frozen` may have a `log`."""
    game = Game(0, USUAL, log=False)
    _Reader().fill(game, frozen | {"log": None})
    if log:
        entries = frozen.get("log", ())
        game.log = [LogEntry(*entry)._replace(objects=tuple(entry[4])) for entry in entries]
    for permanent in game.permanents:
        permanent.status |= ALTERED
    refresh(game)
    for item in game.stack:
        wanted = len(item.mode.targets)
        item.targets = (*item.targets, *[()] * wanted)[:wanted]
    stops, game.stops = game.stops, ALWAYS
    advance(game)
    game.stops = stops
    return game


@cache
def _slots(kind: type) -> tuple[str, ...]:
    left_out = _NOT_STORED if issubclass(kind, Game) else ()
    slots = (name for base in kind.__mro__ for name in getattr(base, "__slots__", ()))
    # The objects come first, so that none is written inside something that may be dropped.
    return tuple(sorted((name for name in slots if name not in left_out), key=lambda name: name != "live"))


def _field_names(value: Any) -> Iterable[str]:
    return getattr(value, "_fields", None) or getattr(value, "__dict__", None) or _slots(value.__class__)


@cache
def _made_from(kind: type) -> tuple[str, ...] | None:
    return next((names for base, names in _MADE_FROM.items() if issubclass(kind, base)), None)


def _fresh(kind: type, arguments: Iterable[object]) -> object:
    """A subclass may be made from other things, so it is begun as its base class is."""
    made: object = object.__new__(kind)
    base: Any = next(base for base in _MADE_FROM if issubclass(kind, base))
    base.__init__(made, *arguments)
    return made


def _path_of(named: Any) -> str:
    return f"{named.__module__}.{named.__qualname__}"


def _is_ours(value: object) -> bool:
    return str(getattr(value, "__module__", "")).startswith(_PACKAGES)


@lru_cache(maxsize=1)
def _constants(modules_loaded: int) -> dict[int, Json]:
    """By identity, how to write the engine's named values, such as its events. It compares them with `is`."""
    found: dict[int, Json] = {}
    for path in [path for path in sys.modules if path.startswith(_PACKAGES)]:
        for name, value in vars(sys.modules[path]).items():
            members = enumerate(value) if type(value) is tuple else [(None, value)]
            for place, each in members:
                if _is_ours(each) and not isinstance(each, tuple):
                    found.setdefault(id(each), {"named": f"{path}.{name}", "place": place})
    return found


def _look_up(path: str, place: int | None = None) -> Any:
    """One of the engine's own classes, functions or constants, even if it has moved to another module."""
    home, _, name = path.rpartition(".")
    for module in _nearest_first(home):
        found = getattr(sys.modules.get(module), name, None) if module.startswith(_PACKAGES) else None
        if place is not None and isinstance(found, tuple):
            found = found[place]
        if _is_ours(found):
            return found
    raise _GoneError(path)


def _nearest_first(home: str) -> Iterator[str]:
    yield home
    packages = set(home.split("."))
    yield from sorted(sys.modules, key=lambda module: -len(packages.intersection(module.split("."))))


class _Writer:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._labels: dict[int, int | str] = {}  # by identity, what has been written, to be pointed at again
        self._times_labelled = Counter[str]()
        self._constants = _constants(len(sys.modules))
        self._cards_by_part: dict[Part, Definition] = {}

    def fields(self, value: object, fresh: object = None) -> Json:
        return {
            name: self.write(field)
            for name in _field_names(value)
            if (field := getattr(value, name, _UNSET)) != getattr(fresh, name, _UNSET) and field is not _UNSET
        }

    def write(self, value: Any) -> Any:
        kind = type(value)
        if kind in _PLAIN:
            return value
        if id(value) in self._labels:
            return {"@": self._labels[id(value)]}
        if kind is tuple:
            return [*map(self.write, value)]
        if kind is list and value and all(type(self._labels.get(id(each))) is int for each in value):
            return {"objects": [each.id for each in value]}
        if kind in _COLLECTIONS.values():
            return {kind.__name__: [*map(self.write, value)]}
        if isinstance(value, GameObject):
            return self._instance(value)
        if isinstance(value, Mapping):
            return {"dict": [[self.write(key), self.write(each)] for key, each in value.items()]}
        if isinstance(value, Definition) and find_definition(value.name) is value:
            return {"card": value.name}
        if isinstance(value, Part) and (card := self._card_with(value)):
            return {"card": card.name, "part": key_of(value)}
        if isinstance(value, type | FunctionType):
            return {"named": _path_of(value)}
        if id(value) in self._constants:
            return self._constants[id(value)]
        if isinstance(value, Enum | MethodType):
            holder, name = (kind, value.name) if isinstance(value, Enum) else (value.__self__, value.__name__)
            return {"member": name, "of": self.write(holder)}
        return self._instance(value)

    def _instance(self, value: Any) -> Json:
        kind: type = type(value)
        if isinstance(value, tuple):
            fresh = SimpleNamespace(**getattr(kind, "_field_defaults", {}))
            return {"class": _path_of(kind), "fields": self.fields(value, fresh)}
        label = self._label_for(value)
        self._labels[id(value)] = label
        written: Json = {"#": label, "class": _path_of(kind)}
        names = _made_from(kind)
        if names is None:
            return written | {"fields": self.fields(value)}
        arguments = [getattr(value, name) for name in names]
        return written | {
            "from": [*map(self.write, arguments)],
            "fields": self.fields(value, _fresh(kind, arguments)),
        }

    def _label_for(self, value: object) -> int | str:
        """As far as can be, it is the same in every state of a game, so that they can share their parts."""
        one = getattr(value, "id", "")
        if isinstance(value, GameObject) and value is self._game.live.get(value.id):
            return int(one)
        stem = f"{type(value).__name__[0]}{one}."
        self._times_labelled[stem] += 1
        return f"{stem}{self._times_labelled[stem]}"

    def _card_with(self, part: Part) -> Definition | None:
        if not self._cards_by_part:
            game = self._game
            objects = (*game.live.values(), *game.gone.values())
            cards = dict.fromkeys(card for obj in objects for card in (obj.card, obj.face))
            known = (card for card in cards if find_definition(card.name) is card)
            self._cards_by_part = {each: card for card in known for each in parts_of(card)}
        return self._cards_by_part.get(part)


class _Reader:
    def __init__(self) -> None:
        self._labelled: dict[int | str, object] = {}

    def fill(self, made: Any, fields: Json) -> None:
        names = None if hasattr(made, "__dict__") else _slots(made.__class__)
        # These can do without any one field. Anything else is dropped whole.
        forgiven = (_GoneError,) if isinstance(made, Game | Player | GameObject) else ()
        for name, written in fields.items():
            with suppress(*forgiven):
                value = self.read(written)  # even for a field that has gone: others may point into it
                if names is None or name in names:
                    setattr(made, name, value)

    def read(self, data: Any) -> Any:
        if isinstance(data, list):
            return tuple(self._each(data))
        if not isinstance(data, dict):
            return data
        if "@" in data:
            if data["@"] not in self._labelled:
                raise _GoneError(data["@"])
            return self._labelled[data["@"]]
        if "class" in data:
            return self._instance(data)
        if "card" in data:
            card = definition_of(data["card"])
            if found := find_part(card, data["part"]) if "part" in data else card:
                return found
            raise _GoneError(data["part"])
        if "named" in data:
            return _look_up(data["named"], data.get("place"))
        if "member" in data and not data["member"].startswith("__"):
            return getattr(self.read(data["of"]), data["member"])
        ((kind, items),) = data.items()
        if kind == "objects":
            return [self._labelled[one] for one in items if one in self._labelled]
        if kind == "dict":
            return dict(pair for pair in self._each(items) if len(pair) == 2)
        return _COLLECTIONS[kind](self._each(items))

    def _each(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            with suppress(_GoneError):
                yield self.read(item)

    def _instance(self, data: Json) -> object:
        kind = _look_up(data["class"])
        if issubclass(kind, tuple | Term):
            known = getattr(kind, "_fields", ())
            made = kind(**{name: self.read(each) for name, each in data["fields"].items() if name in known})
            self._labelled[data.get("#", "")] = made
            return made
        made = _fresh(kind, map(self.read, data["from"])) if "from" in data else object.__new__(kind)
        self._labelled[data["#"]] = made
        try:
            self.fill(made, data["fields"])
        except _GoneError:
            del self._labelled[data["#"]]
            raise
        return made
