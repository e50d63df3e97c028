"""Check the cards that are fully read: in random games, against nonsense, and for fields that are ignored.

python -m bench.card_trials [games|nonsense|fields] [--most N] [--like REGEX] [--played] [--seed N]
"""

import argparse
import re
from collections import Counter
from random import Random

from bench.real_cards import all_cards, real_decks
from kg.cards.card import Card
from kg.duel.lowering.compiler import FULL, compile_card
from tooling.duels.misreadings import fields_ignored, nonsense_accepted
from tooling.duels.trials import try_cards

_BATCH = 8


def games(cards: list[Card], seed: int) -> None:
    definitions = [compile_card(card).definition for card in cards]
    faults: dict[str, list[str]] = {}
    count = 0
    for attempt, size in enumerate((_BATCH, 2, 2)):
        played: set[str] = set()
        for start in range(0, len(definitions), size):
            batch, own_seed = definitions[start : start + size], seed + 1000 * attempt + start
            trial, count = try_cards(batch, own_seed), count + 1
            played |= trial.played
            if trial.fault:
                alone = (c.name for c in batch for s in range(3) if try_cards([c, c], s).fault == trial.fault)
                faults.setdefault(trial.fault, []).append(next(alone, "") or " + ".join(trial.suspects))
        definitions = [card for card in definitions if card.name not in played]
    for fault, names in sorted(faults.items(), key=lambda pair: -len(pair[1])):
        print(f"{len(names)} × {fault}: {'; '.join(names[:3])}")
    print(f"{count:,} games, {sum(map(len, faults.values()))} with a fault.", end=" ")
    print(f"{len(cards) - len(definitions):,} of {len(cards):,} cards were played.")
    print("Not played:", "; ".join(card.name for card in definitions[:40]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checks", nargs="*", default=["games", "nonsense", "fields"])
    parser.add_argument("--most", type=int, default=1_000_000)
    parser.add_argument("--like", default="", help="only cards whose text matches")
    parser.add_argument("--played", action="store_true", help="only cards of real decks")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng = Random(args.seed)
    names = sorted({name for deck in real_decks() for name in deck.cards} if args.played else all_cards())
    rng.shuffle(names)
    cards: list[Card] = []
    for card in (all_cards()[name][0] for name in names):
        if len(cards) < args.most and any(
            re.search(args.like, face.text, re.IGNORECASE) for face in card.faces
        ):
            cards += [card] * (compile_card(card).status == FULL)
    if "games" in args.checks:
        games(cards, args.seed)
    if "nonsense" in args.checks:
        accepted = [line for card in cards for line in nonsense_accepted(card, rng)]
        print(
            *accepted[:30],
            f"Nonsense was accepted in {len(accepted)} lines of {len(cards):,} cards.",
            sep="\n",
        )
    if "fields" in args.checks:
        found = [(field, card.name) for card in cards for field in fields_ignored(card)]
        for field, count in Counter(field for field, _ in found).most_common():
            print(f"{count} × {field}: {'; '.join([name for each, name in found if each == field][:3])}")
        print(f"{len({name for _, name in found})} of {len(cards):,} cards have a field that is ignored.")


if __name__ == "__main__":
    main()
