"""Chips that count spells: ramp, true costs, and cards that find lands.

A shuffle counts if the lands alone pay, if the goldfish casts the spell with ramp, or if a game played for
it with its helpers does.
"""

import numpy as np

from kg.errors import RefusedError
from kg.jobs import Work
from kg.sim.dealing import game_seeds
from kg.sim.live.answer import Chip, Detail, Odds
from kg.sim.live.chips import Prospect, paying, position_notes, prospect, settled
from kg.sim.live.detail import TURNS_SHOWN, outlook, spell_named, turns_shown
from kg.sim.live.helpers.games import NEVER, Turns, first_turns
from kg.sim.live.helpers.kinds import Cards
from kg.sim.live.known import Known, Spell
from kg.sim.live.now import face_now
from kg.sim.live.orders.bounds import Flags
from kg.sim.live.position import Position, next_turn
from kg.sim.live.ramp.games import Ramp, SpellGames
from kg.sim.live.ramp.untapped import UntappedMana
from kg.sim.live.reasons import how_paid, unread_cost_rules, with_true_costs
from kg.sim.live.shuffles import Shuffles
from kg.stats import proportion

_FEW = 4


def first_odds(position: Position) -> Odds:
    """The lands' chances, but for the spells that the table pays for now or once it untaps."""
    chips = _Chips(position)
    return chips.odds([chips.first_chip(each) for each in chips.prospects])


def odds_with_ramp(position: Position) -> Work[Odds]:
    """The chips with all spells counted."""
    chips, done = _Chips(position), list[Chip]()
    for each in chips.prospects:
        done.append((yield from chips.chip(each, len(done) / len(chips.prospects))))
        yield len(done) / len(chips.prospects)
    return chips.odds(done)


def detail_with_ramp(position: Position, name: str, commander: bool = False) -> Work[Detail]:
    """The outlook of one spell, from the first turn on which it can be cast."""
    chips = _Chips(position)
    spell = spell_named(chips.known, name, commander)
    each = next(each for each in chips.prospects if each.spell == spell)
    chip = yield from chips.chip(each, 0.0)
    first = turns_shown(position, each.chip if chip.turn == position.turn else chip)[0]
    turns = range(position.turn + 1, first + TURNS_SHOWN) if spell.costs else range(0)
    outlooks = []
    if turns:
        shuffles, is_printed = Shuffles(chips.known, turns[-1]), not chips.costs_more(spell)
        by_lands = {turn: paying(shuffles, each, turn) for turn in turns}
        missed = ~(by_lands[turns[0]] & is_printed)
        by_ramp, _ = chips.cast_with_ramp(spell, turns[-1], missed)
        with_helpers = yield from first_turns(chips.cards, spell, turns[-1], missed, 0.5)
        is_sure = chips.later.pays_for(spell) is not None
        for turn in turns:
            paid = by_lands[turn] & is_printed | by_ramp.get(turn, False) | (with_helpers <= turn) | is_sure
            if turn >= first or paid.any():
                lands_only = proportion(int(by_lands[turn].sum()), position.shuffles)
                outlooks.append(outlook(shuffles, each, turn, paid)._replace(lands_only=lands_only))
    return Detail(chip, tuple(outlooks), position.shuffles, chips.notes(), chips.ramp.notes())


class _Chips:
    def __init__(self, position: Position) -> None:
        self.known = known = Known(position.without_stuck_lands())
        self._position = position = known.position
        self.ramp = Ramp(known)
        self.cards = Cards(known, self.ramp.effects)
        now, self.later = UntappedMana(known, position), UntappedMana(known, next_turn(position))
        self._paying: dict[tuple[Spell, int], Flags] = {}
        self.prospects: list[Prospect] = []
        for spell in known.spells:
            payable = now.pays_for(spell)
            each = prospect(known, spell, payable and payable.face)
            how = how_paid(payable.casting) if payable and payable.casting else ""
            if not payable and self._has_own_cost(spell) and self.later.pays_for(spell):
                each = each._replace(chip=each.chip._replace(turn=position.turn + 1))
            notes = with_true_costs(each.chip.notes, spell.card)
            self.prospects.append(each._replace(chip=each.chip._replace(how=how, notes=notes)))
        turns = [each.chip.turn for each in self.prospects if each.faces]
        self._shuffles = Shuffles(known, max([position.turn + 1, *turns]))

    def odds(self, chips: list[Chip]) -> Odds:
        return Odds(tuple(chips), self._position.shuffles, self.notes())

    def notes(self) -> tuple[str, ...]:
        position = self._position
        in_play = (each.shown for each in (*position.battlefield, *(position.theirs or ())))
        return position_notes(self.known) + unread_cost_rules(in_play)

    def _has_own_cost(self, spell: Spell) -> bool:
        return any(self.cards.has_own_cost(face) for face, _ in spell.costs)

    def costs_more(self, spell: Spell) -> bool:
        return any(self.cards.costs_more(face) for face, _ in spell.costs)

    def first_chip(self, each: Prospect) -> Chip:
        if each.chip.now:
            return each.chip._replace(never="", ramp=face_now(self.known, each.spell) is None)
        return self._settled(each, self._sure(each))

    def chip(self, each: Prospect, done: float) -> Work[Chip]:
        """A spell that can cost less is shown on the first turn that it is cast in half of the shuffles."""
        spell, this_turn = each.spell, self._position.turn
        if each.chip.now or not spell.costs:
            return self.first_chip(each)
        helped: Turns | None = None
        if self._has_own_cost(spell) and each.chip.turn > this_turn + 1:
            helped = yield from first_turns(self.cards, spell, each.chip.turn, self._all(), done)
            half = int(np.sort(helped)[(len(helped) - 1) // 2])
            each = each._replace(chip=each.chip._replace(turn=max(this_turn + 1, min(half, each.chip.turn))))
        paid, turn = self._sure(each), each.chip.turn
        by_ramp, notes = self.cast_with_ramp(spell, this_turn if paid.all() else turn, ~paid)
        paid = paid | by_ramp.get(turn, False)
        if by_ramp.get(this_turn, np.False_).any() or (yield from self._is_cast_this_turn(spell, done)):
            return self._settled(each, self._all())._replace(turn=this_turn, ramp=True)
        if helped is None:
            helped = yield from first_turns(self.cards, spell, turn, ~paid, done)
        chip = self._settled(each, paid | (helped <= turn))
        return chip._replace(notes=chip.notes + notes)

    def _all(self) -> Flags:
        return np.ones(self._position.shuffles, dtype=np.bool_)

    def _by_lands(self, each: Prospect) -> Flags:
        key = each.spell, each.chip.turn
        if key not in self._paying:
            self._paying[key] = paying(self._shuffles, each, each.chip.turn)
        return self._paying[key]

    def _sure(self, each: Prospect) -> Flags:
        """The shuffles that need no game: the lands pay, or the table does once it untaps."""
        paid = self._by_lands(each) & (not self.costs_more(each.spell))
        return paid if paid.all() or not self.later.pays_for(each.spell) else self._all()

    def _is_cast_this_turn(self, spell: Spell, done: float) -> Work[bool]:
        """Whether every shuffle casts it. A few are tried first, since nearly always none does."""
        for played in (np.arange(self._position.shuffles) < _FEW, self._all()):
            turns = yield from first_turns(self.cards, spell, self._position.turn, played, done)
            if (turns[played] == NEVER).any():
                return False
        return True

    def _settled(self, each: Prospect, paid: Flags) -> Chip:
        lands_only = float(self._by_lands(each).mean())
        chip = settled(self._shuffles, each, float(paid.mean()))
        may_be_cast = self.ramp or paid.any() or self._has_own_cost(each.spell)
        if chip.never and each.spell.costs and may_be_cast:  # it is said of the lands alone
            chip = chip._replace(never="", notes=(chip.never, *chip.notes))
        return chip._replace(ramp=round(100 * chip.chance) != round(100 * lands_only))

    def cast_with_ramp(
        self, spell: Spell, turn: int, missed: Flags
    ) -> tuple[dict[int, Flags], tuple[str, ...]]:
        """By turn, up to `turn`, the missed shuffles that cast the spell; or a note of why none is played.

        The first shuffle is always played, to settle this turn, which has no draw left.
        """
        if not self.ramp or not turn or self.costs_more(spell):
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
