"""The 17Lands files that the player has imported: one for each set and kind of draft."""

from typing import Any, NamedTuple

from kg.app.shell.store import Store
from kg.draft.ratings import Ratings

KEY = "ratings/"
KINDS = {1: "Premier Draft", 2: "Pick-Two"}


class Imported(NamedTuple):
    set_code: str
    per_pick: int
    file: str
    ratings: Ratings

    @property
    def key(self) -> str:
        return f"{KEY}{self.set_code}/{self.per_pick}"


def keep(store: Store, imported: Imported) -> None:
    store.save(imported.key, imported._asdict() | {"ratings": imported.ratings._asdict()})


def all_imported(store: Store) -> list[Imported]:
    return list(filter(None, (store.load(key, _from_json) for key in store.names(KEY))))


def best_for(files: list[Imported], set_code: str, per_pick: int) -> Imported | None:
    """The set's file for this kind of draft, or failing that for the other."""
    own = (file for file in files if file.set_code == set_code.upper())
    return max(own, key=lambda file: file.per_pick == per_pick, default=None)


def _from_json(data: dict[str, Any]) -> Imported:
    stored = data["ratings"]
    rates = {str(key): float(rate) for key, rate in stored["win_rates"].items()}
    if not rates or data["per_pick"] not in KINDS:
        raise ValueError("not a set's ratings")
    ratings = Ratings(rates, int(stored["unrated"]), tuple(map(str, stored["problems"])))
    return Imported(str(data["set_code"]), data["per_pick"], str(data["file"]), ratings)
