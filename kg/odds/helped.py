"""What a deck's own spells add to each row of the castability table, on its ideal turn."""

import numpy as np

from kg.cards.card import Face
from kg.cards.reading.words import words_of
from kg.decks.deck import Deck, copies
from kg.jobs import Work
from kg.mana.colours import mask_of
from kg.mana.cost import Cost
from kg.odds.castability import Settings, ideal_turn
from kg.odds.mana_base import ManaBase
from kg.odds.report import HELPED_SHUFFLES, Help
from kg.sim.goldfish.ramp.effects import ramp_effects
from kg.sim.live.helpers.games import NEVER, FaceGames
from kg.sim.live.helpers.kinds import Cards
from kg.sim.live.known import Known, Spell
from kg.sim.live.position import Position
from kg.sim.live.shuffles import Shuffles


def help_from_spells(deck: Deck, settings: Settings) -> Work[list[Help]]:
    """One for each face whose chance the spells change. The card is taken to be in the opening hand."""
    base, found = ManaBase(deck), []
    zones = [(deck.commanders, settings.hand), (deck.main, settings.hand - 1)]
    total, done = sum(len(card.spells) for cards, _ in zones for card, _ in cards), 0
    for cards, dealt in zones:
        faces = [(card, face, cost) for card, _ in cards for face, cost in card.spells]
        if not faces:
            continue
        hands = _Hands(deck, settings, dealt, max(ideal_turn(cost) for _, _, cost in faces))
        shares: dict[object, float] = {}
        for card, face, cost in faces:
            is_own = hands.cards.has_own_cost(face)
            key = face if is_own else (cost, base.alike(words_of(face)), *hands.cards.reducers(face))
            if key not in shares:
                shares[key] = yield from hands.rescued(Spell(card, True), face, cost, done / total)
            if (is_alone := hands.cards.costs_more(face)) or shares[key]:
                found.append(Help(card.name, face.name, shares[key], is_alone))
            done += 1
            yield done / total
    return found


class _Hands:
    """Shuffles that each deal so many cards beside the spell."""

    def __init__(self, deck: Deck, settings: Settings, dealt: int, last_turn: int) -> None:
        library, opponents = deck.library, deck.format.opponents
        position = Position(
            0,
            (),
            tuple(library),
            first_draw=settings.draw or deck.format.first_draw,
            identity=deck.identity,
            opponents=opponents,
            seed=settings.seed,
            shuffles=HELPED_SHUFFLES,
            elsewhere=tuple(copies(deck.commanders)),
            life=deck.format.life,
            undealt=dealt,
        )
        known = Known(position)
        ramp = ramp_effects(library, library, mask_of(deck.identity), opponents)
        self.cards, self._shuffles = Cards(known, ramp, ramp_helps=True), Shuffles(known, last_turn)

    def rescued(self, spell: Spell, face: Face, cost: Cost, done: float) -> Work[float]:
        """Of the shuffles in which the lands don't pay, the share in which the spell is cast."""
        games, turn = FaceGames(self.cards, spell, face, cost), ideal_turn(cost)
        if not games.can_help:
            return 0.0
        paid = self._shuffles.pay(spell, cost, words_of(face), turn) & (not self.cards.costs_more(face))
        turns = np.full(len(paid), NEVER, dtype=np.int32)
        for _ in games.play(turn, ~paid, turns):
            yield done
        return int((turns <= turn).sum()) / max(1, int((~paid).sum()))
