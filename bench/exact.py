"""The whole castability table, in CPython and under Pyodide, beside landlord's 10,000 hands on deck99.txt."""

import time
from collections import Counter
from typing import Any

from bench.landlord import bench_deck, landlord_seconds
from kg.cli.output import finish, table
from kg.cli.pool import open_pool
from kg.codec import from_json, to_json
from kg.decks.deck import Deck, counted
from kg.decks.reading import read_deck
from kg.odds import exact, karsten, land_sets
from kg.odds.castability import Settings, castability_table
from kg.odds.mana_base import ManaBase
from tooling.pyodide import in_pyodide

# All are lands that the exact method holds, and hardly two play alike.
LANDS = """\
Plains; Island; Swamp; Mountain; Forest; Wastes; Snow-Covered Forest; Command Tower; Hallowed Fountain
Watery Grave; Blood Crypt; Stomping Ground; Temple Garden; Godless Shrine; Steam Vents; Overgrown Tomb
Sacred Foundry; Breeding Pool; Indatha Triome; Ketria Triome; Raugrin Triome; Savai Triome; Zagoth Triome
Jetmir's Garden; Raffine's Tower; Spara's Headquarters; Xander's Lounge; Ziatora's Proving Ground
Temple of Epiphany; Temple of Malady; Temple of Plenty; Bojuka Bog; Path of Ancestry; Flooded Strand
Wooded Foothills; Verdant Catacombs; Evolving Wilds"""
SPELLS = """\
Sol Ring; Arcane Signet; Chromatic Lantern; Birds of Paradise; Swords to Plowshares; Brainstorm
Lightning Bolt; Dark Ritual; Farseek; Cultivate; Counterspell; Demonic Tutor; Cyclonic Rift; Wrath of God
Damnation; Cryptic Command; Blasphemous Act; Eternal Witness; Sun Titan; Craterhoof Behemoth; Necropotence
Assassin's Trophy; Lightning Helix; Dovin's Veto; Growth Spiral; Terminate; Anguished Unmaking
Supreme Verdict; Mirari's Wake; Kitchen Finks; Boros Reckoner; Deathrite Shaman; Spectral Procession
Dismember; Thought-Knot Seer; Arcum's Astrolabe; Siege Rhino; Mantis Rider; Maelstrom Wanderer
Esper Charm; Crackling Doom; Bant Charm; Nicol Bolas, the Ravager; Cruel Ultimatum; Genesis Ultimatum
Ruinous Ultimatum; Atraxa, Praetors' Voice; Omnath, Locus of Creation; Breya, Etherium Shaper
Niv-Mizzet Reborn; Jodah, the Unifier; Maelstrom Archangel; Chromanticore; Conflux; Two-Headed Hellkite
Bring to Light; Faeburrow Elder; Smothering Tithe; Rhystic Study; Beast Within; Chaos Warp; Toxic Deluge"""
COMMANDER = "The Ur-Dragon"


def five_colours() -> Deck:
    names = (name for text in (LANDS, SPELLS) for line in text.splitlines() for name in line.split("; "))
    text = f"Commander\n1 {COMMANDER}\n\nDeck\n" + "\n".join(f"1 {name}" for name in names)
    return read_deck(text, open_pool("snapshot")).deck


def enlarged(deck: Deck, size: int) -> Deck:
    """The deck with 90 more distinct spells, and more copies of its lands up to `size`."""
    pool, cards = open_pool("snapshot"), Counter(dict(deck.main))
    spells = (card for card in pool if card.spells and not card.is_land and card not in cards)
    cards.update(card for card, _ in zip(spells, range(90), strict=False))
    lands = [card for card in cards if card.is_land]
    cards.update(lands[index % len(lands)] for index in range(size - cards.total()))
    return deck._replace(main=counted(cards))


def clear_caches() -> None:
    for module in (exact, karsten, land_sets):
        for cached in filter(lambda value: hasattr(value, "cache_clear"), vars(module).values()):
            cached.cache_clear()


def time_table(stored: dict[str, Any], repeats: int) -> tuple[float, list[list[float]]]:
    """The best seconds for the table with none of its mathematics cached, and its figures."""
    deck, seconds = from_json(Deck, stored), []
    for _ in range(repeats):
        clear_caches()
        start = time.perf_counter()
        report = finish(castability_table(deck, Settings()))
        seconds.append(time.perf_counter() - start)
    return min(seconds), [[round(chance, 9) for chance in row.conditional] for row in report.rows]


def main() -> None:
    five = five_colours()
    simulated = read_deck(bench_deck("deck99.txt").read_text(), open_pool("snapshot")).deck
    rows = []
    for name, deck, repeats in (
        ("five colours, 99 cards", five, 9),
        ("five colours, 250 cards", enlarged(five, 250), 5),
        ("deck99.txt, simulated", simulated, 1),
    ):
        native, expected = time_table(to_json(deck), repeats)
        peer = min(landlord_seconds(bench_deck("deck99.txt"), 10_000))
        wasm, figures = in_pyodide(time_table, to_json(deck), repeats)
        if figures != expected:
            raise SystemExit(f"Pyodide and CPython disagree on {name}.")
        kinds = len({frozenset(land for land, *_ in card.options) for card in ManaBase(deck).lands.values()})
        times = (f"{1000 * seconds:.0f}" for seconds in (native, wasm, peer))
        rows.append((name, kinds, len(figures), *times, f"{native / peer:.2f}", f"{wasm / peer:.2f}"))
    header = (
        "Deck",
        "Land kinds",
        "Rows",
        "CPython ms",
        "Pyodide ms",
        "landlord ms",
        "CPython ×",
        "Pyodide ×",
    )
    print(table(header, rows))


if __name__ == "__main__":
    main()
