"""Goldfish games from a position, played for one spell: only ramp is cast on the way."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kg.cards.card import Card, Face
from kg.cards.mana.sources import sources
from kg.mana.colours import ANY_COLOUR, mask_of
from kg.mana.source import Source
from kg.sim.dealing import Seeds
from kg.sim.goldfish.arrays import Flags
from kg.sim.goldfish.casting.turn import ManaPools
from kg.sim.goldfish.games import Games, check_limits, in_parts
from kg.sim.goldfish.mana.lands import Placed, colours
from kg.sim.goldfish.model import Model
from kg.sim.goldfish.ramp.effects import RampEffect, ramp_effects, ramp_notes
from kg.sim.goldfish.rules import GivenHand
from kg.sim.goldfish.setup import DeckCard, Setup, within_limits
from kg.sim.lanes import GUARDS
from kg.sim.live.known import Known, Spell
from kg.sim.live.position import next_turn, scene_of
from kg.sim.notes import Notes


class _Rock(NamedTuple):
    """What a permanent that is no land still does for mana."""

    effect: RampEffect
    is_ready: bool  # whether it can be used this turn


class Ramp:
    """All the ramp of a position: in play, in hand, in the command zone and still to be drawn."""

    def __init__(self, known: Known) -> None:
        self.known, position = known, known.position
        self.library = [*position.library, *filter(None, position.top), *position.bottom]
        self.in_play = {id: each for id, each in enumerate(position.battlefield) if not each.shown.is_land}
        zone = [card for card, _ in position.commanders]
        self._cards = [*self.library, *position.hand, *(each.card for each in self.in_play.values()), *zone]
        self.effects = ramp_effects(self._cards, self.library, mask_of(position.identity), position.opponents)
        self.rocks = list(self._rocks())
        # A permanent that gives its mana once is played as a free ritual in hand.
        self.rituals = []
        for effect in (rock.effect for rock in self.rocks if rock.effect.is_ritual and rock.is_ready):
            face = Face(f"{effect.mana} once", "{0}", "Instant")
            self.effects[face] = effect
            self.rituals.append(Card(face.name, (face,)))

    def __bool__(self) -> bool:
        return bool(self.effects or self.rocks)

    def notes(self) -> Notes:
        """The ramp that is `counted`, and that which is `left_out`."""
        position = self.known.position
        return ramp_notes(self._cards, mask_of(position.identity), position.opponents)

    def _rocks(self) -> Iterator[_Rock]:
        position = self.known.position
        now, later = (
            {one.id: one for one in sources(scene_of(at))} for at in (position, next_turn(position))
        )
        for id, each in self.in_play.items():
            effect = self.effects.get(each.shown, RampEffect())
            if each.stays_tapped or not (effect.lasting or effect.lasting_drops or effect.yields):
                effect = as_tapped(later.get(id), each.stays_tapped)
            else:
                effect = RampEffect(
                    lasting=effect.lasting, lasting_drops=effect.lasting_drops, yields=effect.yields
                )
            if effect != RampEffect():
                yield _Rock(effect, id in now)


def as_tapped(source: Source | None, stays_tapped: bool) -> RampEffect:
    """The most that auto-tap could get from a token, or from another permanent that gives no lasting ramp."""
    free = (
        [use for use in source.uses if not (use.pay.mana_value or use.only or use.by_hand)] if source else []
    )
    if not free:
        return RampEffect()
    use = max(free, key=lambda use: len(use.makes))
    if use.taps and not (use.sacrifices or use.counters or stays_tapped):
        return RampEffect(lasting=use.makes)
    return RampEffect(treasures=1) if use.makes == (ANY_COLOUR,) else RampEffect(use.makes, is_ritual=True)


class SpellGames:
    """The spell has the first slot, wherever it really is. A seed deals what it does in `Shuffles`."""

    def __init__(self, ramp: Ramp, spell: Spell, last_turn: int) -> None:
        known = ramp.known
        self._position = position = known.position
        self._rocks, self._lands = ramp.rocks, list(lands_in_play(known))
        self.turns = range(max(1, position.turn), last_turn + 1)
        hand, zone = [*position.hand, *ramp.rituals], list(position.commanders)
        if spell.commander:
            del zone[[card for card, _ in zone].index(spell.card)]
        else:
            hand.remove(spell.card)
        hand = [card for card in hand if card.is_land or any(face in ramp.effects for face in card.faces)]
        self._opening = GivenHand(tuple(hand), position.bottom, position.top)
        goal, *others = (DeckCard(card, True, tax) for card, tax in [(spell.card, spell.tax), *zone])
        cards = sorted([*ramp.library, *hand], key=lambda card: (card.name in known.lands, card.name))
        playing = tuple(each.shown for each in ramp.in_play.values())
        lands = within_limits(known.lands)
        setup = Setup(tuple(cards), (goal, *others), lands, ramp.effects, position.first_draw, goal, playing)
        lasting = [mask for rock in self._rocks for mask in rock.effect.lasting]
        self._model = Model(setup, [land for land, _ in self._lands], [*position.pool, ANY_COLOUR, *lasting])
        self._draws = max(0, position.draws_by(last_turn))
        in_play = len(lasting) + sum(rock.effect.treasures for rock in self._rocks) + len(position.pool)
        in_play += sum(max(1, len(placed.land.mana) + len(placed.land.extras)) for placed, _ in self._lands)
        check_limits(self._model, len(hand), self._draws, in_play)

    def cast_with_ramp(self, seeds: Seeds) -> Flags:
        """For each of `turns` and each game, whether the spell has been cast, with some ramp before it."""
        return np.concatenate(in_parts(self._play, seeds), axis=1)

    def _play(self, seeds: Seeds) -> Flags:
        position, model = self._position, self._model
        games = Games(model, model.dealer.deal(self._opening, seeds, self._draws + 1), self._draws)
        pools = self._seat(games)
        cast, rows = np.zeros(len(seeds), dtype=np.bool_), []
        for turn in self.turns:
            if turn > position.turn:
                if turn > 1 or position.first_draw:
                    games.draw()
                pools = games.untap()
            games.take_turn(turn, pools)
            if games.ramping and turn == position.turn:
                games.ramping.treasures += sum(
                    rock.effect.treasures for rock in self._rocks if not rock.is_ready
                )
            gone = games.hand.gone
            cast = cast | (gone & 1 != 0) & ((gone > 1) | bool(self._rocks))
            rows.append(cast)
        return np.stack(rows)

    def _seat(self, games: Games) -> ManaPools:
        """Put the position's permanents into play, and give the mana that is left this turn."""
        encoding, table, field, ramping = self._model.encoding, self._model.lands, games.field, games.ramping
        assert ramping is not None  # a setup with a goal always has it
        unspent = encoding.pack([encoding.mana(self._position.pool)]) | GUARDS
        ready = np.zeros_like(field.lands)
        for placed, tapped in self._lands:
            kind = table.kind[placed]
            field.enter(games.all, np.full_like(games.all, kind))
            if not tapped:
                ready[kind] += 1
                unspent += table.steady[:, kind, None]
        field.ready = ready
        for effect, is_ready in self._rocks:
            field.steady += encoding.pack([encoding.mana(effect.lasting)])
            ramping.drops_a_turn += effect.lasting_drops
            if is_ready:
                ramping.treasures += effect.treasures
                unspent += encoding.pack([encoding.mana((ANY_COLOUR,) * effect.treasures + effect.lasting)])
        if ramping.yields:
            ramping.yields.seat(self._position.turn)
        ramping.drops[:] = ramping.drops_a_turn * np.uint8(self._position.has_drop)
        return ManaPools(games.all, games.all, np.repeat(unspent, len(games.all), axis=1))


def lands_in_play(known: Known) -> Iterator[tuple[Placed, bool]]:
    """Each land in play and whether it is tapped. A fetchland stands for the most colourful that it finds."""
    in_play = [each for each in known.position.battlefield if each.shown.is_land]
    for each, standing in zip(in_play, known.battlefield, strict=True):
        option = max(standing.now.options, key=lambda option: colours(option.land).bit_count())
        own = each.card.name if each.card.name in known.lands else each.shown.name
        is_sick = each.new and each.shown.has_type("Creature")
        is_tapped = each.tapped or is_sick or bool(option.finds and option.land.tapped)
        yield Placed(option.finds or own, option.land), is_tapped
