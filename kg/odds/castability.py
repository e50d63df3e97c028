"""The castability table: every castable face of a deck, on every turn."""

from collections import Counter
from collections.abc import Generator, Sequence
from functools import cached_property
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.reading.words import words_of
from kg.decks.deck import Deck
from kg.errors import RefusedError
from kg.mana.cost import Cost
from kg.odds.exact import Chances, Start, castability, held
from kg.odds.mana_base import ManaBase, Spell
from kg.odds.needs import colour_needs, land_count
from kg.odds.report import VIEWS, Losses, Report, Row
from kg.odds.simulated import Simulator
from kg.sim.live.reasons import (
    colour_parts,
    cut_short,
    kinds_name,
    land_notes,
    spell_notes,
    why_never,
    why_no_cost,
)

MOST_TURNS = 30
MOST_CARDS = 1000
MOST_SHUFFLES = 100_000
HAND_SIZES = range(1, 8)


class Settings(NamedTuple):
    """`draw` is for the player who goes second. Multiplayer formats draw on turn 1 whatever it says."""

    draw: bool = False
    hand: int = 7
    turns: int = 10
    shuffles: int = 2000
    seed: int = 0
    rough: bool = False  # play no shuffles: the stand-ins' figures, with ranges of 0 to 1


class _Figures(NamedTuple):
    chances: Chances
    ranges: dict[str, list[tuple[float, float]]]


def castability_table(deck: Deck, settings: Settings) -> Generator[float, None, Report]:
    """Work out the table, yielding the share done after each spell."""
    _check(deck, settings)
    table = _Table(deck, settings)
    cards = [(card, 0) for card, _ in deck.commanders] + list(deck.main)
    cards = [(card, copies) for card, copies in cards if card.spells or not card.is_land]
    rows = []
    for done, (card, copies) in enumerate(cards, 1):
        rows += [table.row(card, face, cost, copies) for face, cost in card.spells] or [
            table.blank(card, copies)
        ]
        yield done / len(cards)
    curve = Counter(min(card.mana_value, MOST_TURNS) for card in deck.library if card.spells)
    base = table.base
    return Report(
        sorted(rows, key=lambda row: (row.ideal.turn, row.face)),
        colour_needs(deck, base),
        land_count(deck, base),
        [curve[value] for value in range(max(curve, default=0) + 1)],
        [min(table.start.seen(turn), base.size) for turn in table.turns],
        0 if settings.rough else settings.shuffles,
        [] if all(row.exact for row in rows) else list(base.hard),
        list(land_notes(base.lands, deck.library)),
    )


def ideal_turn(cost: Cost) -> int:
    return min(max(1, cost.mana_value), MOST_TURNS)


def _check(deck: Deck, settings: Settings) -> None:
    for what, number, most in (
        ("The library's size", sum(copies for _, copies in deck.main), MOST_CARDS),
        ("The starting hand", settings.hand, HAND_SIZES[-1]),
        ("The number of turns", settings.turns, MOST_TURNS),
        ("The number of shuffles", settings.shuffles, MOST_SHUFFLES),
    ):
        if not 1 <= number <= most:
            raise RefusedError(f"{what} must be from 1 to {most:,}, not {number:,}.")


class _Table:
    def __init__(self, deck: Deck, settings: Settings) -> None:
        self.base = ManaBase(deck)
        self.start = Start(settings.draw or deck.format.first_draw, settings.hand)
        self.turns = range(1, settings.turns + 1)
        self._settings = settings
        self._rows: dict[Spell, Row] = {}
        self._untapped: dict[tuple[Spell, int], float] = {}

    @cached_property
    def _simulator(self) -> Simulator:
        return Simulator(self.base, self.start, MOST_TURNS, self._settings.shuffles, self._settings.seed)

    def blank(self, card: Card, copies: int) -> Row:
        zeros = [0.0] * len(self.turns)
        row = Row(
            card.name,
            card.front.name,
            "",
            copies,
            True,
            zeros,
            zeros,
            zeros,
            {},
            Losses(1, 0, 0, 0, 0),
            "cost",
        )
        return row._replace(never=why_no_cost(card), notes=spell_notes(card))

    def row(self, card: Card, face: Face, cost: Cost, copies: int) -> Row:
        spell = Spell(
            cost, self.base.alike(words_of(face)), copies, card.name if copies and card.is_land else ""
        )
        if spell not in self._rows:
            self._rows[spell] = self._unnamed_row(spell)
        row = self._rows[spell]
        unsettled = 0 if row.exact or self._settings.rough else self._simulator.unsettled.get(cost, 0)
        notes = (*spell_notes(card), *cut_short(unsettled, self._settings.shuffles))
        return row._replace(name=card.name, face=face.name, cost=face.mana_cost, notes=notes)

    def _unnamed_row(self, spell: Spell) -> Row:
        ideal = ideal_turn(spell.cost)
        turns = sorted({*self.turns, ideal})
        cause, never = "", ""
        zeros = [0.0] * len(turns)
        exact = self._exact(spell, turns)
        if not exact.lands_only[-1] or self.base.hard:
            cause, never = why_never(spell.cost, spell.words, self.base.every_land(spell))
        chances, ranges = (
            _Figures(Chances(zeros, zeros, zeros), {}) if never else self._figures(spell, turns, exact)
        )
        losses = self._losses(spell, ideal, chances.conditional[turns.index(ideal)], turns[-1])
        cause = cause or max(("lands", "colour", "tapped"), key=lambda name: getattr(losses, name))
        shown = len(self.turns)
        conditional, joint, lands_only = (figures[:shown] for figures in chances)
        ranges = {view: spans[:shown] for view, spans in ranges.items()}
        return Row(
            "", "", "", spell.copies, not ranges, conditional, joint, lands_only, ranges, losses, cause, never
        )

    def _exact(self, spell: Spell, turns: Sequence[int], untapped: bool = False, reach: int = 0) -> Chances:
        sources, library = self.base.stand_ins(spell)
        start, own = self.start, sources.get(spell.own)
        return castability(
            library, spell.cost, spell.copies, turns, start, own, untapped=untapped, reach=reach
        )

    def _figures(
        self, spell: Spell, turns: Sequence[int], exact: Chances, untapped: bool = False
    ) -> _Figures:
        if self.base.is_exact(spell, untapped):
            return _Figures(exact, {})
        if self._settings.rough:
            return _Figures(exact, {view: [(0.0, 1.0)] * len(turns) for view in VIEWS})
        conditional, lands_only = self._simulator.estimates(spell, turns, exact, untapped)
        holds = [held(spell.copies, self.base.size, self.start.seen(turn)) for turn in turns]
        joint = [
            (mean * has, low * has, high * has)
            for (mean, low, high), has in zip(conditional, holds, strict=True)
        ]
        views: dict[str, Sequence[tuple[float, float, float]]]
        views = {"conditional": conditional, "joint": joint, "lands_only": lands_only}
        return _Figures(
            Chances(*([mean for mean, _, _ in figures] for figures in views.values())),
            {view: [(low, high) for _, low, high in figures] for view, figures in views.items()},
        )

    def _losses(self, spell: Spell, turn: int, chance: float, reach: int) -> Losses:
        """Split what is missing by lifting one hindrance at a time: first tapped lands, then colours."""

        def part(cost: Cost) -> Spell:
            return spell._replace(cost=cost)

        untapped = max(chance, self._if_untapped(spell, turn, reach))
        enough = max(untapped, self._if_untapped(part(Cost(spell.cost.least_mana)), turn, reach))
        parts = colour_parts(spell.cost)
        worst = min(parts, default=0)
        if len(parts) > 1:
            worst = min(parts, key=lambda pip: self._exact(part(parts[pip]), [turn], True, reach).conditional)
        return Losses(turn, chance, 1 - enough, enough - untapped, untapped - chance, kinds_name(worst))

    def _if_untapped(self, spell: Spell, turn: int, reach: int) -> float:
        if (spell, turn) not in self._untapped:
            exact = self._exact(spell, [turn], True, reach)
            self._untapped[spell, turn] = self._figures(spell, [turn], exact, True).chances.conditional[0]
        return self._untapped[spell, turn]
