"""The 17Lands files that the player has imported: one for each set and kind of draft."""

from typing import NamedTuple

from kg.app.shell.store import Records, Store
from kg.draft.ratings import Ratings

KINDS = {1: "Premier Draft", 2: "Pick-Two"}


class Imported(NamedTuple):
    set_code: str
    per_pick: int
    file: str
    ratings: Ratings

    @property
    def id(self) -> str:
        return f"{self.set_code}/{self.per_pick}"

    @property
    def key(self) -> str:
        return _RATINGS.prefix + self.id

    def validate(self) -> None:
        if not self.ratings.win_rates or self.per_pick not in KINDS:
            raise ValueError("not a set's ratings")


_RATINGS = Records("ratings/", Imported)


def keep(store: Store, imported: Imported) -> None:
    store.write(_RATINGS, imported.id, imported)


def all_imported(store: Store) -> list[Imported]:
    return store.read_all(_RATINGS)


def best_for(files: list[Imported], set_code: str, per_pick: int) -> Imported | None:
    """The set's file for this kind of draft, or failing that for the other."""
    own = (file for file in files if file.set_code == set_code.upper())
    return max(own, key=lambda file: file.per_pick == per_pick, default=None)
