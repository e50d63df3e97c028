"""Can each spell in a hand be cast now, and if not, how likely is it on its turn?

The position is a main phase after the draw, with everything untapped. The library is the rest of the deck.
Only lands count: not rocks, creatures or rituals.
"""

import argparse
from collections import Counter

from kg.cards.card import Card
from kg.cli import arguments
from kg.cli.deck_input import add_deck_argument, load_deck
from kg.cli.output import Output, table, warn
from kg.cli.pool import open_pool
from kg.decks.deck import Deck
from kg.decks.listing import quoted
from kg.errors import RefusedError
from kg.sim.live.answer import Chip, Detail, Odds
from kg.sim.live.chips import live_odds
from kg.sim.live.detail import detail
from kg.sim.live.position import SHUFFLES, Commander, LandInPlay, Position
from kg.sim.live.shuffles import MOST_SHUFFLES
from kg.stats import proportion


def configure(parser: argparse.ArgumentParser) -> None:
    add_deck_argument(parser)
    for zone, about in (
        ("hand", "the cards in hand"),
        ("battlefield", "the permanents; a two-faced land is the face named"),
        ("top", "cards known to be on top of the library, top first"),
        ("bottom", "cards known to be on the bottom"),
    ):
        parser.add_argument(
            f"--{zone}",
            nargs="+",
            action="extend",
            default=[],
            required=zone == "hand",
            metavar="CARD",
            help=about,
        )
    add = parser.add_argument
    add("--turn", type=arguments.whole_number(1, 999), default=1, help="your turn's number (default 1)")
    add("--land-played", action="store_true", help="this turn's land drop is used")
    add("--tax", type=arguments.whole_number(0, 99), default=0, help="each commander's tax, in mana")
    add("--shuffles", type=arguments.whole_number(1, MOST_SHUFFLES), default=SHUFFLES, help="default 1000")
    add("--seed", type=arguments.seed, default=0, help="seeds the shuffles (default 0)")
    add("--detail", action="store_true", help="add each spell's coming turns, and why the misses miss")


def run(args: argparse.Namespace) -> Output:
    position = _position(load_deck(args.deck, args), args)
    odds = live_odds(position)
    for note in odds.notes:
        warn(note)
    details = [detail(position, chip.name, chip.commander) for chip in odds.chips] if args.detail else []
    entries = [_entry(chip, odds) for chip in odds.chips]
    for entry, each in zip(entries, details, strict=False):
        entry["turns"] = [
            {"turn": turn, "chance": chance._asdict(), "misses": [miss._asdict() for miss in misses]}
            for turn, chance, misses in each.turns
        ]
    cards, commanders = (
        [entry for entry, chip in zip(entries, odds.chips, strict=True) if chip.commander == zone]
        for zone in (False, True)
    )
    data = {"cards": cards, "commanders": commanders, "shuffles": odds.shuffles, "seed": args.seed}
    return Output(data, "\n\n".join([_text(odds), *(_detail_text(each) for each in details if each.turns)]))


def _position(deck: Deck, args: argparse.Namespace) -> Position:
    library, zone = Counter(dict(deck.main)), Counter(dict(deck.commanders))
    outside = Counter(dict(deck.sideboard)) + Counter(dict(deck.companion))
    pool = open_pool(args.cards)

    def take(typed: str, *piles: Counter[Card]) -> Card:
        name = found.name if (found := pool.find(typed)) else typed
        had = [(pile, card) for pile in piles for card in pile if card.name.casefold() == name.casefold()]
        for pile, card in had:
            if pile[card]:
                pile[card] -= 1
                return card
        raise RefusedError(
            f"The deck has {'no more copies of' if had else 'no card called'} {quoted(typed)}."
        )

    hand = tuple(take(typed, library, zone, outside) for typed in args.hand)
    permanents = [_permanent(take(typed, library, zone, outside), typed) for typed in args.battlefield]
    top, bottom = (tuple(take(typed, library) for typed in cards) for cards in (args.top, args.bottom))
    return Position(
        args.turn,
        hand,
        tuple(library.elements()),
        tuple(permanents),
        args.land_played,
        commanders=tuple(Commander(card, args.tax) for card in zone.elements()),
        top=top,
        bottom=bottom,
        identity=deck.identity,
        opponents=deck.format.opponents,
        seed=args.seed,
        shuffles=args.shuffles,
    )


def _permanent(card: Card, typed: str) -> LandInPlay:
    """The face that was named, if it is a permanent; else the first land face; else the front."""
    named = [face for face in card.faces if face.is_permanent and face.name.casefold() == typed.casefold()]
    return LandInPlay(card, card.faces.index([*named, *card.land_faces, card.front][0]))


def _entry(chip: Chip, odds: Odds) -> dict[str, object]:
    certain = chip.now or chip.never
    _, low, high = (chip.chance,) * 3 if certain else proportion(chip.chance * odds.shuffles, odds.shuffles)
    kept = {
        field: getattr(chip, field) for field in ("name", "now", "turn", "chance", "face", "never", "notes")
    }
    return kept | {"low": low, "high": high}


def _text(odds: Odds) -> str:
    if not odds.chips:
        return "The hand has no spell."
    rows = []
    for chip in odds.chips:
        entry = _entry(chip, odds)
        span = "" if chip.now or chip.never else f"{entry['low']:.0%}–{entry['high']:.0%}"
        name = (
            chip.name
            + (f" ({chip.face})" if chip.face != chip.name else "")
            + " (commander)" * chip.commander
        )
        rows.append((name, chip.turn, "now" if chip.now else f"{chip.chance:.0%}", span))
    notes = [f"{chip.name}: {note}" for chip in odds.chips for note in (chip.never, *chip.notes) if note]
    footer = f"From {odds.shuffles:,} shuffles. Lands only: rocks, creatures and rituals don't count."
    return "\n".join([table(("Spell", "Turn", "Chance", "95% range"), rows), "", footer, *notes])


def _detail_text(each: Detail) -> str:
    lines = [
        f"  turn {turn:>2}  {chance.mean:>4.0%}  "
        + ", ".join(f"{miss.label} {miss.share:.0%}" for miss in misses)
        for turn, chance, misses in each.turns
    ]
    return "\n".join([each.chip.name, *map(str.rstrip, lines)])
