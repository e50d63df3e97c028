"""The draft table: what was fitted for a set. Worth is in win chance, so 0.01 is one point."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple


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
        return self.givers == self.takers


class Supply(NamedTuple):
    """What the picks still to come will bring to a deck's two colours."""

    share: float  # of picks that are spells of those colours
    strengths: tuple[float, ...]  # of those spells, at even steps from the weakest to the strongest


class Table(NamedTuple):
    """`wheels` and `usual` are by cards a pick, and hold an entry for each pick of a pack."""

    strength: Mapping[str, float]  # a copy in the deck, against the last playable or a basic land
    supply: Supply
    patience: float  # how far a pair may trail the best one at the first pick, and be 1/e as likely
    links: tuple[Link, ...] = ()
    twins: float = 0.0  # what each two copies of one legendary card add, which the legend rule makes a loss
    margin: Mapping[str, float] = {}  # half the 95% range of each strength
    wheels: Mapping[int, Mapping[str, Sequence[float]]] = {}
    usual: Mapping[int, Sequence[Sequence[float]]] = {}  # how much of each colour a pack holds
    recipe: Mapping[str, Any] = {}

    def to_text(self) -> str:
        """JSON with a line to a card, so that a refit reads as a diff."""
        links = [
            link._asdict() | {"givers": sorted(link.givers), "takers": sorted(link.takers)}
            for link in self.links
        ]
        head = {key: getattr(self, key) for key in ("recipe", "patience", "twins", "supply", "usual")}
        cards = {
            name: [strength, self.margin.get(name), {key: own[name] for key, own in self.wheels.items()}]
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
        )


@cache
def fitted_table(set_code: str) -> Table | None:
    """The table that ships for a set, if one does."""
    for file in (files("kg.draft") / "tables").iterdir():
        if file.name == f"{set_code.lower()}.json":
            return Table.from_text(file.read_text(encoding="utf-8"))
    return None
