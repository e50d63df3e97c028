"""Compare each fully read line with how it is worded back, and list the telling words that went missing.

python -m bench.against_text [--most N] [--seed N]
"""

import argparse
import re
from collections import defaultdict
from random import Random

from bench.real_cards import UNSEEN_SETS, all_cards
from kg.duel.lowering.compiler import FULL, compile_card
from kg.oracle.phrases.definitions import unlabelled
from kg.oracle.tokens import tokenize

# A word that changes what a line does, and how else our wording says it.
_TELLING = {
    "target": "",
    "may": "if you like|up to|can |nothing more",
    "unless": "if |don't",
    "instead": "",
    "other": "another|the rest|loses? all|as well|also|opponent",
    "another": "other|again",
    "opponent": "other player",
    "tapped": "tap",
    "untapped": "untap",
    "random": "",
    "nontoken": "isn't (a )?token",
    "legendary": "",
    "basic": "",
    "attacking": "attack",
    "blocking": "block",
    "combat": "",
    "sacrifice": "",
    "exile": "",
    "discard": "",
    "destroy": "",
    "draw": "drew",
    "graveyard": "dies|die|died",
    "library": "shuffle|top|bottom",
    "bottom": "",
    "once": "first time",
    "twice": r"two|2|double",
    "sorcery": "",
    "first": "once|exactly 0",
    "second": "other|2|two|exactly 1",
    "next": "once",
    "turn": "",
    "owner": "own|to hand",
    "artifact": "",
    "enchantment": "",
    "planeswalker": "",
    "land": "",
    "token": "",
    "white": "",
    "blue": "",
    "black": "",
    "red": "",
    "green": "",
}
_EXAMPLES = 4


def lost_words(name: str, text: str, reads_as: str) -> set[str]:
    words = unlabelled(tokenize(text, name, legendary=True), text).words
    reading = reads_as.lower()
    numbers = {word for word in words if re.fullmatch(r"[+-]?[1-9]\d*/[+-]?\d+|\{.*\}", word)}
    return {number for number in numbers if number not in reading and "x" not in reading} | {
        word
        for word in _TELLING.keys() & set(words)
        if not re.search("|".join(filter(None, (word, _TELLING[word]))), reading)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--most", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    cards = [card for card, code in all_cards().values() if code not in UNSEEN_SETS]
    Random(args.seed).shuffle(cards)
    readings = (compile_card(card) for card in cards[: args.most])
    lines = [line for each in readings if each.status == FULL for line in each.lines]
    lost = defaultdict(list)
    for line in lines:
        for word in lost_words(line.face, line.text, line.reads_as):
            lost[word].append(line)
    for word, some in sorted(lost.items(), key=lambda pair: -len(pair[1])):
        print(f"{len(some)} × {word}")
        for line in some[:_EXAMPLES]:
            print(f"    {line.face}: {line.text}\n    → {line.reads_as}")
    print(f"{len({line for some in lost.values() for line in some}):,} of {len(lines):,} lines lose a word.")


if __name__ == "__main__":
    main()
