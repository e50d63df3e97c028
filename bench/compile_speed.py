"""How long compiling takes: a face in CPython beside phase-python and lark, and a Commander deck in Pyodide.

Each peer is left out unless it is installed.
"""

import gc
import importlib
import importlib.util
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from statistics import median
from typing import TypeVar

from bench.compile_in_page import seconds_for
from bench.lark_peer import lark_parser
from bench.real_cards import all_cards, real_decks
from kg.codec import to_json
from kg.duel.lowering.compiler import compile_card
from kg.errors import RefusedError
from kg.oracle.tokens import Tokens, lines_of, tokenize
from tooling.duels.phase_peer import atomic_card
from tooling.pyodide import in_pyodide

_T = TypeVar("_T")
_CARDS, _LARK_LINES = 1500, 25


def _milliseconds(work: Callable[[_T], object], items: Sequence[_T]) -> float:
    start = time.process_time()
    for item in items:
        work(item)
    return (time.process_time() - start) * 1000


def main() -> None:
    cards = Random(1).sample([card for card, _ in all_cards().values()], _CARDS)
    faces = [face for card in cards for face in card.faces]
    gc.freeze()
    print(
        f"ours: {_milliseconds(compile_card, cards) / len(faces):.2f} ms a face, over {len(faces):,}, "
        f"loading included"
    )
    if importlib.util.find_spec("phase"):
        phase = importlib.import_module("phase._phase")
        fields = ("name", "mana_cost", "type_line", "oracle_text")
        atomic = []
        for face in faces[:300]:
            with suppress(RefusedError):
                atomic.append(atomic_card(dict(zip(fields, face, strict=False))))
        spent = _milliseconds(lambda each: phase.build_oracle_face(each, each["name"]), atomic)
        print(f"phase-python: {spent / len(atomic):.2f} ms a face, over {len(atomic)}")
    if importlib.util.find_spec("lark"):
        lines = [tokenize(line, face.name) for face in faces[:200] for line in lines_of(face.text)]
        lines = [line for line in lines if "“" not in line.words][:_LARK_LINES]
        start = time.process_time()
        parser = lark_parser(lines)
        built = time.process_time() - start

        def parse(line: Tokens) -> None:
            with suppress(importlib.import_module("lark").UnexpectedInput):
                parser.parse(line)

        print(f"lark: {built:.1f} s to start, then {_milliseconds(parse, lines) / len(lines):.0f} ms a line")
    decks = [deck for deck in real_decks() if deck.commanders][::20]
    lists = [[to_json(all_cards()[name][0]) for name in deck.cards] for deck in decks]
    loading, first, *later = in_pyodide(seconds_for, lists)
    print(
        f"Pyodide: {loading:.2f} s to load, {first:.2f} s for the first Commander deck, {median(later):.2f} "
        f"s for later ones"
    )


if __name__ == "__main__":
    main()
