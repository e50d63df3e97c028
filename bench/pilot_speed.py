"""Games a second, in CPython and Pyodide, beside phase-python's AI: `python -m bench.pilot_speed`."""

import argparse
import importlib
import importlib.util
import json
import time
from statistics import median
from typing import Any

from bench.archetypes import ARCHETYPES, PRECONS, deck_called
from bench.pilot_in_page import timings
from kg.cli.output import table
from kg.codec import to_json
from kg.decks.deck import Deck
from kg.goldfish.setup import TURNS, Setup, usual_turns
from tooling.duels.phase_peer import atomic_card
from tooling.pyodide import in_pyodide

PEER_DECKS = ("Madness Burn", "Red Rally", "Bogles", "Terror")  # phase-python is given only a card's front
_MOST_ACTIONS = 3000
_PLAINS = {"name": "Plains", "type_line": "Basic Land — Plains", "oracle_text": "({T}: Add {W}.)"}


def _peer_engine(deck: Deck) -> Any:
    phase = importlib.import_module("phase._phase")
    keys = ("name", "mana_cost", "type_line", "oracle_text", "power", "toughness", "loyalty")
    cards = [_PLAINS, *(dict(zip(keys, card.front.texts, strict=False)) for card in deck.cards)]
    atomic = (
        atomic_card({key: text for key, text in card.items() if text or key == "oracle_text"})
        for card in cards
    )
    faces = {card["name"].lower(): phase.build_oracle_face(card, card["name"]) for card in atomic}
    return phase.Engine.from_json(json.dumps(faces))


def peer_game(engine: Any, deck: Deck, seed: int) -> tuple[float, int]:
    """The seconds that its AI takes against a player who only passes, and the turn of the win or 0."""
    names, began = [card.front.name for card in deck.library], time.process_time()
    game = engine.new_game(names, ["Plains"] * 60, seed=seed, format="Limited", first_player=0)
    for _ in range(_MOST_ACTIONS):
        waiting = game.waiting_for()
        if waiting["type"] == "GameOver":
            return time.process_time() - began, (game.turn + 1) // 2 * (waiting["data"]["winner"] == 0)
        if game.turn > 2 * TURNS:
            break
        seat = waiting["data"].get("pending", [waiting["data"]])[0]["player"]
        if seat == 0:
            action = game.choose_action(0)
        else:
            action = min(game.actions(), key=lambda each: each.kind != "PassPriority")
        game.apply(seat, action, fast_forward=True)
    return time.process_time() - began, 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=30, help="of each archetype; a precon plays a fifth as many"
    )
    parser.add_argument("--peer-games", type=int, default=2)
    args = parser.parse_args()
    decks = {name: deck_called(name) for name in (*ARCHETYPES, *PRECONS)}
    runs = [
        (to_json(Setup(deck, usual_turns(deck))), max(args.games // (5 if name in PRECONS else 1), 1))
        for name, deck in decks.items()
    ]
    native, page = (
        dict(zip(decks, each, strict=True)) for each in (timings(runs), in_pyodide(timings, runs))
    )
    rows = [
        (name, f"{native[name][1]:.1f}", f"{page[name][1]:.1f}", f"{page[name][0]:.2f} s") for name in decks
    ]
    for label, names in (("Median archetype", ARCHETYPES), ("Median precon", PRECONS)):
        middle = [
            median(side[name][at] for name in names) for side, at in ((native, 1), (page, 1), (page, 0))
        ]
        rows.append((label, f"{middle[0]:.1f}", f"{middle[1]:.1f}", f"{middle[2]:.2f} s"))
    print(table(("Games a second", "CPython", "Pyodide", "First game, Pyodide"), rows), flush=True)
    if importlib.util.find_spec("phase") is None:
        print("No peer: phase-python isn't installed.")
        return
    theirs = ours = 0.0
    for name in PEER_DECKS:
        engine = _peer_engine(decks[name])
        played = [peer_game(engine, decks[name], seed) for seed in range(args.peer_games)]
        each, turns = sum(seconds for seconds, _ in played) / len(played), [turn for _, turn in played]
        theirs, ours = theirs + each, ours + 1 / native[name][1]
        print(f"{name}: the peer takes {each:.1f} s and wins on turns {turns}: {each * native[name][1]:.0f}×")
    print(f"In all, CPython plays {theirs / ours:.0f}× the peer's games.")


if __name__ == "__main__":
    main()
