"""The chance of casting one spell with ramp, from a game in progress."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from kg.cards.card import Face
from kg.cards.reading.reader import read_face
from kg.errors import RefusedError
from kg.mana.colours import ANY_COLOUR, mask_of
from kg.sim.dealing import Seeds, game_seeds
from kg.sim.goldfish.arrays import Flags
from kg.sim.goldfish.casting.turn import ManaPools
from kg.sim.goldfish.games import Games, check_limits, in_parts
from kg.sim.goldfish.mana.lands import Placed, colours
from kg.sim.goldfish.model import Model
from kg.sim.goldfish.ramp.effects import RampEffect, ramp_effects, ramp_notes
from kg.sim.goldfish.rules import GivenHand
from kg.sim.goldfish.setup import DeckCard, Setup, within_limits
from kg.sim.lanes import GUARDS
from kg.sim.live.detail import detail
from kg.sim.live.known import Known
from kg.sim.live.position import Position
from kg.stats import proportion


def chance_with_ramp(request: dict[str, Any]) -> dict[str, Any]:
    """For `{position, name, commander}`: `turns`, each `[turn, [chance, low, high]]`, and the ramp's notes.

    The turns run from this one to the last of the chip's detail. Only ramp is cast on the way. A turn's
    chance is never below the lands' own, since the player can leave the ramp uncast.
    """
    position = Position.from_json(request["position"])
    name, commander = request["name"], request.get("commander", False)
    lands_only = {outlook.turn: outlook.chance for outlook in detail(position, name, commander).turns}
    turns = range(max(1, position.turn), max(lands_only, default=position.turn) + 1)
    played = _SpellGames(position, name, commander, turns)
    parts = in_parts(played.run, game_seeds(position.seed, 0, position.shuffles)) if turns else []
    hits = np.sum([part.sum(axis=1) for part in parts], axis=0).tolist() if turns else []
    chances = [proportion(count, position.shuffles) for count in hits]
    best = [max(chance, lands_only.get(turn, chance)) for turn, chance in zip(turns, chances, strict=True)]
    notes = ramp_notes(played.cards, mask_of(position.identity), position.opponents)
    return {"turns": list(zip(turns, best, strict=True)), "shuffles": position.shuffles} | notes


class _SpellGames:
    """Games from a position, played for one spell. That spell has the first slot, wherever it really is."""

    def __init__(self, position: Position, name: str, commander: bool, turns: range) -> None:
        self._position, self._turns = position, turns
        known = Known(position)
        hand = list(position.hand)
        zone = [DeckCard(card, True, tax) for card, tax in position.commanders]
        if commander:
            goal = zone.pop([entry.card.name for entry in zone].index(name))
        else:
            goal = DeckCard(hand.pop([card.name for card in hand].index(name)), True)
        library = [*position.library, *filter(None, position.top), *position.bottom]
        permanents = [(each.card.faces[each.face], each) for each in position.battlefield]
        others = [each.card for face, each in permanents if not face.is_land]
        playing = tuple(face for face, _ in permanents if not face.is_land)
        self.cards = [*library, *hand, *others, *(entry.card for entry in zone)]
        identity = mask_of(position.identity)
        ramp = ramp_effects(self.cards, library, identity, position.opponents)
        hand = [card for card in hand if card.is_land or any(face in ramp for face in card.faces)]
        self._opening = GivenHand(tuple(hand), position.bottom, position.top)
        self._rocks = list(_rocks(position, ramp))
        lands = within_limits(known.lands)
        self._lands = list(_lands(position, known))
        cards = tuple(sorted([*library, *hand], key=lambda card: card.name))
        setup = Setup(cards, (goal, *zone), lands, ramp, position.first_draw, goal, playing)
        mana = [*position.pool, ANY_COLOUR, *(mask for effect, _ in self._rocks for mask in effect.lasting)]
        self._model = Model(setup, [placed for placed, _ in self._lands], mana)
        self._draws = max(0, position.draws_by(turns.stop - 1))
        in_play = sum(len(effect.lasting) + effect.treasures for effect, _ in self._rocks) + len(
            position.pool
        )
        in_play += sum(max(1, len(placed.land.mana) + len(placed.land.extras)) for placed, _ in self._lands)
        check_limits(self._model, len(hand), self._draws, in_play)

    def run(self, seeds: Seeds) -> Flags:
        """Whether the spell has been cast by each turn, in each game."""
        position, model = self._position, self._model
        games = Games(model, model.dealer.deal(self._opening, seeds, self._draws + 1), self._draws)
        pools = self._seat(games)
        cast = []
        for turn in self._turns:
            if turn > position.turn:
                if turn > 1 or position.first_draw:
                    games.draw()
                pools = games.untap()
            games.take_turn(turn, pools)
            cast.append(games.hand.gone & 1 != 0)
        return np.stack(cast)

    def _seat(self, games: Games) -> ManaPools:
        """Put the position's permanents into play, and give the mana that is left this turn."""
        encoding, table, field, ramping = self._model.encoding, self._model.lands, games.field, games.ramping
        if ramping is None:
            raise RefusedError("There is no spell to cast.")
        unspent = encoding.pack([encoding.mana(self._position.pool)]) | GUARDS
        ready = np.zeros_like(field.lands)
        for placed, tapped in self._lands:
            kind = table.kind[placed]
            field.enter(games.all, np.full_like(games.all, kind))
            if not tapped:
                ready[kind] += 1
                unspent += table.steady[:, kind, None]
        field.ready = ready
        for effect, tapped in self._rocks:
            field.steady += encoding.pack([encoding.mana(effect.lasting)])
            ramping.drops_a_turn += effect.lasting_drops
            ramping.treasures += effect.treasures
            mana = (ANY_COLOUR,) * effect.treasures + (() if tapped else effect.lasting)
            unspent += encoding.pack([encoding.mana(mana)])
        if ramping.yields:
            ramping.yields.seat(self._position.turn)
        ramping.drops[:] = ramping.drops_a_turn * np.uint8(self._position.has_drop)
        return ManaPools(games.all, games.all, np.repeat(unspent, len(games.all), axis=1))


def _lands(position: Position, known: Known) -> Iterator[tuple[Placed, bool]]:
    """Each land in play and whether it is tapped. A fetchland stands for the most colourful that it finds."""
    in_play = [each for each in position.battlefield if each.card.faces[each.face].is_land]
    for each, standing in zip(in_play, known.battlefield, strict=True):
        option = max(standing.now.options, key=lambda option: colours(option.land).bit_count())
        own = each.card.name if each.card.name in known.lands else each.card.faces[each.face].name
        is_tapped = each.tapped or bool(option.finds and option.land.tapped)
        yield Placed(option.finds or own, option.land), is_tapped


def _rocks(position: Position, ramp: dict[Face, RampEffect]) -> Iterator[tuple[RampEffect, bool]]:
    """What each other permanent still does for mana, and whether it is tapped."""
    for each in position.battlefield:
        face = each.card.faces[each.face]
        effect = ramp.get(face, RampEffect())
        is_treasure = face.has_type("Treasure") or bool(effect.treasures and read_face(face).abilities)
        if not face.is_land:
            lasting = () if is_treasure else effect.lasting
            yield (
                RampEffect(lasting=lasting, treasures=is_treasure, lasting_drops=effect.lasting_drops),
                each.tapped,
            )
