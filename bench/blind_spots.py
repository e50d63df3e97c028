"""The spells and abilities that the heuristic is offered and never plays, in games between random decks."""

import argparse
from collections import Counter
from random import Random

from kg.bot.heuristic import choose
from kg.cli.output import table
from kg.duel.decision import ACTIVATE, CAST
from kg.duel.game import Game
from kg.duel.sets.registry import card_set, set_codes
from kg.mana.colours import BASIC_TYPE

LAST_TURN = 40
FEWEST_OFFERS = 20  # turns: anything rarer may just have had no use


def _deck(code: str, rng: Random) -> list[str]:
    basics = dict(rng.sample(sorted(BASIC_TYPE.items()), 2))
    cards = [card for card in card_set(code).cards if card.printing.rarity]
    castable = [card.name for card in cards if all(pip & sum(basics.values()) for pip in card.cost.pips)]
    return [*rng.choices(castable, k=24), *[*basics] * 8]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each set")
    games, rng = parser.parse_args().games, Random(1)
    offered, played = Counter[tuple[str, str]](), set[tuple[str, str]]()
    for code, seed in ((code, seed) for code in set_codes() for seed in range(games)):
        game, offers = Game.new([_deck(code, rng), _deck(code, rng)], seed, log=False), set()
        while (decision := game.decision) and game.turn < LAST_TURN:
            taken = choose(game)
            for index, option in enumerate(decision.options):
                if option.kind in (CAST, ACTIVATE):
                    offers.add((game.turn, play := (option.name, option.label(decision.seat))))
                    played.update([play] * (index == taken))
            game.choose(taken)
        offered.update(play for _, play in offers)
    common = [(play, turns) for play, turns in offered.most_common() if turns >= FEWEST_OFFERS]
    rows = [(name, turns, words[:80]) for (name, words), turns in common if (name, words) not in played]
    print(table(("Card", "Turns offered", "Never played"), rows))
    print(f"{len(rows)} of {len(common)} were never played.")


if __name__ == "__main__":
    main()
