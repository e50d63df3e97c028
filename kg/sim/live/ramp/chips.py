"""Chips that count ramp. A shuffle counts if the lands alone pay, or if the goldfish casts the spell."""

from collections.abc import Generator

import numpy as np

from kg.errors import RefusedError
from kg.sim.dealing import game_seeds
from kg.sim.live.answer import Chip, Detail, Odds
from kg.sim.live.chips import Prospect, paying, position_notes, prospect, settled
from kg.sim.live.detail import outlook, spell_named, turns_shown
from kg.sim.live.known import Known, Spell
from kg.sim.live.now import face_now
from kg.sim.live.orders.bounds import Flags
from kg.sim.live.position import Position
from kg.sim.live.ramp.games import Ramp, SpellGames
from kg.sim.live.ramp.untapped import UntappedMana, next_turn
from kg.sim.live.shuffles import Shuffles
from kg.stats import proportion


def first_odds(position: Position) -> Odds:
    """The lands' chances, but for the spells that the mana in play pays for now or once it untaps."""
    chips = _Chips(position)
    return chips.odds([chips.chip(each, plays_games=False) for each in chips.prospects])


def odds_with_ramp(position: Position) -> Generator[float, None, Odds]:
    """The chips with all ramp counted, yielding the share done after each spell."""
    chips, done = _Chips(position), []
    for each in chips.prospects:
        done.append(chips.chip(each, plays_games=True))
        yield len(done) / len(chips.prospects)
    return chips.odds(done)


def detail_with_ramp(position: Position, name: str, commander: bool = False) -> Detail:
    """The outlook of one spell, from the first turn on which ramp can cast it."""
    chips = _Chips(position)
    spell = spell_named(chips.known, name, commander)
    each = next(each for each in chips.prospects if each.spell == spell)
    usual = turns_shown(position, each.chip)
    turns = range(position.turn + 1, usual.stop) if spell.costs else range(0)
    shuffles, chip = Shuffles(chips.known, usual[-1]), chips.chip(each, plays_games=True)
    by_lands = {turn: paying(shuffles, each, turn) for turn in turns}
    by_ramp, _ = chips.cast_with_ramp(spell, turns[-1], ~by_lands[turns[0]]) if turns else ({}, ())
    is_sure = chips.later.pays_for(spell) is not None
    outlooks = []
    for turn in turns:
        paid = by_lands[turn] | by_ramp.get(turn, False) | is_sure
        if turn in usual or paid.any():
            lands_only = proportion(int(by_lands[turn].sum()), position.shuffles)
            outlooks.append(outlook(shuffles, each, turn, paid)._replace(lands_only=lands_only))
    return Detail(chip, tuple(outlooks), position.shuffles, position_notes(chips.known), chips.ramp.notes())


class _Chips:
    def __init__(self, position: Position) -> None:
        self.known = known = Known(position.without_stuck_lands())
        self._position = position = known.position
        self.ramp = Ramp(known)
        now, self.later = UntappedMana(known, position), UntappedMana(known, next_turn(position))
        self.prospects = [prospect(known, spell, now.pays_for(spell)) for spell in known.spells]
        turns = [each.chip.turn for each in self.prospects if each.faces]
        self._shuffles = Shuffles(known, max([position.turn + 1, *turns]))

    def odds(self, chips: list[Chip]) -> Odds:
        return Odds(tuple(chips), self._position.shuffles, position_notes(self.known))

    def chip(self, each: Prospect, plays_games: bool) -> Chip:
        chip, spell, this_turn = each.chip, each.spell, self._position.turn
        if chip.now:
            return chip._replace(never="", ramp=face_now(self.known, spell) is None)
        paid = paying(self._shuffles, each, chip.turn)
        chip = settled(self._shuffles, each, float(paid.mean()))
        if not spell.costs or not self.ramp:
            return chip
        lands_only = chip.chance
        if chip.never:  # it is said of the lands alone
            chip = chip._replace(never="", notes=(chip.never, *chip.notes))
        if not paid.all() and self.later.pays_for(spell):
            paid = np.ones_like(paid)
        if plays_games:
            by_ramp, notes = self.cast_with_ramp(spell, this_turn if paid.all() else chip.turn, ~paid)
            if by_ramp.get(this_turn, np.False_).any():
                return chip._replace(turn=this_turn, chance=1.0, ramp=True)
            paid = paid | by_ramp.get(chip.turn, False)
            chip = chip._replace(notes=chip.notes + notes)
        chance = float(paid.mean())
        return chip._replace(chance=chance, ramp=round(100 * chance) != round(100 * lands_only))

    def cast_with_ramp(
        self, spell: Spell, turn: int, missed: Flags
    ) -> tuple[dict[int, Flags], tuple[str, ...]]:
        """By turn, up to `turn`, the missed shuffles that cast the spell; or a note of why none is played.

        The first shuffle is always played, to settle this turn, which has no draw left.
        """
        if not self.ramp or not turn:
            return {}, ()
        played = np.flatnonzero(np.concatenate([[True], missed[1:]]))
        try:
            games = SpellGames(self.ramp, spell, turn)
            rows = games.cast_with_ramp(game_seeds(self._position.seed, 0, len(missed))[played])
        except RefusedError:
            return {}, (
                "Ramp still to be cast isn't counted: this game has too many cards or too much mana.",
            )
        cast = np.zeros((len(rows), len(missed)), dtype=np.bool_)
        cast[:, played] = rows
        return dict(zip(games.turns, cast, strict=True)), ()
