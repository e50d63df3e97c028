"""How long auto-tap takes under Pyodide, by the size of the board: `python -m bench.autotap`."""

import time
from typing import Any

from kg.cards.card import Card
from kg.cards.mana.scene import Permanent, Scene
from kg.cards.mana.sources import sources
from kg.cli.output import table
from kg.cli.pool import open_pool
from kg.codec import from_json, to_json
from kg.mana.autotap import plan_payment
from kg.mana.colours import ANY_COLOUR
from kg.mana.cost import parse_cost
from tooling.pyodide import in_pyodide

EARLY = (
    "Forest; Island; Swamp; Command Tower; Breeding Pool; Llanowar Wastes; Sol Ring; Dimir Signet; "
    "Birds of Paradise; Grizzly Bears"
)
LATE = (
    f"{EARLY}; Plains; Mountain; Ancient Tomb; Simic Growth Chamber; Sunken Ruins; Exotic Orchard; "
    "City of Brass; Temple of the False God; Raugrin Triome; Overgrown Tomb; Watery Grave; Cavern of Souls; "
    "Gaea's Cradle; Golgari Signet; Simic Signet; Talisman of Dominance; Gilded Lotus; Elvish Archdruid; "
    "Llanowar Elves; Lotus Petal"
)
SIGNETS = "Azorius Boros Dimir Golgari Gruul Izzet Orzhov Rakdos Selesnya Simic"
BOARDS = {
    "10 permanents": EARLY,
    "100 permanents, 29 of them sources": LATE + "; Grizzly Bears" * 70,
    "ten different Signets and 10 more": EARLY + "".join(f"; {guild} Signet" for guild in SIGNETS.split()),
}
COSTS = ("{1}{G}", "{3}{B}{G}{U}", "{5}{U}{U}{B}{B}")
HAND = [parse_cost(cost) for cost in ("{U}{U}", "{2}{B}", "{4}{G}{G}")]


def _best_ms(scene: Scene, cost: str) -> float:
    def once() -> float:
        start = time.process_time()
        plan_payment(parse_cost(cost), sources(scene), hand=HAND)
        return 1000 * (time.process_time() - start)

    return min(once() for _ in range(7))


def measure(boards: list[list[dict[str, Any]]]) -> list[list[float]]:
    """For each board, the milliseconds to find its sources and plan each cost."""

    def row(board: list[dict[str, Any]]) -> list[float]:
        mine = [Permanent(id, from_json(Card, card).front) for id, card in enumerate(board)]
        scene = Scene(mine, identity=ANY_COLOUR)
        return [_best_ms(scene, cost) for cost in COSTS]

    return [row(board) for board in boards]


def main() -> None:
    pool = open_pool("snapshot")
    boards = [[to_json(pool.card(name)) for name in board.split("; ")] for board in BOARDS.values()]
    for title, rows in (("CPython", measure(boards)), ("Pyodide", in_pyodide(measure, boards))):
        cells = [
            [label, *(f"{ms:.1f} ms ({ms / small:.1f}×)" for ms, small in zip(row, rows[0], strict=True))]
            for label, row in zip(BOARDS, rows, strict=True)
        ]
        print(table((title, *COSTS), cells))


if __name__ == "__main__":
    main()
