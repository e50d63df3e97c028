"""How the games were recorded. Run it with the first release's `kg` on PYTHONPATH."""

import json
import lzma
from collections import Counter
from itertools import combinations
from random import Random

from transcript import GAMES, board, question

from kg.bot.heuristic import choose
from kg.bot.positions import game_at, opening
from kg.draft.sealed import sealed_deck
from kg.duel.sets.registry import card_set
from kg.duel.traits import IS_LAND
from kg.mana.colours import BASIC_TYPE, mask_of

COLOURS = [mask_of("".join(some)) for size in (2, 2, 3) for some in combinations("WUBRG", size)]
played = Counter()


def deck(rng, code):
    """Forty cards of two or three colours, leaning to those that have been played least."""
    colours, cards = rng.choice(COLOURS), card_set(code).cards
    fitting = [card for card in cards if all(pip & colours for pip in card.cost.pips)]
    weights = [(0.3 if card.types & IS_LAND else 1) / (1 + played[card.name]) ** 2 for card in fitting]
    basics = [name for name, colour in BASIC_TYPE.items() if colour & colours]
    return sorted([card.name for card in rng.choices(fitting, weights, k=24)] + (basics * 8)[:16])


def at_random(rng, decision):
    if decision.kind == "mulligan":
        return int(rng.random() < 0.15)
    is_eager = decision.kind == "priority" and len(decision.options) > 1 and rng.random() < 0.7
    return rng.randrange(is_eager, len(decision.options))


def record(number):
    rng = Random(number)
    code = "ecl" if number % 4 == 3 else "fra"
    decks = [sealed_deck(rng.randrange(9999)) if number % 20 == 0 else deck(rng, code) for _ in range(2)]
    sideboards = [rng.sample(deck(rng, code), 3) for _ in range(2)]
    position = opening(decks, rng.randrange(1 << 32), rng.randrange(2), sideboards) | {"set": code}
    position["start"]["stops"] = 2 if number % 25 == 1 else 1 if number % 7 == 2 else 0
    game, questions, boards, turn = game_at(position), [], [], -1
    while decision := game.decision:
        if game.turn != turn:
            turn = game.turn
            boards.append(board(game))
        questions.append(question(game))
        index = at_random(rng, decision) if number % 3 == 1 else choose(game)
        if decision.options[index].kind in ("play", "cast"):
            played[decision.options[index].name] += 1
        game.choose(index)
    position["history"] = game.history
    return {"position": position, "questions": questions, "boards": [*boards, board(game)]}


if __name__ == "__main__":
    games = [record(number) for number in range(300)]
    GAMES.write_bytes(lzma.compress(json.dumps(games).encode(), preset=6 | lzma.PRESET_EXTREME))
    for code in ("fra", "ecl"):
        print(code, "never played:", [card.name for card in card_set(code).cards if not played[card.name]])
    print(sum(len(game["questions"]) for game in games), "decisions")
