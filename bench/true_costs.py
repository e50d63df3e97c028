"""How many real decks have a card whose true cost the odds ignore, and the chips beside the rules engine.

`census` takes the five most played lists of each format, no two sharing half their cards, and five precons.
`engine` sets each chip of some opening hands beside `kg goldfish` playing for that spell.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from statistics import mean

from bench.archetypes import deck_called
from bench.real_cards import FORMATS, RealDeck, all_cards, real_decks
from kg.cards.card import Card
from kg.cards.reading.reader import read_costs
from kg.cards.reading.text import CHANGES_A_COST, mentions
from kg.cli.output import finish, table
from kg.decks.deck import Deck
from kg.goldfish.playing import goldfish_for
from kg.goldfish.records import Batch
from kg.goldfish.setup import Setup
from kg.goldfish.tally import Tally
from kg.rng import Rng
from kg.sim.live.position import Position
from kg.sim.live.ramp.chips import detail_with_ramp

EACH = 5
# An archetype, the spell, and the turn by which it is to be cast.
QUESTIONS = (
    ("Terror", "Tolarian Terror", 4),
    ("Terror", "Cryptic Serpent", 4),
    ("Affinity", "Myr Enforcer", 3),
    ("Affinity", "Thoughtcast", 3),
    ("Madness Burn", "Guttersnipe", 3),
    ("Domain Zoo", "Scion of Draco", 2),
    ("Ruby Storm", "Past in Flames", 3),
)


def sample() -> Iterator[RealDeck]:
    for format in FORMATS:
        taken: list[RealDeck] = []
        for deck in sorted(
            (each for each in real_decks() if each.format == format), key=lambda d: -d.entries
        ):
            shared = ((Counter(deck.cards) & Counter(other.cards)).total() for other in taken)
            if len(taken) < EACH and all(count < 30 for count in shared):
                taken.append(deck)
        yield from taken
    precons = [deck for deck in real_decks() if deck.format == "precons"]
    yield from precons[:: len(precons) // EACH][:EACH]


def ignored_by_lands(card: Card) -> bool:
    """Whether its text changes what a spell costs, or cycles it for a land."""
    texts = [face.text for face in card.playable_faces]
    landcycling = r"(?i)\b(?:plains|island|swamp|mountain|forest|land)cycling"
    return any(mentions(CHANGES_A_COST, text) or mentions(landcycling, text) for text in texts)


def left_out(card: Card) -> tuple[list[str], list[str]]:
    """What the chips leave out about costs, and what the table does, which can plot and suspend."""
    costs = [read_costs(face) for face in card.playable_faces]
    unread = [line for each in costs for line in (*each.unread, *each.unread_for_others)]
    offered = tuple(way.name.title() for each in costs for way in each.alternatives if way.zone == "exile")
    uncounted = [words for each in costs for words in each.uncounted]
    return uncounted + unread, [line for line in unread if not line.startswith(offered)]


def census() -> None:
    rows, totals = [], Counter[str]()
    for real in sample():
        cards = [all_cards()[name][0] for name in real.cards]
        found = {
            "lands only": [card for card in cards if ignored_by_lands(card)],
            "chips": [card for card in cards if any(left_out(card))],
            "the table": [card for card in cards if left_out(card)[1]],
        }
        totals.update({f"{key}, decks": bool(own) for key, own in found.items()})
        totals.update(
            {f"{key}, copies": sum(real.cards[card.name] for card in own) for key, own in found.items()}
        )
        names = "; ".join(card.front.name + "*" * (card in found["the table"]) for card in found["chips"])
        rows.append((real.format, str(real.id or real.commanders[0]), names, len(found["lands only"])))
    print(table(("Format", "Deck", "Left out by chips (* and by the table)", "By lands only"), rows, left=3))
    print(table(("Ignored by", ""), sorted(totals.items())))


def _hands(deck: Deck, spell: str, count: int) -> Iterator[tuple[list[Card], list[Card]]]:
    """Seeded hands with the spell and one or two lands, where helpers matter most."""
    rng, library = Rng(0), deck.library
    while count:
        rng.shuffle(library)
        if spell in (card.name for card in library[:7]) and 1 <= sum(c.is_land for c in library[:7]) <= 2:
            count -= 1
            yield library[:7], library[7:]


def engine(hands: int, games: int) -> None:
    rows = []
    for name, spell, turn in QUESTIONS:
        deck, figures = deck_called(name), []
        for hand, library in _hands(deck, spell, hands):
            detail = finish(detail_with_ramp(Position(1, tuple(hand), tuple(library)), spell))
            shown = [each for each in detail.turns if each.turn <= turn][-1:]
            ours = [(each.chance.mean, each.lands_only.mean) for each in shown if each.lands_only] or [(0, 0)]
            setup = Setup(deck, turn, goal=f'"{spell}" cast', hand=tuple(card.front.name for card in hand))
            goldfish, tally = goldfish_for(setup), Tally(setup)
            tally.add(Batch([goldfish.play(number) for number in range(games)], goldfish.notes))
            figures.append((ours[0][1], ours[0][0], tally.by_turn()[-1].mean))
        lands, chips, played = (mean(column) for column in zip(*figures, strict=True))
        apart = mean(abs(chip - other) for _, chip, other in figures)
        rows.append(
            (name, f"{spell} by turn {turn}", *(f"{each:.0%}" for each in (lands, chips, played, apart)))
        )
        print(rows[-1], flush=True)
    print(table(("Deck", "Question", "Lands only", "Chips", "Engine", "Apart, a hand"), rows, left=2))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("census", "engine"))
    parser.add_argument("--hands", type=int, default=8)
    parser.add_argument("--games", type=int, default=100, help="of the engine, for each hand")
    args = parser.parse_args()
    census() if args.what == "census" else engine(args.hands, args.games)


if __name__ == "__main__":
    main()
