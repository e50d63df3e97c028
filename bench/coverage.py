"""How much of real decks and of all cards the compiler reads, and what to teach it next.

python -m bench.coverage [--snapshot]      the figures, from the Scryfall file or the snapshot
python -m bench.coverage --next decks      what blocks the most decks; or a format, precons, sets or pool
python -m bench.coverage --like 'explore'  each line that matches, and how it was read
python -m bench.coverage --sample 30       random cards that are fully read, to check by reading
python -m bench.coverage --card NAME…      or --text 'Creature: Flying'
"""

import argparse
import random
import re
from collections.abc import Iterable, Sequence

from bench.real_cards import FORMATS, UNSEEN_SETS, RealDeck, all_cards, full_names, real_decks
from kg.cards.card import Card, Face
from kg.cli.pool import SNAPSHOT, open_pool
from kg.duel.coverage import blockers
from kg.duel.lowering.compiler import FULL, Compiled, compile_card
from kg.duel.lowering.written.registry import hash_of
from kg.oracle.phrases.definitions import unlabelled
from kg.oracle.tokens import tokenize

SETS = ("ecl", "tmt", "sos", "fdn")


class Readings(dict[str, Compiled]):
    def __missing__(self, name: str) -> Compiled:
        self[name] = compile_card(all_cards()[name][0])
        return self[name]

    def is_full(self, name: str) -> bool:
        return self[name].status == FULL


class SnapshotReadings(Readings):
    """Of the cards that the site comes with. One that they lack is unread."""

    def __init__(self) -> None:
        self._pool = open_pool(SNAPSHOT)

    def __missing__(self, name: str) -> Compiled:
        card = self._pool.find(name) or self._pool.find(all_cards()[name][0].front.name)
        self[name] = compile_card(card or Card.unknown(name))
        return self[name]


def _share(pairs: Iterable[tuple[bool, int]]) -> str:
    pairs = list(pairs)
    return f"{sum(weight for hit, weight in pairs if hit) / sum(weight for _, weight in pairs):6.1%}"


def _of_set(*codes: str) -> list[str]:
    return [name for name, (_, code) in all_cards().items() if code in codes]


def deck_figures(read: Readings, decks: Sequence[RealDeck], formats: Sequence[str]) -> list[str]:
    lines = []
    for name in formats:
        own = [deck for deck in decks if deck.format == name]
        if name == "precons":
            copies = _share((read.is_full(card), count) for deck in own for card, count in deck.cards.items())
            leaders = _share((read.is_full(card), 1) for deck in own for card in deck.commanders)
            lines.append(f"precons: copies {copies}, commanders {leaders}")
        else:
            lines.append(
                f"{name}: {_share((all(map(read.is_full, deck.cards)), deck.entries) for deck in own)}"
            )
    return lines


def figures(read: Readings) -> None:
    for title, decks in (("All", real_decks()), ("Unseen", [deck for deck in real_decks() if deck.unseen])):
        print(f"{title} decks:", "; ".join(deck_figures(read, decks, (*FORMATS, "precons"))))
    for code in (*SETS, UNSEEN_SETS[0]):
        print(f"{code}: {_share((read.is_full(name), 1) for name in _of_set(code))} of {len(_of_set(code))}")
    print(f"all cards: {_share((read.is_full(name), 1) for name in all_cards())} of {len(all_cards()):,}")


def next_steps(read: Readings, wanted: str, about: str, most: int, seed: int) -> None:
    formats = FORMATS if wanted == "decks" else (wanted,)
    decks = [deck for deck in real_decks() if deck.format in formats and not deck.unseen]
    lists: list[tuple[Sequence[str], float]]
    if wanted in ("sets", "pool", *SETS):
        names = (
            _of_set(*SETS)
            if wanted == "sets"
            else _of_set(wanted) or random.Random(seed).sample(_seen(), 3000)
        )
        lists = [([name], 100 / len(names)) for name in names]
        print(_share((read.is_full(name), 1) for name in names))
    elif wanted == "precons":
        lists = [
            ([name], (1 + 20 * (name in deck.commanders)) / len(decks))
            for deck in decks
            for name in deck.cards
        ]
    else:
        entries = {name: sum(deck.entries for deck in decks if deck.format == name) for name in formats}
        lists = [(list(deck.cards), 100 * deck.entries / entries[deck.format]) for deck in decks]
    print(*deck_figures(read, decks, formats if decks else ()), sep="; ")
    for blocker in blockers(lists, read):
        lines = [
            (name, line.text)
            for name in blocker.cards
            for line in read[name].unread
            if line.missing == blocker.missing
        ]
        if lines := [
            (name, text)
            for name, text in lines
            if re.search(about, f"{blocker.missing} {text}", re.IGNORECASE)
        ]:
            name, text = lines[0]
            print(
                f"{blocker.share:.2f} [{blocker.missing[:80]}] ×{len(blocker.cards)} {name}: {_brief(text)}"
            )
            most -= 1
            if not most:
                break


def _seen() -> list[str]:
    return [name for name, (_, code) in all_cards().items() if code not in UNSEEN_SETS]


def _brief(text: str) -> str:
    return re.sub(r" ?\([^)]*\)", "", text).replace("\n", " ")


def show(name: str, compiled: Compiled, about: str = "") -> None:
    for line in compiled.lines:
        if re.search(about, line.text, re.IGNORECASE):
            result = f"✗ {line.missing}" if line.missing else f"→ {_brief_lines(line.reads_as)}"
            print(f"{name}: {_brief(line.text)}\n    {result}")


def _brief_lines(text: str) -> str:
    return text.replace("\n", " | ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--next", choices=("decks", "precons", "sets", "pool", *FORMATS, *SETS))
    parser.add_argument("--like", default="", help="only lines that match this regular expression")
    parser.add_argument("--only", choices=("read", "unread"), help="with --like")
    parser.add_argument("--sample", type=int, default=0)
    parser.add_argument("--card", nargs="+", default=[])
    parser.add_argument("--text", nargs="+", default=[])
    parser.add_argument("--most", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--snapshot", action="store_true")
    args = parser.parse_args()
    read = SnapshotReadings() if args.snapshot else Readings()
    for name in args.card:
        show(name, read[full_names()[name]])
        for line in read[full_names()[name]].unread:
            face = next(each for each in all_cards()[full_names()[name]][0].faces if each.name == line.face)
            tokens = tokenize(line.text, face.name, legendary=face.has_type("Legendary"))
            print(f"    hash {hash_of(unlabelled(tokens, line.text))}: {_brief(line.text)[:40]}")
    for text in args.text:
        type_line, _, rules = text.partition(": ")
        show(
            "Card", compile_card(Card("Card", (Face("Card", "{X}", type_line, rules.replace(" | ", "\n")),)))
        )
    if args.next:
        next_steps(read, args.next, args.like, args.most, args.seed)
    elif args.like or args.sample:
        names, left = _seen(), args.sample or args.most
        random.Random(args.seed).shuffle(names)
        for name in names:
            if left and any(
                re.search(args.like, _brief(face.text), re.IGNORECASE) for face in all_cards()[name][0].faces
            ):
                lines = [line for line in read[name].lines if re.search(args.like, line.text, re.IGNORECASE)]
                lines = [
                    line for line in lines if not args.only or bool(line.missing) == (args.only == "unread")
                ]
                if lines and (read.is_full(name) or not args.sample):
                    show(name, read[name]._replace(lines=tuple(lines)))
                    left -= 1
    elif not args.card and not args.text:
        figures(read)


if __name__ == "__main__":
    main()
