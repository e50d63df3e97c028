"""Can each spell in a hand be cast now, and if not, how likely is it on its turn?

The position is a main phase after the draw, with everything untapped. The library is the rest of the deck.
Only lands count, unless --spells adds ramp, true costs, landcycling and card draw, as the page's chips do.
"""

import argparse
from collections import Counter

from kg.cards.card import Card
from kg.cards.reading.reader import read_face, read_no_untap
from kg.cards.tokens import PREDEFINED_NAMES, predefined, tokens_made
from kg.cli import arguments
from kg.cli.deck_input import add_deck_argument, load_deck
from kg.cli.output import Output, finish, table, warn
from kg.cli.pool import open_pool
from kg.decks.deck import Deck
from kg.decks.listing import quoted
from kg.errors import RefusedError
from kg.sim.live.answer import Chip, Detail, Odds
from kg.sim.live.chips import live_odds
from kg.sim.live.detail import detail
from kg.sim.live.position import SHUFFLES, Commander, InPlay, Position
from kg.sim.live.ramp.chips import detail_with_ramp, odds_with_ramp
from kg.sim.live.shuffles import MOST_SHUFFLES
from kg.stats import proportion


def configure(parser: argparse.ArgumentParser) -> None:
    add_deck_argument(parser)
    for zone, about in (
        ("hand", "the cards in hand"),
        ("battlefield", "the permanents, tokens too; a two-faced card is the face named"),
        ("graveyard", "the cards in your graveyard"),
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
    add("--spells", action="store_true", help="count ramp, cost reductions, other costs and card draw too")
    add("--draw", action="store_true", help="you went second, which a Gemstone Caverns asks")
    add("--turn", type=arguments.whole_number(1, 999), default=1, help="your turn's number (default 1)")
    add("--land-played", action="store_true", help="this turn's land drop is used")
    add("--tax", type=arguments.whole_number(0, 99), default=0, help="each commander's tax, in mana")
    add("--shuffles", type=arguments.whole_number(1, MOST_SHUFFLES), default=SHUFFLES, help="default 1000")
    add("--seed", type=arguments.seed, default=0, help="seeds the shuffles (default 0)")
    add("--detail", action="store_true", help="add each spell's coming turns, and why the misses miss")


def run(args: argparse.Namespace) -> Output:
    position = _position(load_deck(args.deck, args), args)
    by_lands = live_odds(position)
    odds = finish(odds_with_ramp(position)) if args.spells else by_lands
    for note in odds.notes:
        warn(note)
    asked = [(position, chip.name, chip.commander) for chip in odds.chips if args.detail]
    details = [finish(detail_with_ramp(*each)) if args.spells else detail(*each) for each in asked]
    entries = [_entry(chip, odds) for chip in odds.chips]
    for entry, chip, plain in zip(entries, odds.chips, by_lands.chips if args.spells else (), strict=False):
        entry |= {
            "ramp": chip.ramp,
            "how": chip.how,
            "lands_only": {"now": plain.now, "turn": plain.turn, "chance": plain.chance},
        }
    for entry, each in zip(entries, details, strict=False):
        entry["turns"] = [
            {"turn": turn, "chance": chance._asdict(), "misses": [miss._asdict() for miss in misses]}
            | ({"lands_only": lands._asdict()} if lands else {})
            for turn, chance, misses, lands in each.turns
        ]
    cards, commanders = (
        [entry for entry, chip in zip(entries, odds.chips, strict=True) if chip.commander == zone]
        for zone in (False, True)
    )
    data = {"cards": cards, "commanders": commanders, "shuffles": odds.shuffles, "seed": args.seed}
    return Output(
        data,
        "\n\n".join(
            [
                _text(odds, by_lands if args.spells else None),
                *(_detail_text(each) for each in details if each.turns),
            ]
        ),
    )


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
    tokens = {token.name.casefold(): token for card in deck.cards for token in tokens_made(card)}
    tokens = {name.casefold(): predefined(name) for name in PREDEFINED_NAMES} | tokens
    tokens = {
        name: token for name, token in tokens.items() if name not in {c.name.casefold() for c in deck.cards}
    }
    in_play = [
        tokens.get(typed.casefold()) or take(typed, library, zone, outside) for typed in args.battlefield
    ]
    permanents = [
        _permanent(card, typed)._replace(is_commander=card in zone)
        for card, typed in zip(in_play, args.battlefield, strict=True)
    ]
    for each in permanents if args.spells else ():
        if not each.shown.is_permanent:
            raise RefusedError(f"{quoted(each.card.name)} is not a permanent. Did you mean --graveyard?")
    graveyard = tuple(take(typed, library, zone, outside) for typed in args.graveyard)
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
        first_draw=args.draw or deck.format.first_draw,
        identity=deck.identity,
        opponents=deck.format.opponents,
        seed=args.seed,
        shuffles=args.shuffles,
        elsewhere=graveyard,
        graveyard=graveyard,
        life=deck.format.life,
    )


def _permanent(card: Card, typed: str) -> InPlay:
    """The face that was named, if it is a permanent; else the first land face; else the front."""
    named = [face for face in card.faces if face.is_permanent and face.name.casefold() == typed.casefold()]
    face = [*named, *card.land_faces, card.front][0]
    entry = read_face(face).entry
    counters = ((entry.counter, entry.counters),) * bool(entry.counters)
    return InPlay(card, card.faces.index(face), counters=counters, stays_tapped=read_no_untap(face).itself)


def _entry(chip: Chip, odds: Odds) -> dict[str, object]:
    certain = chip.now or chip.never
    _, low, high = (chip.chance,) * 3 if certain else proportion(chip.chance * odds.shuffles, odds.shuffles)
    kept = {
        field: getattr(chip, field) for field in ("name", "now", "turn", "chance", "face", "never", "notes")
    }
    return kept | {"low": low, "high": high}


def _text(odds: Odds, by_lands: Odds | None) -> str:
    """`by_lands` is given when `odds` count ramp."""
    if not odds.chips:
        return "The hand has no spell."
    rows = []
    for place, chip in enumerate(odds.chips):
        entry = _entry(chip, odds)
        span = "" if chip.now or chip.never else f"{entry['low']:.0%}–{entry['high']:.0%}"
        name = (
            chip.name
            + (f" ({chip.face})" if chip.face != chip.name else "")
            + " (commander)" * chip.commander
        )
        plain = (
            [f"{_figure(by_lands.chips[place])} on turn {by_lands.chips[place].turn}" * chip.ramp]
            if by_lands
            else []
        )
        rows.append((name, chip.turn, _figure(chip), span, *plain))
    notes = [f"{chip.name}: {note}" for chip in odds.chips for note in (chip.never, *chip.notes) if note]
    counted = (
        "Ramp, true costs and card draw count."
        if by_lands
        else "Lands only: ramp, cost reductions and card draw don't count without --spells."
    )
    header = ("Spell", "Turn", "Chance", "95% range", *["Lands only"] * bool(by_lands))
    return "\n".join([table(header, rows), "", f"From {odds.shuffles:,} shuffles. {counted}", *notes])


def _figure(chip: Chip) -> str:
    return f"now {chip.how}".rstrip() if chip.now else f"{chip.chance:.0%}"


def _detail_text(each: Detail) -> str:
    lines = [
        f"  turn {turn:>2}  {chance.mean:>4.0%}  "
        + ", ".join(f"{miss.label} {miss.share:.0%}" for miss in misses)
        for turn, chance, misses, _ in each.turns
    ]
    return "\n".join([each.chip.name, *map(str.rstrip, lines)])
