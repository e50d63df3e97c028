"""A set's draft values. Worth is in win chance, so 0.01 is one point."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from statistics import fmean, pstdev
from typing import Any, NamedTuple, TypeVar

from kg.cards.pool import SetList
from kg.draft.ratings import rating_key

T = TypeVar("T")
_GRADES = ("F", "D−", "D", "D+", "C−", "C", "C+", "B−", "B", "B+", "A−", "A", "A+")
_GRADES_A_DEVIATION = 3


class Link(NamedTuple):
    """What each giver in a deck adds to each taker. In a link of the curve, they are the same cards."""

    name: str
    weight: float
    givers: frozenset[str]
    takers: frozenset[str]
    usual_givers: float  # in a finished deck; strength already counts that many
    usual_takers: float

    @property
    def is_curve(self) -> bool:
        return self.givers == self.takers and self.weight < 0


class Supply(NamedTuple):
    """What the picks still to come will bring to a deck's two colours."""

    share: float  # of picks that are spells of those colours
    strengths: tuple[float, ...]  # of those spells, at even steps from the weakest to the strongest


class Spread(NamedTuple):
    """The strengths of a set's spells."""

    mean: float
    deviation: float

    @classmethod
    def of(cls, strengths: Sequence[float]) -> "Spread":
        return cls(round(fmean(strengths), 5), max(0.001, round(pstdev(strengths), 5)))

    def grade(self, strength: float) -> str:
        """C is the set's average, and each whole letter is one standard deviation."""
        step = round(_GRADES_A_DEVIATION * (strength - self.mean) / self.deviation) + _GRADES.index("C")
        return _GRADES[max(0, min(step, len(_GRADES) - 1))]


class Table(NamedTuple):
    """`wheels` and `usual` are by cards a pick, and hold an entry for each pick of a pack."""

    strength: Mapping[str, float]  # a copy in the deck, against the last playable or a basic land
    supply: Supply
    patience: float  # how far a pair may trail the best one at the first pick, and be 1/e as likely
    links: tuple[Link, ...] = ()
    twins: float = 0.0  # what each two copies of one legendary card add, which the legend rule makes a loss
    margin: Mapping[str, float] = {}  # half the 95% range of each strength that was measured
    wheels: Mapping[int, Mapping[str, Sequence[float]]] = {}
    usual: Mapping[int, Sequence[Sequence[float]]] = {}  # how much of each colour a pack holds
    recipe: Mapping[str, Any] = {}
    spread: Spread = Spread(0.0, 0.015)
    about: tuple[str, ...] = ()  # the set's code, name and date
    rarities: Mapping[str, str] = {}
    roles: Mapping[str, str] = {}
    partial: frozenset[str] = frozenset()  # cards that were valued without some of their text
    splash: float = 0.02  # what a third colour costs a deck

    @property
    def set_list(self) -> SetList:
        code, name, date = self.about
        return SetList(code, name, date, self.rarities)

    def spread_as(self, spread: Spread) -> "Table":
        """With the picks to come as they are in a set of stronger, weaker or more unequal cards."""
        factor = spread.deviation / self.spread.deviation
        coming = tuple(spread.mean + factor * (one - self.spread.mean) for one in self.supply.strengths)
        return self._replace(spread=spread, supply=self.supply._replace(strengths=coming))

    def also_under(self, names: Iterable[str]) -> "Table":
        """With entries for other spellings of its cards, such as the front of one with two faces."""
        if not (new := [name for name in names if name not in self.strength]):
            return self
        own = {rating_key(name): name for name in self.strength}
        same = {name: own[key] for name in new if (key := rating_key(name)) in own}

        def entries(known: Mapping[str, T]) -> dict[str, T]:
            return {**known, **{name: known[old] for name, old in same.items() if old in known}}

        def members(known: frozenset[str]) -> frozenset[str]:
            return known | {name for name, old in same.items() if old in known}

        return self._replace(
            strength=entries(self.strength),
            margin=entries(self.margin),
            rarities=entries(self.rarities),
            roles=entries(self.roles),
            partial=members(self.partial),
            wheels={per_pick: entries(wheels) for per_pick, wheels in self.wheels.items()},
            links=tuple(
                one._replace(givers=members(one.givers), takers=members(one.takers)) for one in self.links
            ),
        )

    def to_text(self) -> str:
        """JSON with a line to a card, so that a refit reads as a diff."""
        links = [
            link._asdict() | {"givers": sorted(link.givers), "takers": sorted(link.takers)}
            for link in self.links
        ]
        keys = ("about", "recipe", "patience", "twins", "splash", "spread", "supply", "usual")
        head = {key: getattr(self, key) for key in keys} | {"partial": sorted(self.partial)}
        cards = {
            name: [
                strength,
                self.margin.get(name),
                {key: own[name] for key, own in self.wheels.items()},
                self.rarities.get(name, ""),
                self.roles.get(name, ""),
            ]
            for name, strength in self.strength.items()
        }
        lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in head.items()]
        lines.append('"links": [\n' + ",\n".join(map(json.dumps, links)) + "\n]")
        entries = (f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in cards.items())
        lines.append('"cards": {\n' + ",\n".join(entries) + "\n}")
        return "{\n" + ",\n".join(lines) + "\n}\n"

    @classmethod
    def from_text(cls, text: str) -> "Table":
        data = json.loads(text)
        cards, (share, strengths) = data["cards"], data["supply"]
        return cls(
            strength={name: entry[0] for name, entry in cards.items()},
            supply=Supply(share, tuple(strengths)),
            patience=data["patience"],
            twins=data["twins"],
            splash=data["splash"],
            links=tuple(
                Link(**link | {side: frozenset(link[side]) for side in ("givers", "takers")})
                for link in data["links"]
            ),
            margin={name: entry[1] for name, entry in cards.items() if entry[1] is not None},
            wheels={
                int(key): {name: entry[2][key] for name, entry in cards.items()} for key in data["usual"]
            },
            usual={int(key): rows for key, rows in data["usual"].items()},
            recipe=data["recipe"],
            spread=Spread(*data["spread"]),
            about=tuple(data["about"]),
            rarities={name: entry[3] for name, entry in cards.items() if entry[3]},
            roles={name: entry[4] for name, entry in cards.items()},
            partial=frozenset(data["partial"]),
        )


@cache
def fitted_codes() -> tuple[str, ...]:
    """The sets that a table ships for, in capitals."""
    tables = (files("kg.draft") / "tables").iterdir()
    return tuple(sorted(file.name.removesuffix(".json").upper() for file in tables))


def fitted_table(set_code: str) -> Table | None:
    return _shipped(set_code.lower()) if set_code.upper() in fitted_codes() else None


@cache
def _shipped(code: str) -> Table:
    return Table.from_text((files("kg.draft") / "tables" / f"{code}.json").read_text(encoding="utf-8"))


def draftable(of_pool: Iterable[SetList]) -> dict[str, SetList]:
    """Each set that can be drafted, by code, the newest first. A table's list is the same with any pool."""
    sets = [*of_pool, *(_shipped(code.lower()).set_list for code in fitted_codes())]
    found = {listed.code: listed for listed in sets}
    return dict(sorted(found.items(), key=lambda entry: entry[1].date, reverse=True))
