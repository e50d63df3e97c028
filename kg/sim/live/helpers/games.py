"""A position's shuffles, played for one spell. A shuffle deals what it does in `Shuffles`."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from kg.cards.card import Face
from kg.cards.mana.scene import Permanent, buried
from kg.cards.mana.sources import sources
from kg.cards.reading.reader import read_costs
from kg.cards.reading.words import words_of
from kg.jobs import Work
from kg.mana.colours import ANY_COLOUR
from kg.mana.cost import Cost
from kg.rng import Rng
from kg.sim.dealing import game_seeds, top_cards
from kg.sim.live.helpers.kinds import Cards, Kinds, best_mana, head_starts
from kg.sim.live.helpers.library import Library
from kg.sim.live.helpers.mana import joined
from kg.sim.live.helpers.player import Player, State
from kg.sim.live.known import Spell
from kg.sim.live.orders.bounds import Flags
from kg.sim.live.position import next_turn, scene_of
from kg.sim.live.ramp.games import as_tapped, lands_in_play

Turns = NDArray[np.int32]  # for each shuffle, the turn on which the spell is cast
NEVER = 1 << 20
MOST_TURNS = 20  # ahead
_SLICE = 125  # shuffles between two reports
_OWN_STREAM = 0x5BD1E995  # sets a game's later shuffles apart from its first


def first_turns(cards: Cards, spell: Spell, last_turn: int, played: Flags, done: float) -> Work[Turns]:
    """When any face of the spell is first cast, in the shuffles that are `played`. It only yields `done`."""
    turns = np.full(len(played), NEVER, dtype=np.int32)
    for face, cost in spell.costs if played.any() else ():
        for _ in FaceGames(cards, spell, face, cost).play(last_turn, played, turns):
            yield done
    return turns


class FaceGames:
    def __init__(self, cards: Cards, spell: Spell, face: Face, cost: Cost) -> None:
        self._cards, self._position = cards, cards.known.position
        self._kinds = kinds = Kinds(cards, face, cost)
        self._player, self._face = Player(kinds, face, spell.tax, cost), face
        self._hand = list(self._position.hand)
        if not spell.commander:
            self._hand.remove(spell.card)
        lands = cards.known.lands
        self._early = [card for card in head_starts(self._position) if card.front.is_land]
        self._library = sorted(self._position.library, key=lambda card: (card.name in lands, card.name))
        placed = [card for card in (*self._hand, *self._position.top, *self._position.bottom) if card]
        is_held = any(card.name in kinds.helpers for card in placed) or bool(cards.granted or self._early)
        self.always_plays = cards.has_own_cost(face) or is_held or any(self._special_lands())
        self._helps = np.array([card.name in kinds.helpers for card in self._library], dtype=np.bool_)
        self.can_help = self.always_plays or bool(self._helps.any())

    def play(self, last_turn: int, played: Flags, turns: Turns) -> Iterator[None]:
        """Lower `turns`. A shuffle that draws no helper isn't played."""
        if not self.can_help:
            return
        position, kinds = self._position, self._kinds
        last_turn = min(last_turn, position.turn + MOST_TURNS)
        numbers = np.array([kinds.number[card.name] for card in self._library], dtype=np.intp)
        seeds, start = game_seeds(position.seed, 0, len(played)), self._start()
        shuffles = np.flatnonzero(played)
        for part in np.split(shuffles, range(_SLICE, len(shuffles), _SLICE)):
            orders = top_cards(seeds[part], len(numbers), len(numbers)).astype(np.intp)
            drawn = orders[: max(0, position.draws_by(last_turn))]
            chosen = self._helps[drawn].any(axis=0) | self.always_plays
            for shuffle, unseen in zip(part[chosen], numbers[orders[::-1, chosen]].T.tolist(), strict=True):
                library = self._dealt(unseen, int(seeds[shuffle]))
                state = self._player.drawn(start, library.take(position.undealt))
                turn = self._player.first_turn(state, library, last_turn, position.first_draw)
                turns[shuffle] = min(turns[shuffle], turn or NEVER)
            yield

    def _dealt(self, unseen: list[int], seed: int) -> Library:
        position, number = self._position, self._kinds.number
        top = [unseen.pop() if card is None else number[card.name] for card in position.top]
        bottom = [number[card.name] for card in position.bottom]
        return Library(top[::-1], unseen, bottom[::-1], Rng(seed ^ _OWN_STREAM))

    def _special_lands(self) -> Iterator[Permanent]:
        """The lands in play that make more than the land model knows."""
        for one in self._cards.scene.mine:
            costs = read_costs(one.face)
            if one.face.is_land and (
                one.creature_type if costs.imprint else costs.head_start and one.counters
            ):
                yield one

    def _start(self) -> State:
        position, kinds, scene = self._position, self._kinds, self._cards.scene
        special, in_play = list(self._special_lands()), [one for one in scene.mine if one.face.is_land]
        lands, ready, cracked = [], [], []
        for one, (placed, is_tapped) in zip(in_play, lands_in_play(self._cards.known), strict=True):
            land = best_mana(placed.land, one) if one in special else placed.land
            found = self._cards.by_name.get(placed.name)
            is_fetched = found is not None and one.face not in found.faces
            lands.append(kinds.place(land, found.front if found and is_fetched else one.face))
            ready += [kinds.placed[lands[-1]].land] * (not is_tapped)
            cracked += [one.face] * is_fetched
        hand, early = self._hand.copy(), self._early
        starts = [read_costs(card.front).head_start for card in early]
        for card, start in zip(early, starts, strict=True):
            hand.remove(card)
            permanent = Permanent(0, card.front, counters=dict(start.counters if start else ()))
            ready.append(best_mana(self._cards.known.lands[card.name].options[0].land, permanent))
            lands.append(kinds.place(ready[-1], card.front))
        graveyard = [*map(buried, position.graveyard), *cracked]
        now, later = self._other_mana()
        delved = kinds.delves * len(graveyard)
        state = State(
            position.turn,
            (),
            joined(lands),
            joined(kinds.units.of_lands(ready, [kinds.placed[each].land for each in lands]), now, delved),
            joined(later, delved),
            int(position.has_drop),
            graveyard=kinds.prices.marks("graveyard", graveyard),
            spells_cast=position.spells_cast * kinds.prices.counts_spells,
            is_untouched=not (position.battlefield or position.pool or position.restricted),
        )
        numbers = [kinds.number[card.name] for card in hand]
        state = state._replace(hand=joined(numbers))
        for _ in (start for start in starts if start and start.toll):
            state, _ = self._player.give_up(state)
        return self._player.drawn(state._replace(hand=()), state.hand)

    def _other_mana(self) -> tuple[list[int], list[int]]:
        """What the pool and the permanents that are no lands give this turn, and on each later one."""
        position, kinds, units = self._position, self._kinds, self._kinds.units
        fitting = (mask for mask, only in position.restricted if only.fits(words_of(self._face)))
        now, later = [*map(units.of_mask, position.pool), *map(units.kept, fitting)], list[int]()
        for mana, at in ((now, position), (later, next_turn(position))):
            found = {source.id: source for source in sources(scene_of(at))}
            for id, each in enumerate(at.battlefield):
                if not each.shown.is_land:
                    rock = as_tapped(found.get(id), each.stays_tapped)
                    made = [*map(units.of_mask, rock.lasting)]
                    made += map(units.kept, (*rock.mana, *[ANY_COLOUR] * rock.treasures))
                    mana += [*filter(None, made)] or kinds.aid([each.shown] * (not each.tapped))
        return now, later
