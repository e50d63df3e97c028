import json
from typing import NamedTuple

import pytest

from kg.cards.card import Card, Face
from kg.codec import MISSHAPEN, as_row, from_json, to_json


@as_row
class Pick(NamedTuple):
    pack: int
    taken: tuple[str, ...]


class Seat(NamedTuple):
    picks: list[Pick]
    names: dict[int, str]
    lands: frozenset[int] | None = None
    share: float = 0.5

    def validate(self):
        if self.share > 1:
            raise ValueError("not a share")


SEAT = Seat([Pick(1, ("Opt",))], {7: "Opt"}, frozenset({9, 2}))
STORED = {"picks": [[1, ["Opt"]]], "names": {"7": "Opt"}, "lands": [2, 9], "share": 0.5}


def test_a_record_comes_back_as_it_was_written():
    assert to_json(SEAT) == STORED
    assert from_json(Seat, json.loads(json.dumps(STORED))) == SEAT


def test_a_card_is_written_without_the_fields_that_it_lacks():
    assert to_json(Card("Opt", (Face("Opt", "{U}"),))) == {
        "name": "Opt",
        "faces": [{"name": "Opt", "mana_cost": "{U}"}],
    }


@pytest.mark.parametrize(
    "damage",
    [
        {"picks": [[1]]},
        {"picks": [[1, "Opt"]]},
        {"picks": [[True, []]]},
        {"names": {"x": ""}},
        {"share": 2},
        {"extra": 1},
    ],
)
def test_damaged_data_is_refused(damage):
    with pytest.raises(MISSHAPEN):
        from_json(Seat, STORED | damage)
